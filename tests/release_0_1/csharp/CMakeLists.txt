# The C# host, built with today's bindings and with 0.1's. Both run with today's library.
find_program(PLAYSPACE_MCS mcs)
find_program(PLAYSPACE_MONO mono)
mark_as_advanced(PLAYSPACE_MCS PLAYSPACE_MONO)
if(NOT PLAYSPACE_MCS OR NOT PLAYSPACE_MONO)
  if(DEFINED ENV{CI})
    message(FATAL_ERROR "The tests of the C# bindings need mcs and mono")
  endif()
  return()
endif()

function(add_csharp_host which bindings)
  file(GLOB sources CONFIGURE_DEPENDS *.cs)
  set(host ${CMAKE_CURRENT_BINARY_DIR}/${which}.exe)
  add_custom_command(OUTPUT ${host}
    COMMAND ${PLAYSPACE_MCS} -warnaserror -out:${host} ${sources} ${bindings}
    DEPENDS ${sources} ${bindings} VERBATIM)
  set(test Release01CSharp.AHostBuiltWith${which}Bindings)
  add_test(NAME ${test} COMMAND ${CMAKE_COMMAND}
    -DLAUNCHER=${PLAYSPACE_MONO} -DHOST=${host} -DSCENE=${frozen}/host/scene.txtpb
    -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${which} -P ${CMAKE_CURRENT_SOURCE_DIR}/../run_host.cmake)
  set_tests_properties(${test} PROPERTIES
    ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:playspace::c>)
endfunction()

set(todays_bindings ${PROJECT_SOURCE_DIR}/tools/csharp/Playspace.cs)
if(PLAYSPACE_CSHARP_BINDINGS)
  set(todays_bindings ${PLAYSPACE_CSHARP_BINDINGS})
endif()
add_csharp_host(Todays ${todays_bindings})
add_csharp_host(Frozen ${frozen}/csharp/Playspace.cs)
add_custom_target(playspace_release_0_1_csharp ALL DEPENDS Todays.exe Frozen.exe)
