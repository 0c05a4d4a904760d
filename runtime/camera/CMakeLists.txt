ant_layer(camera PUBLIC ant_stage)
