ant_layer(host PUBLIC ant_stage ant_input)

if(ANTBASIC_PLUGINS)
  target_compile_definitions(ant_host PUBLIC ANT_HAS_PLUGINS)
  add_subdirectory(graphics)
  add_subdirectory(window)
endif()
