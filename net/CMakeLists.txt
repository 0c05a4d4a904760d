ant_layer(net PUBLIC ant_stdlib)
target_include_directories(ant_net SYSTEM PRIVATE ${PROTOZERO_INCLUDE_DIR})

if(ANTBASIC_PLUGINS)
  add_subdirectory(transport)
endif()
