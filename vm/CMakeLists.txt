add_subdirectory(bytecode)
