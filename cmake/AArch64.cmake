# A toolchain file for tests/matrix. The environment variable ARM64_ROOT names a folder with Debian's
# arm64 packages unpacked in it, and with GCC's libraries for AArch64 under gcc/.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER clang-22)
set(CMAKE_CXX_COMPILER clang++-22)

set(root $ENV{ARM64_ROOT})
file(GLOB gcc ${root}/gcc/lib/gcc/*/*)
foreach(language C CXX)
  set(CMAKE_${language}_COMPILER_TARGET aarch64-linux-gnu)
  set(CMAKE_${language}_FLAGS_INIT "--gcc-install-dir=${gcc} -isystem /usr/aarch64-linux-gnu/include")
  string(APPEND CMAKE_${language}_FLAGS_INIT " -isystem ${root}/usr/include/aarch64-linux-gnu")
endforeach()
foreach(kind EXE MODULE SHARED)
  set(CMAKE_${kind}_LINKER_FLAGS_INIT "-B/usr/aarch64-linux-gnu/lib -L/usr/aarch64-linux-gnu/lib")
endforeach()
set(CMAKE_LIBRARY_PATH ${root}/usr/lib/aarch64-linux-gnu)

# Libraries that are only headers come from the host, whose folders are therefore searched last.
set(PKG_CONFIG_EXECUTABLE pkg-config CACHE FILEPATH "")
set(ENV{PKG_CONFIG_PATH} ${CMAKE_LIBRARY_PATH}/pkgconfig)
