ant_layer(physics PUBLIC ant_stage)
ant_plain_geometry(ant_physics)

# Only called on a CPU that has AVX2. On other architectures the file is empty.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set_source_files_properties(src/kernel_avx2.cpp PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
