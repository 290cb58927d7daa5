find_package(GTest REQUIRED)
include(GoogleTest)

set(PLAYSPACE_TEST_FOLDERS "." CACHE STRING "A regular expression for the folders of tests to build")
mark_as_advanced(PLAYSPACE_TEST_FOLDERS)

# A folder with a CMakeLists.txt of its own builds its tests itself.
set(test_sources "")
file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *)
list(FILTER folders INCLUDE REGEX "${PLAYSPACE_TEST_FOLDERS}")
foreach(folder IN LISTS folders)
  if(EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${folder}/CMakeLists.txt)
    add_subdirectory(${folder})
  else()
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cc)
    list(APPEND test_sources ${sources})
  endif()
endforeach()
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cc)
add_executable(playspace_tests ${test_sources} ${support_sources})
target_include_directories(playspace_tests PRIVATE . ${PROJECT_SOURCE_DIR}/tools)
target_link_libraries(playspace_tests PRIVATE
  playspace playspace_internal playspace_schema_headers playspace_stories playspace_heap_count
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
  PLAYSPACE_DESCRIPTORS="${PLAYSPACE_DESCRIPTORS}"
  PLAYSPACE_CMAKE="${CMAKE_COMMAND}")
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
target_link_libraries(playspace_readme_example PRIVATE playspace::playspace)

add_dependencies(playspace_tests playspace_cli playspace_readme_example playspace_settings_page)
gtest_discover_tests(playspace_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 600)
