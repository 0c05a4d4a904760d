find_package(nlohmann_json 3.11 REQUIRED)

ant_layer(stdlib PUBLIC ant_base ant_vm ant_runtime PRIVATE nlohmann_json::nlohmann_json)
