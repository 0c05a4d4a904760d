ant_layer(particles PUBLIC ant_stage)
ant_plain_geometry(ant_particles)
