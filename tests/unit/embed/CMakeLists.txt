ant_unit_tests(embed ant_embed Threads::Threads)
