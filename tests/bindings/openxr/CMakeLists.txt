if(NOT TARGET playspace::openxr)
  add_test(NAME OpenXrRecord.SaysThatItWasBuiltWithout COMMAND playspace_cli record -o out.psrec)
  set_tests_properties(OpenXrRecord.SaysThatItWasBuiltWithout PROPERTIES
    PASS_REGULAR_EXPRESSION "built without OpenXR")
  return()
endif()

add_subdirectory(runtime)

add_executable(playspace_openxr_host ${PROJECT_SOURCE_DIR}/docs/examples/openxr_host.cc)
target_link_libraries(playspace_openxr_host PRIVATE playspace::openxr playspace_flags)

# A program of their own, because they set the process's environment for the loader.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
if(TARGET playspace_api_layer)
  file(GLOB layer_sources CONFIGURE_DEPENDS ../api_layer/*_test.cc)
endif()
add_executable(playspace_openxr_tests ${sources} ${layer_sources} ../../support/files.cc
  ../../support/hands.cc)
set_target_properties(playspace_openxr_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(playspace_openxr_tests PRIVATE ../..)
target_link_libraries(playspace_openxr_tests PRIVATE
  playspace::openxr playspace_internal GTest::gmock_main)
target_compile_definitions(playspace_openxr_tests PRIVATE
  PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PLAYSPACE_BIN_DIR="$<TARGET_FILE_DIR:playspace_cli>")
target_compile_options(playspace_openxr_tests PRIVATE -O0) # They take far longer to optimise than to run.
add_dependencies(playspace_openxr_tests playspace_cli playspace_test_runtime playspace_openxr_host
  playspace_test_game)
gtest_discover_tests(playspace_openxr_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600
  ENVIRONMENT "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt'")
