cmake_minimum_required(VERSION 4.4)
project(AntBASIC VERSION 0.1.1 DESCRIPTION "A BASIC for animation and games" LANGUAGES C CXX)

include(cmake/Toolchain.cmake)
include(cmake/Sanitizers.cmake)
include(cmake/Layers.cmake)

foreach(layer base lexer parser vm compiler runtime stdlib net host embed cli bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${layer}/CMakeLists.txt)
    add_subdirectory(${layer})
  endif()
endforeach()

include(cmake/Install.cmake)

include(CTest)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
