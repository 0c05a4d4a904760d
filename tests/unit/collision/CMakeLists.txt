ant_unit_tests(collision ant_collision)
# The band searches are compared with one another directly.
target_include_directories(test_collision PRIVATE ${PROJECT_SOURCE_DIR}/runtime/collision/src)
