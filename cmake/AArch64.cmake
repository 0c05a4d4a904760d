# A toolchain file for tests/matrix: Debian's cross compiler, and arm64 packages that are unpacked
# in the folder that the environment variable ARM64_ROOT names.

set(CMAKE_SYSTEM_NAME Linux)
set(CMAKE_SYSTEM_PROCESSOR aarch64)
set(CMAKE_C_COMPILER aarch64-linux-gnu-gcc)
set(CMAKE_CXX_COMPILER aarch64-linux-gnu-g++)

set(root $ENV{ARM64_ROOT})
set(CMAKE_CXX_FLAGS_INIT "-Wno-psabi -isystem ${root}/usr/include/aarch64-linux-gnu")
set(CMAKE_LIBRARY_PATH ${root}/usr/lib/aarch64-linux-gnu)

# Libraries that are only headers come from the host, whose folders are therefore searched last.
set(PKG_CONFIG_EXECUTABLE pkg-config CACHE FILEPATH "")
set(ENV{PKG_CONFIG_PATH} ${CMAKE_LIBRARY_PATH}/pkgconfig)
