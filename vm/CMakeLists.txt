add_subdirectory(bytecode)

ant_layer(vm PUBLIC ant_bytecode PRIVATE Threads::Threads)
target_compile_options(ant_vm PRIVATE -fno-strict-aliasing)

# A step is a few instructions, to which vector moves and landing pads would only add.
set(dispatch_flags $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize -fcf-protection=none>)
# Unoptimised, g++ cannot see that no step keeps the address of its registers.
list(APPEND dispatch_flags $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-musttail-local-addr>)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64")
  list(APPEND dispatch_flags -msse4.1) # INT and FIX in one instruction
endif()
option(ANTBASIC_COUNT_STEPS "Print how often each step ran, for bench/superinstructions" OFF)
if(ANTBASIC_COUNT_STEPS)
  list(APPEND dispatch_flags -DANT_COUNT_STEPS -O1)
endif()
if(ANTBASIC_SANITIZE)
  # g++'s TSan would mark each function's exit, after which no call can be a tail call.
  list(APPEND dispatch_flags $<$<CXX_COMPILER_ID:Clang>:-fno-sanitize=fuzzer-no-link>
              $<$<CXX_COMPILER_ID:GNU>:--param=tsan-instrument-func-entry-exit=0>)
endif()
set_source_files_properties(src/interpreter.cpp PROPERTIES COMPILE_OPTIONS "${dispatch_flags}")
# Waking a script reads the cursor just after it is written. A vector load of two fields would have
# to wait for both stores to retire.
set_source_files_properties(src/machine.cpp src/frames.cpp PROPERTIES COMPILE_OPTIONS
                            -fno-tree-slp-vectorize)

if(ANTBASIC_PLUGINS)
  add_subdirectory(jit)
endif()
