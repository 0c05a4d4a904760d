# Compiler settings that every layer shares.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Layers are static libraries that the plug-ins link too.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

option(ANTBASIC_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 reports an overlap that cannot happen in "text" + std::string (GCC bug 105651).
  add_compile_options(-Wno-restrict)
endif()
if(ANTBASIC_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds once where the source rounds twice, so runs would differ by CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
