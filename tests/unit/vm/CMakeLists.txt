ant_unit_tests(vm ant_vm)
