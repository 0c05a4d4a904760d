ant_layer(input PUBLIC ant_stage)
