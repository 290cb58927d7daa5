add_executable(playspace_matrix_runner matrix/runner.cc)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(playspace_matrix_runner PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_link_libraries(playspace_matrix_runner PRIVATE playspace playspace_internal)
if(PLAYSPACE_SIMULATION_ONLY)
  return()
endif()

add_subdirectory(heap)
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cc)
add_executable(playspace_cli ${cli_sources})
add_executable(playspace::cli ALIAS playspace_cli)
set_target_properties(playspace_cli PROPERTIES
  OUTPUT_NAME playspace EXPORT_NAME cli UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(playspace_cli PRIVATE PLAYSPACE_VERSION="${PROJECT_VERSION}")
target_include_directories(playspace_cli PRIVATE ${PROJECT_SOURCE_DIR}/src)
target_link_libraries(playspace_cli PRIVATE
  playspace playspace_flags playspace_heap_count
  CLI11::CLI11 nlohmann_json::nlohmann_json absl::strings absl::str_format)

if(NOT PLAYSPACE_TESTS)
  return()
endif()

add_executable(playspace_matrix_dump matrix/dump.cc)
target_link_libraries(playspace_matrix_dump PRIVATE playspace playspace_internal playspace_schema_headers)

file(GLOB story_sources CONFIGURE_DEPENDS stories/*stories.cc)
add_library(playspace_stories STATIC ${story_sources})
target_link_libraries(playspace_stories PUBLIC playspace playspace_flags)
add_executable(playspace_write_stories stories/main.cc)
target_link_libraries(playspace_write_stories PRIVATE playspace_stories)

add_executable(playspace_settings_page docs/settings_page.cc)
target_link_libraries(playspace_settings_page PRIVATE
  playspace playspace_flags playspace_schema_headers absl::strings)
