# fmt and xxHash are compiled in (src/fmt.cpp, src/hasher.cpp): each shared library slows start-up.
pkg_check_modules(FMT REQUIRED fmt)
pkg_check_modules(XXHASH REQUIRED libxxhash)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
find_package(utf8cpp REQUIRED)

ant_layer(base PRIVATE PkgConfig::SLEEF utf8cpp ${CMAKE_DL_LIBS})
target_include_directories(ant_base SYSTEM
  PUBLIC ${FMT_INCLUDE_DIRS}
  PRIVATE ${XXHASH_INCLUDE_DIRS})
