find_package(BISON 3.6 REQUIRED)
bison_target(grammar src/grammar.y ${CMAKE_CURRENT_BINARY_DIR}/grammar.cpp
             COMPILE_FLAGS "-Wall -Wno-precedence -Werror")
# Bison's skeleton narrows its state numbers without casts.
set_source_files_properties(${BISON_grammar_OUTPUT_SOURCE} PROPERTIES
                            COMPILE_OPTIONS "-Wno-conversion;-Wno-unused-but-set-variable")

ant_layer(parser PUBLIC ant_lexer)
target_sources(ant_parser PRIVATE ${BISON_grammar_OUTPUT_SOURCE})
