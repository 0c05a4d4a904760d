# A layer is a folder with include/<name>/ and src/. It sees only the headers of the targets that
# it links, which is how the dependency rules in docs/architecture.md are enforced.

function(ant_layer_sources target)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
  target_sources(${target} PRIVATE ${sources})
  target_include_directories(${target} PUBLIC include PRIVATE src)
endfunction()

# ant_layer(name [PUBLIC targets...] [PRIVATE targets...]) makes the static library ant_<name>.
function(ant_layer name)
  add_library(ant_${name} STATIC)
  ant_layer_sources(ant_${name})
  target_link_libraries(ant_${name} ${ARGN})
endfunction()

# ant_own_cxx_library(target) is for all that is installed. The compiler's C++ library can be newer
# than the one where a package or a bundle is run, and loading a shared one takes longer than a
# short program. libgcc stays shared: with two unwinders, an exception that leaves a plug-in aborts.
function(ant_own_cxx_library target)
  if(NOT ANTBASIC_SANITIZE)
    target_link_options(${target} PRIVATE -static-libstdc++
                        LINKER:--as-needed,--gc-sections,--exclude-libs=ALL
                        $<$<CONFIG:Release>:LINKER:--strip-debug>)
  endif()
endfunction()

option(ANTBASIC_PLUGINS "Build the plug-ins: the JIT, pictures, sound, the window and line editing" ON)

# Where base/src/plugin.cpp looks for them, once they are installed.
include(GNUInstallDirs)
set(ANT_INSTALL_PLUGINS ${CMAKE_INSTALL_LIBDIR}/antbasic/plugins)

# Builds every plug-in.
add_custom_target(ant_plugins)

# ant_plugin(name targets...) makes plugins/<name>.so, which ant::Plugin loads when first needed.
function(ant_plugin name)
  add_library(ant_${name} MODULE)
  add_dependencies(ant_plugins ant_${name})
  ant_layer_sources(ant_${name})
  target_link_libraries(ant_${name} PRIVATE ${ARGN})
  ant_own_cxx_library(ant_${name})
  # The C++ library's templates ask to be visible, and a host's copies of them would then be used.
  target_link_options(ant_${name} PRIVATE
                      LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map)
  if(NOT ANTBASIC_SANITIZE) # A sanitizer's functions are the program's.
    target_link_options(ant_${name} PRIVATE LINKER:--no-undefined)
  endif()
  set_target_properties(ant_${name} PROPERTIES PREFIX "" OUTPUT_NAME ${name}
                        LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/plugins)
  install(TARGETS ant_${name} DESTINATION ${ANT_INSTALL_PLUGINS})
endfunction()

# ant_plain_geometry(target) is for code that works on Vec2. g++ may pack each into a vector register
# by way of memory, and the stalls can double its time.
function(ant_plain_geometry target)
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
endfunction()
