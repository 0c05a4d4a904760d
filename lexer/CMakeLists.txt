find_program(RE2C_EXECUTABLE re2c REQUIRED)
find_package(Iconv REQUIRED)

add_custom_command(OUTPUT scanner.cpp
  COMMAND ${RE2C_EXECUTABLE} --utf8 --no-generation-date -Wundefined-control-flow
          -Wunreachable-rules -o scanner.cpp ${CMAKE_CURRENT_SOURCE_DIR}/src/scanner.re
  DEPENDS src/scanner.re)

ant_layer(lexer PUBLIC ant_base PRIVATE Iconv::Iconv)
target_sources(ant_lexer PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/scanner.cpp)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/scanner.cpp PROPERTIES
                            SKIP_UNITY_BUILD_INCLUSION ON) # The linter is for what we wrote.
