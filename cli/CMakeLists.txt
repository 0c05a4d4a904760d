find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_executable(antbasic ${sources})
target_include_directories(antbasic PRIVATE src editor/include)
target_compile_definitions(antbasic PRIVATE ANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(antbasic PRIVATE ant_compiler ant_stdlib ant_net ant_host CLI11::CLI11
                      nlohmann_json::nlohmann_json Threads::Threads)
ant_own_cxx_library(antbasic)
# A bundle loads its own copy of a library after it has started: see src/bundle/libraries.hpp.
target_link_options(antbasic PRIVATE LINKER:-z,lazy)
set_target_properties(antbasic PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(NOT DEFINED ANTBASIC_PLUGINS OR ANTBASIC_PLUGINS)
  add_subdirectory(editor)
endif()
