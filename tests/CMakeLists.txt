find_package(GTest REQUIRED)
include(GoogleTest)

set(PLAYSPACE_TEST_FOLDERS "." CACHE STRING "A regular expression for the folders of tests to build")
mark_as_advanced(PLAYSPACE_TEST_FOLDERS)

# A folder with a CMakeLists.txt of its own builds its tests itself. Those of bindings/c and
# examples add only the programs of their own.
set(test_sources "")
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
  * simulation/* io/* harness/* bindings/*)
list(FILTER folders INCLUDE REGEX "${PLAYSPACE_TEST_FOLDERS}")
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  endif()
  if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt OR
     folder MATCHES "^(bindings/c|examples)$")
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cc)
    list(APPEND test_sources ${sources})
  endif()
endforeach()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cc)
add_executable(playspace_tests ${test_sources} ${support_sources})
target_include_directories(playspace_tests PRIVATE . ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(playspace_tests PRIVATE
  playspace playspace_internal playspace_proto_headers playspace_stories playspace_heap_count
  GTest::gmock_main absl::strings nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB)
# Each folder is compiled as one file, like the layer that it tests.
set_target_properties(playspace_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
foreach(source IN LISTS test_sources support_sources)
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(GET folder FILENAME group)
  set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
endforeach()
target_compile_definitions(playspace_tests PRIVATE
  PLAYSPACE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  PLAYSPACE_BIN_DIR="$<TARGET_FILE_DIR:playspace_cli>"
  PLAYSPACE_ARCHIVE="$<TARGET_FILE:playspace>"
  PLAYSPACE_RUNTIME_ARCHIVE="$<TARGET_FILE:playspace_runtime>"
  PLAYSPACE_COMPILER="${CMAKE_CXX_COMPILER}"
  PLAYSPACE_PROTOC="$<TARGET_FILE:protobuf::protoc>"
  PLAYSPACE_PROTOBUF_INCLUDE="$<JOIN:${PLAYSPACE_PROTOBUF_INCLUDES},:>"
  PLAYSPACE_DESCRIPTORS="${PLAYSPACE_DESCRIPTORS}"
  PLAYSPACE_CMAKE="${CMAKE_COMMAND}" PLAYSPACE_GENERATOR="${CMAKE_GENERATOR}")
if(TARGET playspace_c)
  target_compile_definitions(playspace_tests PRIVATE PLAYSPACE_C_LIBRARY="$<TARGET_FILE:playspace_c>")
  add_dependencies(playspace_tests playspace_c)
endif()
# A test builds and throws away a great many strings, and gains nothing from being optimised.
if(NOT MSVC)
  target_compile_options(playspace_tests PRIVATE -O1)
endif()
if(PLAYSPACE_PRECOMPILE)
  target_precompile_headers(playspace_tests PRIVATE ${PLAYSPACE_SLOW_HEADERS} <gmock/gmock.h>)
endif()

# The README's example, cut out of the README and built as a host would build it.
set(readme ${PROJECT_SOURCE_DIR}/README.md)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${readme})
file(READ ${readme} text)
string(REGEX MATCH "```cpp\n([^`]*)```" found "${text}")
file(CONFIGURE OUTPUT readme_example.cc CONTENT "@CMAKE_MATCH_1@" @ONLY)
add_executable(playspace_readme_example ${CMAKE_CURRENT_BINARY_DIR}/readme_example.cc)
target_link_libraries(playspace_readme_example PRIVATE playspace::runtime)

add_executable(playspace_small_game ${PROJECT_SOURCE_DIR}/docs/examples/small_game.cc)
target_link_libraries(playspace_small_game PRIVATE playspace::runtime playspace_flags)

if(TARGET playspace_example_rules)
  target_link_libraries(playspace_tests PRIVATE playspace_example_rule_objects)
  add_dependencies(playspace_tests playspace_own_command playspace_example_rules
    playspace_example_c_rules)
endif()
add_dependencies(playspace_tests playspace_cli playspace_codegen playspace_readme_example
  playspace_settings_page playspace_small_game)
gtest_discover_tests(playspace_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600)
