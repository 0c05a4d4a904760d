pkg_check_modules(GRAPHICS REQUIRED IMPORTED_TARGET freetype2 harfbuzz fribidi libpng libjpeg cgif)

ant_plugin(graphics ant_stage PkgConfig::GRAPHICS)
target_include_directories(ant_graphics PRIVATE ../include)

# Text has the same size on every machine only if the font travels with the program.
find_file(ANTBASIC_FONT DejaVuSans.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/fonts /usr/local/share/fonts
  PATH_SUFFIXES truetype/dejavu dejavu dejavu-sans-fonts truetype TTF
  DOC "DejaVu Sans, the built-in font")
configure_file(${ANTBASIC_FONT} ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.ttf COPYONLY)
find_file(ANTBASIC_FONT_LICENSE NAMES copyright LICENSE NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH
  PATHS /usr/share/doc/fonts-dejavu-core /usr/share/licenses/dejavu-sans-fonts
        /usr/share/licenses/ttf-dejavu
  DOC "The licence of DejaVu Sans")
if(ANTBASIC_FONT_LICENSE)
  configure_file(${ANTBASIC_FONT_LICENSE} ${PROJECT_BINARY_DIR}/plugins/DejaVuSans.license COPYONLY)
endif()
