ant_unit_tests(parser ant_parser)
