# The C host, built against today's headers and against 0.1's. Both run with today's library.
enable_language(C)
file(GLOB sources CONFIGURE_DEPENDS *.c)
foreach(headers IN ITEMS Todays Frozen)
  string(TOLOWER playspace_release_0_1_c_${headers} host)
  add_executable(${host} ${sources})
  set_target_properties(${host} PROPERTIES C_STANDARD 99 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  target_link_libraries(${host} PRIVATE playspace::c playspace_flags)
  if(NOT MSVC) # C only warns of a pointer to the wrong type, which is how a changed field shows.
    target_compile_options(${host} PRIVATE -pedantic-errors)
  endif()
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize") # The library then needs the sanitizers' C++ runtime.
    set_target_properties(${host} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  add_test(NAME Release01C.AHostBuiltWith${headers}Headers COMMAND ${CMAKE_COMMAND}
    -DHOST=$<TARGET_FILE:${host}> -DSCENE=${frozen}/host/scene.txtpb
    -DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/${headers}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/../run_host.cmake)
endforeach()
target_include_directories(playspace_release_0_1_c_frozen BEFORE PRIVATE ${frozen}/include)
