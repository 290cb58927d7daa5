# They need a running Monado, so tools/dev monado runs them, and CTest does not.
if(NOT TARGET playspace::openxr OR NOT TARGET playspace_api_layer)
  return()
endif()
add_executable(playspace_monado_tests EXCLUDE_FROM_ALL monado_test.cc remote_driver.cc ../support/files.cc)
set_target_properties(playspace_monado_tests PROPERTIES UNITY_BUILD ON)
target_compile_options(playspace_monado_tests PRIVATE -O1)
target_include_directories(playspace_monado_tests PRIVATE ..)
target_link_libraries(playspace_monado_tests PRIVATE playspace playspace_internal GTest::gmock_main)
target_compile_definitions(playspace_monado_tests PRIVATE
  PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PLAYSPACE_BIN_DIR="$<TARGET_FILE_DIR:playspace_cli>")
add_dependencies(playspace_monado_tests playspace_cli playspace_test_game)
