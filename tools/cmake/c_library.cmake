# playspace_plugin(TARGET EXPORT...)
#
# Has a shared library hold all that it uses of Playspace, and export only those functions.
function(playspace_plugin target)
  target_link_libraries(${target} PRIVATE playspace)
  set_target_properties(${target} PROPERTIES
    LINKER_LANGUAGE CXX LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
  playspace_exports(${target} ${ARGN})
  playspace_self_contained(${target})
endfunction()

# playspace_exports(TARGET FUNCTION...)
function(playspace_exports target)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${target})
  if(WIN32)
    list(JOIN ARGN "\n" functions)
    file(CONFIGURE OUTPUT ${stem}.def CONTENT "EXPORTS\n${functions}\n")
    target_sources(${target} PRIVATE ${stem}.def)
    set_target_properties(${target} PROPERTIES PREFIX "")
  elseif(APPLE)
    list(TRANSFORM ARGN PREPEND "LINKER:-exported_symbol,_")
    target_link_options(${target} PRIVATE ${ARGN})
  endif()
  # MinGW needs the script too, or its link-time optimiser keeps every function as a likely export.
  if(MINGW OR NOT (WIN32 OR APPLE))
    file(CONFIGURE OUTPUT ${stem}.map CONTENT "{ global: ${ARGN}; local: *; };\n")
    # --as-needed drops the libraries that only the report and JUnit use.
    target_link_options(${target} PRIVATE LINKER:--as-needed "LINKER:--version-script=${stem}.map")
    set_target_properties(${target} PROPERTIES LINK_DEPENDS ${stem}.map)
  endif()
endfunction()

# Under PLAYSPACE_FROM_SOURCE, puts the compiler's own runtime inside too, and drops unused code.
function(playspace_self_contained target)
  if(NOT PLAYSPACE_FROM_SOURCE OR MSVC OR APPLE)
    return()
  endif()
  target_link_options(${target} PRIVATE LINKER:--gc-sections
    "$<IF:$<BOOL:${MINGW}>,-static,-static-libstdc++;-static-libgcc>")
endfunction()

# Sets the variable to the names of the functions in c.h.
function(playspace_c_functions variable)
  set(header ${PROJECT_SOURCE_DIR}/include/playspace/c.h)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
  file(READ ${header} text)
  string(REGEX MATCHALL "ps_[a-z0-9_]+\\(" functions "${text}")
  list(TRANSFORM functions REPLACE "\\(" "")
  set(${variable} ${functions} PARENT_SCOPE)
endfunction()

# playspace::c: the C interface as a shared library that exports nothing else.
option(PLAYSPACE_SHARED "Build the C interface as a shared library too" ${PROJECT_IS_TOP_LEVEL})
if(NOT PLAYSPACE_SHARED)
  return()
endif()

add_library(playspace_c SHARED $<TARGET_OBJECTS:playspace_bindings_c>)
add_library(playspace::c ALIAS playspace_c)
set_target_properties(playspace_c PROPERTIES EXPORT_NAME c)
target_include_directories(playspace_c PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

playspace_c_functions(functions)
playspace_plugin(playspace_c ${functions})

include(GNUInstallDirs)
install(TARGETS playspace_c EXPORT playspace INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${PROJECT_SOURCE_DIR}/src/bindings/csharp/Playspace.cs
  DESTINATION ${CMAKE_INSTALL_DATADIR}/playspace)
