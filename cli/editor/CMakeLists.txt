pkg_check_modules(LIBEDIT REQUIRED IMPORTED_TARGET libedit)
ant_plugin(editor PkgConfig::LIBEDIT ant_base)
