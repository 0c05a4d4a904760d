pkg_check_modules(MAP_FORMATS REQUIRED IMPORTED_TARGET pugixml zlib libzstd)
find_library(B64_LIBRARY b64 REQUIRED)

ant_plugin(map_formats ant_base PkgConfig::MAP_FORMATS ${B64_LIBRARY})
target_include_directories(ant_map_formats PRIVATE ../src)
