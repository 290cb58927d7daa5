# Holds the library to release 0.1. README.md says what may change.
set(frozen ${PROJECT_SOURCE_DIR}/tests/frozen/v1)
if(NOT MSVC)
  add_compile_options(-O0) # All of this takes far longer to optimise than to run.
endif()

# C++, compiled as one file.
file(GLOB sources CONFIGURE_DEPENDS cpp/*_test.cc)
set(library playspace::openxr)
if(NOT TARGET playspace::openxr)
  list(FILTER sources EXCLUDE REGEX "openxr_test\\.cc$")
  set(library "")
endif()
add_executable(playspace_release_0_1_tests ${sources})
set_target_properties(playspace_release_0_1_tests PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(playspace_release_0_1_tests PRIVATE
  ${library} playspace::playspace playspace_flags GTest::gtest_main)
target_compile_definitions(playspace_release_0_1_tests PRIVATE PLAYSPACE_FROZEN="${frozen}")
gtest_discover_tests(playspace_release_0_1_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600)

# Each header alone. A fault fails the build. Lint is not told of this file, which is generated.
set(include ${PROJECT_SOURCE_DIR}/include)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS ${include}/*.h)
add_custom_command(OUTPUT headers_alone.cc
  COMMAND ${CMAKE_COMMAND} -DINCLUDE=${include} -DSOURCE=headers_alone.cc
    -P ${CMAKE_CURRENT_SOURCE_DIR}/cpp/headers.cmake
  DEPENDS cpp/headers.cmake cpp/headers.txt ${headers} VERBATIM)
add_library(playspace_release_0_1_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/headers_alone.cc)
set_target_properties(playspace_release_0_1_headers PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

if(TARGET playspace::c)
  add_subdirectory(c)
  if(NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize") # Mono cannot load a library that was built with one.
    add_subdirectory(csharp)
  endif()
endif()
