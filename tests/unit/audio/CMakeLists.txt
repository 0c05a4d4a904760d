ant_unit_tests(audio ant_audio)
