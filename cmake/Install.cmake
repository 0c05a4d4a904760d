# Installs the command and its documents, and describes the Debian package. The plug-ins and the
# embedding library have rules of their own. No installed file holds the prefix, so the tree can move.
include(GNUInstallDirs)

# The command finds the plug-ins beside its own file, so bin/ has only a link to it.
set(home ${CMAKE_INSTALL_LIBDIR}/antbasic)
set(made ${PROJECT_BINARY_DIR}/install)
install(TARGETS antbasic DESTINATION ${home})
file(RELATIVE_PATH from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR}/antbasic)
file(MAKE_DIRECTORY ${made})
file(CREATE_LINK ${from_bin}/antbasic ${made}/link SYMBOLIC)
install(FILES ${made}/link TYPE BIN RENAME antbasic)

set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/antbasic)
install(DIRECTORY docs examples DESTINATION ${documents})
file(GLOB front_pages CONFIGURE_DEPENDS *.md)
install(FILES ${front_pages} DESTINATION ${documents})

# The command writes these from its table of options, so they need one that runs here.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_command(
    OUTPUT ${made}/antbasic.1 ${made}/antbasic ${made}/_antbasic ${made}/antbasic.fish
    COMMAND antbasic help --man > antbasic.1
    COMMAND antbasic help --completion bash > antbasic
    COMMAND antbasic help --completion zsh > _antbasic
    COMMAND antbasic help --completion fish > antbasic.fish
    DEPENDS antbasic
    WORKING_DIRECTORY ${made})
  add_custom_target(ant_manual ALL DEPENDS ${made}/antbasic.1)

  set(data ${CMAKE_INSTALL_DATAROOTDIR})
  install(FILES ${made}/antbasic.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${made}/antbasic DESTINATION ${data}/bash-completion/completions)
  install(FILES ${made}/antbasic.fish DESTINATION ${data}/fish/vendor_completions.d)
  # Debian's zsh looks only in the second of these under /usr, and only in the first elsewhere.
  install(FILES ${made}/_antbasic DESTINATION ${data}/zsh/site-functions)
  install(FILES ${made}/_antbasic DESTINATION ${data}/zsh/vendor-completions)
endif()

# Builds all that is installed, and no tests.
add_custom_target(ant_installed)
foreach(part antbasic ant_plugins ant_embed ant_manual)
  if(TARGET ${part})
    add_dependencies(ant_installed ${part})
  endif()
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME antbasic)
set(CPACK_PACKAGE_CONTACT "The AntBASIC project" CACHE STRING "The package's maintainer")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION interpreters)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Runs text-mode QBasic programs, and adds a stage with targets, timelines,
physics and sound. Any run can be recorded, replayed and rewound. The package
has the command, its manual and the library for embedding it.")
# Dependencies come from what the command and each plug-in link.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/CompressManual.cmake)
file(WRITE ${made}/triggers "activate-noawait ldconfig\n")
# So that a host's package can depend on this one. CPack's own version warns of every plug-in.
file(WRITE ${made}/shlibs
     "libantbasic ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} antbasic (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${made}/triggers ${made}/shlibs)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
include(CPack)
