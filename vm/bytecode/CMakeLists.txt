find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)
find_path(ABSEIL_INCLUDE_DIR absl/container/inlined_vector.h REQUIRED)

ant_layer(bytecode PUBLIC ant_base)
target_include_directories(ant_bytecode SYSTEM PUBLIC ${ABSEIL_INCLUDE_DIR} PRIVATE ${PROTOZERO_INCLUDE_DIR})
