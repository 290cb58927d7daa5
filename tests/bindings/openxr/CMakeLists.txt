if(NOT TARGET playspace::openxr)
  add_test(NAME OpenXrRecord.SaysThatItWasBuiltWithout COMMAND playspace_cli record -o out.psrec)
  set_tests_properties(OpenXrRecord.SaysThatItWasBuiltWithout PROPERTIES
    PASS_REGULAR_EXPRESSION "built without OpenXR")
  return()
endif()

# The test runtime, and beside it the manifest that XR_RUNTIME_JSON is to name.
file(GLOB runtime_sources CONFIGURE_DEPENDS runtime/*.cc)
add_library(playspace_test_runtime MODULE ${runtime_sources})
set_target_properties(playspace_test_runtime PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_link_libraries(playspace_test_runtime PRIVATE
  playspace playspace_internal OpenXR::headers absl::strings)
# The host has a copy of the library too, and the two must not meet.
target_link_options(playspace_test_runtime PRIVATE LINKER:--exclude-libs,ALL)
file(GENERATE OUTPUT $<TARGET_FILE_DIR:playspace_test_runtime>/test_runtime.json CONTENT [[
{
  "file_format_version": "1.0.0",
  "runtime": { "library_path": "./$<TARGET_FILE_NAME:playspace_test_runtime>" }
}
]])

add_executable(playspace_openxr_host ${PROJECT_SOURCE_DIR}/docs/examples/openxr_host.cc)
target_link_libraries(playspace_openxr_host PRIVATE playspace::openxr playspace_flags)

# A program of their own, because they set the process's environment for the loader.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(playspace_openxr_tests ${sources} ../../support/files.cc)
set_target_properties(playspace_openxr_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_include_directories(playspace_openxr_tests PRIVATE ../..)
target_link_libraries(playspace_openxr_tests PRIVATE
  playspace::openxr playspace_internal GTest::gmock_main)
target_compile_definitions(playspace_openxr_tests PRIVATE
  PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PLAYSPACE_BIN_DIR="$<TARGET_FILE_DIR:playspace_cli>")
foreach(target IN ITEMS playspace_test_runtime playspace_openxr_tests)
  target_compile_options(${target} PRIVATE -O0) # They take far longer to optimise than to run.
endforeach()
add_dependencies(playspace_openxr_tests playspace_cli playspace_test_runtime playspace_openxr_host)
gtest_discover_tests(playspace_openxr_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600
  ENVIRONMENT "LSAN_OPTIONS=print_suppressions=0:suppressions='${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt'")
