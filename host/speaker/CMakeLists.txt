pkg_check_modules(SDL REQUIRED IMPORTED_TARGET sdl2>=2.0.18)

ant_plugin(speaker ant_audio PkgConfig::SDL)
target_include_directories(ant_speaker PRIVATE ../include)
