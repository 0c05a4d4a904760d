ant_layer(stage PUBLIC ant_base)
ant_plain_geometry(ant_stage)
