ant_unit_tests(core_library ant_stdlib ant_compiler)
target_include_directories(test_core_library PRIVATE ${PROJECT_SOURCE_DIR}/stdlib/src)
