# The examples, which are hosts of their own, and the symbols of the shared library.
enable_language(C)
set(examples ${PROJECT_SOURCE_DIR}/docs/examples)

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
