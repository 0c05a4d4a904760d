include(CMakePackageConfigHelpers)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(ant_embed SHARED ${sources})
add_library(AntBASIC::antbasic ALIAS ant_embed)
target_include_directories(ant_embed PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(ant_embed PRIVATE ANT_VERSION="${PROJECT_VERSION}")
target_link_libraries(ant_embed PRIVATE ant_compiler ant_stdlib ant_host Threads::Threads)
ant_own_cxx_library(ant_embed)
# The list also hides the C++ library's templates, which ask to be visible.
target_link_options(ant_embed PRIVATE
                    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
set_target_properties(ant_embed PROPERTIES
  OUTPUT_NAME antbasic
  EXPORT_NAME antbasic
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/exports.map
  LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/AntBASIC)
install(TARGETS ant_embed EXPORT AntBASIC INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES include/antbasic.h TYPE INCLUDE)
install(EXPORT AntBASIC NAMESPACE AntBASIC:: FILE AntBASICConfig.cmake DESTINATION ${package})
write_basic_package_version_file(AntBASICConfigVersion.cmake COMPATIBILITY SameMinorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/AntBASICConfigVersion.cmake DESTINATION ${package})

# Paths start from the file's own folder, so that the installed tree can be moved.
file(RELATIVE_PATH headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
file(CONFIGURE OUTPUT antbasic.pc @ONLY CONTENT [[
Name: AntBASIC
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${pcfiledir}/../@headers@
Libs: -L${pcfiledir}/.. -lantbasic
]])
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/antbasic.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
