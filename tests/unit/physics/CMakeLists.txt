find_package(box2d REQUIRED)

ant_unit_tests(physics ant_physics ant_collision ant_motion box2d::box2d)
# The solver's kernels are compared with one another directly.
target_include_directories(test_physics PRIVATE ${PROJECT_SOURCE_DIR}/runtime/physics/src)
