# The hosts that are programs of their own: the examples, and C# under Mono. The other tests of the
# C interface are in tests/engine.
enable_language(C)
set(examples ${PROJECT_SOURCE_DIR}/docs/examples)
set(csharp ${PROJECT_SOURCE_DIR}/tools/csharp)

# Runs an example, and then the command on nothing but what it recorded.
function(add_example name source library prints replays_to)
  add_executable(playspace_${name} ${examples}/${source})
  target_link_libraries(playspace_${name} PRIVATE ${library} playspace_flags)
  set_target_properties(playspace_${name} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  add_test(NAME Examples.${name} COMMAND ${CMAKE_COMMAND}
    -DEXAMPLE=$<TARGET_FILE:playspace_${name}> -DCLI=$<TARGET_FILE:playspace_cli>
    -DRECORDING=${name}.psrec "-DPRINTS=${prints}" "-DREPLAYS_TO=${replays_to}"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/run_example.cmake)
endfunction()

# After 3 s at 1 m/s, drawn one tick late, the lift's top is at 2.99 m.
add_example(frame_loop frame_loop.cc playspace::playspace
  "lift at 0.00, 2.89, -?0.00\nball at 1.00, 3.09, 1.00\ncamera at 0.00, 4.69, -?0.00\nwall in 4.00 m\n.*pawn: [1-9]"
  "271 ticks")
if(NOT TARGET playspace_c)
  return()
endif()
# The wall's face is at -3, and the body's radius is 0.2 m.
add_example(c_host c_host.c playspace::c "pawn.contact wall.*stopped at z = -2.80 m" "-2\\.80")
if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # The library then needs the sanitizers' C++ runtime.
  set_target_properties(playspace_c_host PROPERTIES LINKER_LANGUAGE CXX)
endif()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  add_test(NAME CInterface.TheSharedLibraryExportsTheHeaderAndNothingElse COMMAND ${CMAKE_COMMAND}
    -DNM=${CMAKE_NM} -DLIBRARY=$<TARGET_FILE:playspace_c>
    -DHEADER=${PROJECT_SOURCE_DIR}/include/playspace/c.h
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_exports.cmake)
endif()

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
add_csharp_program(bindings_test ${CMAKE_CURRENT_SOURCE_DIR}/bindings_test.cs ${csharp}/Playspace.cs)

file(GLOB c_headers ${PROJECT_SOURCE_DIR}/include/playspace/c.h ${PROJECT_SOURCE_DIR}/include/playspace/c_*.h)
add_custom_command(OUTPUT Playspace.cs
  COMMAND ${PLAYSPACE_MONO} generate.exe ${PROJECT_SOURCE_DIR} Playspace.cs
  DEPENDS generate.exe ${c_headers} ${csharp}/preamble.cs.in VERBATIM)
add_custom_target(playspace_csharp ALL DEPENDS bindings_test.exe ${CMAKE_CURRENT_BINARY_DIR}/Playspace.cs)
add_custom_target(playspace_refresh_csharp
  COMMAND ${PLAYSPACE_MONO} generate.exe ${PROJECT_SOURCE_DIR} ${csharp}/Playspace.cs
  DEPENDS generate.exe VERBATIM)
add_dependencies(playspace_refresh_csharp playspace_csharp)

add_test(NAME CSharp.TheBindingsAreUpToDateOrElseBuild_playspace_refresh_csharp
  COMMAND ${CMAKE_COMMAND} -E compare_files Playspace.cs ${csharp}/Playspace.cs)
add_test(NAME CSharp.AHostUnderMonoGetsTheBaselinesHashes COMMAND ${PLAYSPACE_MONO} bindings_test.exe
  $<TARGET_FILE:playspace_cli> ${PROJECT_SOURCE_DIR}/replays)
set_tests_properties(CSharp.AHostUnderMonoGetsTheBaselinesHashes PROPERTIES
  ENVIRONMENT LD_LIBRARY_PATH=$<TARGET_FILE_DIR:playspace_c>)
