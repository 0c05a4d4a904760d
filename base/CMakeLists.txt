# fmt and xxHash are compiled in (src/fmt.cpp, src/hasher.cpp): each shared library slows start-up.
pkg_check_modules(FMT REQUIRED fmt)
pkg_check_modules(XXHASH REQUIRED libxxhash)
pkg_check_modules(SLEEF REQUIRED IMPORTED_TARGET sleef)
find_path(UTF8_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

ant_layer(base PRIVATE PkgConfig::SLEEF ${CMAKE_DL_LIBS})
target_include_directories(ant_base SYSTEM
  PUBLIC ${FMT_INCLUDE_DIRS}
  PRIVATE ${XXHASH_INCLUDE_DIRS} ${UTF8_INCLUDE_DIR})
