ant_layer(spawn PUBLIC ant_stage)
