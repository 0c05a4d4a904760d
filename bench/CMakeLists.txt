if(ANTBASIC_PLUGINS)
  pkg_check_modules(SPRITE_PEER REQUIRED IMPORTED_TARGET sdl2 libpng)
  add_executable(bench_sprites tasks/sprites.cpp)
  target_link_libraries(bench_sprites PRIVATE ant_host PkgConfig::SPRITE_PEER)
  # Beside the command, so that it finds the plug-ins as that does.
  set_target_properties(bench_sprites PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
