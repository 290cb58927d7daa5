# The C interface: a layer of the static library, and playspace::c, a shared library that exports
# nothing else.
playspace_layer(capi USES core)

option(PLAYSPACE_SHARED "Build the C interface as a shared library too" ${PROJECT_IS_TOP_LEVEL})
if(NOT PLAYSPACE_SHARED)
  return()
endif()

add_library(playspace_c SHARED $<TARGET_OBJECTS:playspace_capi>)
add_library(playspace::c ALIAS playspace_c)
set_target_properties(playspace_c PROPERTIES
  LINKER_LANGUAGE CXX EXPORT_NAME c LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
target_include_directories(playspace_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(playspace_c PRIVATE playspace)

if(WIN32)
  set(header ${PROJECT_SOURCE_DIR}/include/playspace/c.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "ps_[a-z0-9_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE "\\(" "")
  list(JOIN functions "\n" functions)
  file(CONFIGURE OUTPUT playspace_c.def CONTENT "EXPORTS\n${functions}\n")
  target_sources(playspace_c PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/playspace_c.def)
elseif(APPLE)
  target_link_options(playspace_c PRIVATE "LINKER:-exported_symbol,_ps_*")
else()
  file(CONFIGURE OUTPUT playspace_c.map CONTENT "{ global: ps_*; local: *; };\n")
  target_link_options(playspace_c PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_BINARY_DIR}/playspace_c.map")
endif()

include(GNUInstallDirs)
install(TARGETS playspace_c EXPORT playspace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/tools/csharp/Playspace.cs
  DESTINATION ${CMAKE_INSTALL_DATADIR}/playspace)
