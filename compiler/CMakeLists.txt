ant_layer(compiler PUBLIC ant_parser ant_bytecode)
