ant_layer(path PUBLIC ant_stage)
