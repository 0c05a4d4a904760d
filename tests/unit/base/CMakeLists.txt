ant_unit_tests(base ant_base)
