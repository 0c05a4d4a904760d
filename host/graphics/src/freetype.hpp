// FreeType, which reads fonts and finds the coverage of outlines.
#pragma once

#include "host/owned.hpp"

#include <ft2build.h>

#include <freetype/freetype.h>
#include <freetype/ftoutln.h>

#include <new>

namespace ant::host {

using FreeType = Owned<FT_LibraryRec_, FT_Done_FreeType>;

inline FreeType start_freetype() {
  FT_Library library = nullptr;
  if (FT_Init_FreeType(&library) != 0) {
    throw std::bad_alloc();
  }
  return FreeType(library);
}

} // namespace ant::host
