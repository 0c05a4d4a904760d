ant_layer(stdlib PUBLIC ant_base ant_vm ant_runtime)
