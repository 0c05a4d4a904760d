ant_layer(collision PUBLIC ant_stage)
