option(ANTBASIC_JIT "Build the JIT if LLVM 22 is installed" ON)
find_program(LLVM_CONFIG NAMES llvm-config-22)
if(NOT ANTBASIC_JIT OR NOT LLVM_CONFIG)
  message(STATUS "No JIT: programs will run in the interpreter")
  return()
endif()

function(ask_llvm variable)
  execute_process(COMMAND ${LLVM_CONFIG} ${ARGN} OUTPUT_VARIABLE answer COMMAND_ERROR_IS_FATAL ANY)
  separate_arguments(answer UNIX_COMMAND "${answer}")
  set(${variable} ${answer} PARENT_SCOPE)
endfunction()

# The whole shared library takes several times as long to load as these parts do, and a short
# program's run is mostly that time.
ask_llvm(llvm_include --includedir)
ask_llvm(llvm_libraries --link-static --libfiles orcjit native passes)
pkg_check_modules(COMPRESSION REQUIRED IMPORTED_TARGET zlib libzstd)

ant_plugin(jit ant_vm ${llvm_libraries} PkgConfig::COMPRESSION)
target_include_directories(ant_jit PRIVATE ../src)
target_include_directories(ant_jit SYSTEM PRIVATE ${llvm_include})
