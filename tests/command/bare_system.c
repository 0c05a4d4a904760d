// For LD_AUDIT: makes the loader find no shared library but the C and C++ runtimes.
#define _GNU_SOURCE // NOLINT(bugprone-reserved-identifier)
#include <link.h>
#include <string.h>

unsigned la_version(unsigned version) {
  return version;
}

// NOLINTNEXTLINE(readability-non-const-parameter): the loader's own signature.
char* la_objsearch(const char* name, uintptr_t*, unsigned stage) {
  static const char* const kept[] = {"/ld-linux",      "/libc.so",     "/libm.so",     "/libdl.so",
                                     "/libpthread.so", "/libgcc_s.so", "/libstdc++.so"};
  for (size_t at = 0; at < sizeof kept / sizeof kept[0]; ++at) {
    if (stage == LA_SER_ORIG || strstr(name, kept[at]) != nullptr) {
      return (char*)name;
    }
  }
  return nullptr;
}
