ant_layer(host PUBLIC ant_stage ant_input ant_audio)

if(ANTBASIC_PLUGINS)
  add_subdirectory(graphics)
  add_subdirectory(window)
  add_subdirectory(decoder)
  add_subdirectory(speaker)
endif()
