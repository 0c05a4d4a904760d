pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

ant_plugin(window ant_input PkgConfig::SDL Threads::Threads)
target_include_directories(ant_window PRIVATE ../include)
