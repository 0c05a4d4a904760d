ant_unit_tests(stage ant_stage ant_motion)
