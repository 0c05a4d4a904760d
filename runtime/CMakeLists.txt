# The stage, and one folder for each system that runs on it. A system links only the stage, so none
# can name another. ant_runtime is all of them.
add_library(ant_runtime INTERFACE)

file(GLOB layers CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(layer ${layers})
  cmake_path(GET layer PARENT_PATH folder)
  cmake_path(GET folder FILENAME name)
  add_subdirectory(${name})
  target_link_libraries(ant_runtime INTERFACE ant_${name})
endforeach()
