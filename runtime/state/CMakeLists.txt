ant_layer(state PUBLIC ant_stage)
