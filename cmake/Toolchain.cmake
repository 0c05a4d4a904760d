# Compiler settings that every layer shares.

# Clang is for the sanitizers, and for tests/matrix to compare with.
set(oldest_GNU 16)
set(oldest_Clang 22)
if(CMAKE_CXX_COMPILER_VERSION VERSION_LESS "${oldest_${CMAKE_CXX_COMPILER_ID}}")
  message(FATAL_ERROR "AntBASIC needs GCC ${oldest_GNU} or Clang ${oldest_Clang}, and "
          "${CMAKE_CXX_COMPILER} is version ${CMAKE_CXX_COMPILER_VERSION}. Name a newer one in "
          "CC and CXX, and delete ${PROJECT_BINARY_DIR}.")
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

foreach(language C CXX)
  set(CMAKE_${language}_STANDARD 23)
  set(CMAKE_${language}_STANDARD_REQUIRED ON)
  set(CMAKE_${language}_EXTENSIONS OFF)
endforeach()
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # There are none, and the scan reads every source once more.
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Most of a file's compile time goes on the headers, so a target's files are compiled in batches.
option(CMAKE_UNITY_BUILD "Compile in batches. Off, a whole build is slower and a change quicker" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 12 CACHE STRING "Files in a batch")

# Layers are static libraries that the plug-ins link too.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

option(ANTBASIC_WERROR "Treat compiler warnings as errors" OFF)
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
# In a batch, g++ takes every file for a header, and so warns of members with a file's own types.
add_compile_options($<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wno-subobject-linkage>)
if(ANTBASIC_WERROR)
  add_compile_options(-Werror)
endif()

# A fused multiply-add rounds once where the source rounds twice, so runs would differ by CPU.
add_compile_options(-ffp-contract=off -fno-math-errno)

find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
