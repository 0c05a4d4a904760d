ant_layer(motion PUBLIC ant_stage)
