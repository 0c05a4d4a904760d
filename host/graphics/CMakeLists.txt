pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi libpng libjpeg cgif)

ant_plugin(graphics ant_stage PkgConfig::GRAPHICS)
target_include_directories(ant_graphics PRIVATE ../include)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$")
  # Linked after the portable build of the same file, whose copy of any shared inline function wins.
  add_library(ant_graphics_avx2 STATIC src/kernels.cpp)
  target_compile_options(ant_graphics_avx2 PRIVATE -mavx2)
  target_compile_definitions(ant_graphics_avx2 PRIVATE ANT_AVX2_KERNELS)
  target_include_directories(ant_graphics_avx2 PRIVATE ../include)
  target_link_libraries(ant_graphics_avx2 PRIVATE ant_stage)
  target_link_libraries(ant_graphics PRIVATE ant_graphics_avx2)
endif()

# Text has the same size on every machine only if the font travels with the program.
find_file(ANTBASIC_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
  DOC "DejaVu Sans, the built-in font")
configure_file(${ANTBASIC_FONT} ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.ttf COPYONLY)
install(FILES ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.ttf DESTINATION ${ANT_INSTALL_PLUGINS})
find_file(ANTBASIC_FONT_LICENSE NAMES copyright LICENSE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts
        /usr/share/licenses/ttf-dejavu
  DOC "The licence of DejaVu Sans")
if(ANTBASIC_FONT_LICENSE)
  configure_file(${ANTBASIC_FONT_LICENSE} ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.license COPYONLY)
  install(FILES ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.license DESTINATION ${ANT_INSTALL_PLUGINS})
endif()
