file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ant_fuzz_targets STATIC ${sources})
target_include_directories(ant_fuzz_targets PUBLIC src PRIVATE ../support ${PROJECT_SOURCE_DIR}/stdlib/src)
target_compile_definitions(ant_fuzz_targets PRIVATE ANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(ant_fuzz_targets PUBLIC ant_compiler ant_stdlib ant_host ant_net)

# Both lie beside the command, so that they find the plug-ins as it does.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_executable(replay_inputs replay.cpp)
target_link_libraries(replay_inputs PRIVATE ant_fuzz_targets)
add_test(NAME kept-inputs COMMAND replay_inputs ${CMAKE_CURRENT_SOURCE_DIR}/inputs)

add_library(ant_fuzz_entry OBJECT entry.cpp mutator.cpp)
target_link_libraries(ant_fuzz_entry PUBLIC ant_fuzz_targets)
if(ANTBASIC_SANITIZE STREQUAL "address")
  add_executable(fuzzer)
  target_link_libraries(fuzzer PRIVATE ant_fuzz_entry)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()

if(ANTBASIC_SANITIZE)
  target_sources(antbasic PRIVATE sanitizer_options.cpp)
  target_sources(ant_test_support INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/sanitizer_options.cpp)
endif()
