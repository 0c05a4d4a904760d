# The builds of `./dev sanitize` and `./dev fuzz`.

set(ANTBASIC_SANITIZE "" CACHE STRING
    "address (ASan, UBSan and the fuzzers; needs clang), thread, or nothing")

if(ANTBASIC_SANITIZE STREQUAL "address")
  # The checks of a call's class and signature cannot match types whose symbols a plug-in hides.
  set(sanitizers -fsanitize=address,undefined,fuzzer-no-link -fno-sanitize=vptr,function
                 -fno-sanitize-recover=all)
  # An index past a vector's size may still be within its capacity, where ASan sees nothing.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_compile_options(${sanitizers} -gline-tables-only -fno-omit-frame-pointer)
  add_link_options(${sanitizers})
elseif(ANTBASIC_SANITIZE STREQUAL "thread")
  set(sanitizers -fsanitize=thread)
  set(CMAKE_CXX_FLAGS_RELEASE -O1)
  add_compile_options(${sanitizers} -g1)
  add_link_options(${sanitizers})
elseif(ANTBASIC_SANITIZE)
  message(FATAL_ERROR "ANTBASIC_SANITIZE is \"address\", \"thread\" or empty")
endif()
