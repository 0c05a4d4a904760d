find_package(nlohmann_json 3.11 REQUIRED)

ant_layer(timeline PUBLIC ant_stage PRIVATE nlohmann_json::nlohmann_json)
