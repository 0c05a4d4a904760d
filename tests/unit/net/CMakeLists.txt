ant_unit_tests(net ant_net ant_compiler)
target_sources(test_net PRIVATE ../run/rig.cpp)
target_include_directories(test_net PRIVATE ../run)
