if(NOT TARGET playspace_c)
  return()
endif()
set(csharp ${PROJECT_SOURCE_DIR}/src/bindings/csharp)

# Mono cannot load a library that was built with a sanitizer.
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  return()
endif()
find_program(PLAYSPACE_MCS mcs)
find_program(PLAYSPACE_MONO mono)
mark_as_advanced(PLAYSPACE_MCS PLAYSPACE_MONO)
if(NOT PLAYSPACE_MCS OR NOT PLAYSPACE_MONO)
  if(DEFINED ENV{CI})
    message(FATAL_ERROR "The tests of the C# bindings need mcs and mono")
  endif()
  message(STATUS "Without mcs and mono, the C# bindings are not tested")
  return()
endif()

function(add_csharp_program name)
  add_custom_command(OUTPUT ${name}.exe
    COMMAND ${PLAYSPACE_MCS} -warnaserror -out:${name}.exe ${ARGN} DEPENDS ${ARGN} VERBATIM)
endfunction()
add_csharp_program(generate ${csharp}/generate.cs)
file(GLOB tests CONFIGURE_DEPENDS *_test.cs)
add_csharp_program(bindings_test ${tests} ${csharp}/Playspace.cs)

file(GLOB c_headers ${PROJECT_SOURCE_DIR}/include/playspace/c.h ${PROJECT_SOURCE_DIR}/include/playspace/c_*.h)
add_custom_command(OUTPUT Playspace.cs
  COMMAND ${PLAYSPACE_MONO} generate.exe ${PROJECT_SOURCE_DIR} Playspace.cs
  DEPENDS generate.exe ${c_headers} ${csharp}/preamble.cs.in ${csharp}/callbacks.cs.in VERBATIM)
add_custom_target(playspace_csharp ALL DEPENDS bindings_test.exe ${CMAKE_CURRENT_BINARY_DIR}/Playspace.cs)
add_custom_target(playspace_refresh_csharp
  COMMAND ${PLAYSPACE_MONO} generate.exe ${PROJECT_SOURCE_DIR} ${csharp}/Playspace.cs
  DEPENDS generate.exe VERBATIM)

add_test(NAME CSharp.TheBindingsAreUpToDateOrElseRunRefresh
  COMMAND ${CMAKE_COMMAND} -E compare_files Playspace.cs ${csharp}/Playspace.cs)
add_test(NAME CSharp.AHostUnderMonoGetsTheBaselinesHashes COMMAND ${PLAYSPACE_MONO} bindings_test.exe
  $<TARGET_FILE:playspace_cli> ${PROJECT_SOURCE_DIR}/replays)
set_tests_properties(CSharp.AHostUnderMonoGetsTheBaselinesHashes PROPERTIES
  ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:playspace_c>)
