find_path(PROTOZERO_INCLUDE_DIR protozero/pbf_reader.hpp REQUIRED)

ant_layer(bytecode PUBLIC ant_base)
target_include_directories(ant_bytecode SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})
