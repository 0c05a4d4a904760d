ant_layer(audio PUBLIC ant_stage)

# At -O2, g++ vectorises only loops whose counts it knows.
set_source_files_properties(src/mixer.cpp PROPERTIES
                            COMPILE_OPTIONS $<$<CXX_COMPILER_ID:GNU>:-fvect-cost-model=dynamic>)
