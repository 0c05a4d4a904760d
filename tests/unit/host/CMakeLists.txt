if(ANTBASIC_PLUGINS)
  pkg_check_modules(HOST_TEST REQUIRED IMPORTED_TARGET sdl2 libpng libjpeg)
  ant_unit_tests(host ant_host PkgConfig::HOST_TEST)
endif()
