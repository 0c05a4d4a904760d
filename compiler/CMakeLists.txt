ant_layer(compiler PUBLIC ant_parser ant_bytecode)
# These use a whole namespace, whose names would reach the rest of a batch.
set_source_files_properties(src/names/index.cpp src/opt/optimise.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON)
