pkg_check_modules(TRANSPORT REQUIRED IMPORTED_TARGET libenet>=1.3.13 libsodium)

ant_plugin(transport ant_base PkgConfig::TRANSPORT)
target_include_directories(ant_transport PRIVATE ../include)
