ant_layer(tween PUBLIC ant_stage)
