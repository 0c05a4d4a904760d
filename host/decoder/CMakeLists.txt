pkg_check_modules(DECODER REQUIRED IMPORTED_TARGET ogg sndfile soxr)

ant_plugin(decoder ant_audio PkgConfig::DECODER)
target_include_directories(ant_decoder PRIVATE ../include)
