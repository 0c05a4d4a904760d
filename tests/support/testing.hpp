// Catch2, whichever of versions 2 and 3 is installed.
#pragma once

#ifdef ANT_CATCH_3
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif
