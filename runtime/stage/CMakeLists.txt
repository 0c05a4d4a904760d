ant_layer(stage PUBLIC ant_base)
