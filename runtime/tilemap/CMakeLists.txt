find_package(nlohmann_json 3.11 REQUIRED)

ant_layer(tilemap PUBLIC ant_stage PRIVATE nlohmann_json::nlohmann_json)

if(ANTBASIC_PLUGINS)
  add_subdirectory(formats)
endif()
