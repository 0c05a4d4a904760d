if(ANTBASIC_PLUGINS AND NOT CMAKE_CROSSCOMPILING)
  pkg_check_modules(SPRITE_PEER REQUIRED IMPORTED_TARGET sdl2 libpng)
  add_executable(bench_sprites tasks/sprites.cpp)
  target_link_libraries(bench_sprites PRIVATE ant_host PkgConfig::SPRITE_PEER)
  add_executable(bench_particles tasks/particles.cpp)
  target_link_libraries(bench_particles PRIVATE ant_host ant_particles)
  # Beside the command, so that they find the plug-ins as that does.
  set_target_properties(bench_sprites bench_particles
                        PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

add_executable(bench_rollback tasks/rollback.cpp)
target_link_libraries(bench_rollback PRIVATE ant_net)
set_target_properties(bench_rollback PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
