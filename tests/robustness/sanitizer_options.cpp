// Linked into the command and the tests in a sanitized build. A finding would otherwise end the
// command with status 1, as a program's own error does, and so could pass a test.

#define ANT_DEFAULT_OPTIONS(sanitizer)                                                             \
  extern "C" [[gnu::visibility("default")]] const char* __##sanitizer##_default_options() {        \
    return "halt_on_error=1:exitcode=99:print_stacktrace=1:print_suppressions=0";                  \
  }

ANT_DEFAULT_OPTIONS(asan)
ANT_DEFAULT_OPTIONS(ubsan)
ANT_DEFAULT_OPTIONS(tsan)

// These libraries never free what they keep for each thread. Only libedit calls wcsdup, and its
// caller does not show in a report.
extern "C" [[gnu::visibility("default")]] const char* __lsan_default_suppressions() {
  return "leak:libSDL2\nleak:libdbus\nleak:wcsdup\n";
}
