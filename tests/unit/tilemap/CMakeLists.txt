if(ANTBASIC_PLUGINS)
  ant_unit_tests(tilemap ant_tilemap ant_path ant_collision)
  add_dependencies(test_tilemap ant_map_formats)
endif()
