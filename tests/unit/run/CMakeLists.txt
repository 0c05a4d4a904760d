ant_unit_tests(run ant_stdlib ant_compiler)
