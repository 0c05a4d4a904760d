ant_layer(collision PUBLIC ant_stage)
ant_plain_geometry(ant_collision)
