find_package(Catch2 REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(ant_test_support STATIC support/main.cpp)
target_include_directories(ant_test_support PUBLIC support)
target_link_libraries(ant_test_support PUBLIC Catch2::Catch2 rapidcheck)
# Test code is mostly macros, which take far longer to optimise than to run.
target_compile_options(ant_test_support PUBLIC -O0)
if(Catch2_VERSION VERSION_GREATER_EQUAL 3)
  target_compile_definitions(ant_test_support PUBLIC ANT_CATCH_3)
endif()

# ant_unit_tests(name targets...) makes the program test_<name> from the calling folder.
function(ant_unit_tests name)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp)
  add_executable(test_${name} ${sources})
  target_link_libraries(test_${name} PRIVATE ant_test_support ${ARGN})
  # Beside the command, so that tests find the plug-ins as it does.
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  add_test(NAME unit/${name} COMMAND test_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(unit/${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
endfunction()

file(GLOB suites CONFIGURE_DEPENDS unit/*/CMakeLists.txt)
foreach(suite ${suites})
  cmake_path(GET suite PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()

add_subdirectory(robustness)

find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# ant_script_test(name script arguments...) runs a Python script on the built command.
function(ant_script_test name script)
  add_test(NAME ${name}
           COMMAND Python3::Interpreter ${script} --antbasic ${PROJECT_BINARY_DIR}/antbasic ${ARGN}
           WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
endfunction()

ant_script_test(language tests/run tests/language)
ant_script_test(manual tests/run README.md docs)
ant_script_test(examples tests/run examples)
if(ANTBASIC_PLUGINS)
  ant_script_test(embedding tests/embedding)
  if(ANTBASIC_SANITIZE) # The host has to bring the sanitizers' library.
    list(JOIN sanitizers " " flags)
    set_tests_properties(embedding PROPERTIES ENVIRONMENT "CC=${CMAKE_C_COMPILER};LDFLAGS=${flags}")
  endif()
endif()
ant_script_test(random-programs tests/fuzz --keep ${PROJECT_BINARY_DIR}/fuzz)
ant_script_test(grammar-words tools/grammar-words --check)

set(need_plugins bundle confinement exports file_limits install live network saving sound window)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/command command/test_*.py)
foreach(script ${scripts})
  string(REGEX REPLACE "test_(.*)\\.py" "\\1" name ${script})
  if(ANTBASIC_PLUGINS OR NOT name IN_LIST need_plugins)
    ant_script_test(command/${name} tests/command/run -p ${script})
  endif()
endforeach()

if(ANTBASIC_PLUGINS AND NOT ANTBASIC_SANITIZE) # A sanitizer's library would be hidden too.
  add_library(bare_system MODULE command/bare_system.c)
  target_compile_options(bare_system PRIVATE -fvisibility=default)
  set_tests_properties(command/bundle PROPERTIES ENVIRONMENT BARE_SYSTEM=$<TARGET_FILE:bare_system>)
endif()

# The language server's client is a system package, which the first Python on the path may not see.
function(ant_has_client result python)
  execute_process(COMMAND ${python} -c "import pylsp_jsonrpc" RESULT_VARIABLE failed ERROR_QUIET)
  if(failed)
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()
find_program(ANTBASIC_CLIENT_PYTHON python3 VALIDATOR ant_has_client
             DOC "A Python that has python-lsp-jsonrpc")
set(client_python $<IF:$<BOOL:${ANTBASIC_CLIENT_PYTHON}>,${ANTBASIC_CLIENT_PYTHON},${Python3_EXECUTABLE}>)
add_test(NAME language-server
         COMMAND ${client_python} tests/command/run --antbasic ${PROJECT_BINARY_DIR}/antbasic -p "lsp_*.py"
         WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
