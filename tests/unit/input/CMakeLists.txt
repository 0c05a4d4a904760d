ant_unit_tests(input ant_input)
