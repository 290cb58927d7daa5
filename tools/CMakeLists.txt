add_executable(playspace_matrix_runner matrix/runner.cc)
if(NOT PROJECT_IS_TOP_LEVEL)
  set_target_properties(playspace_matrix_runner PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
target_link_libraries(playspace_matrix_runner PRIVATE playspace playspace_internal)
if(PLAYSPACE_SIMULATION_ONLY)
  return()
endif()

add_subdirectory(heap)
# playspace::command is all of the command but `main`, for a game that builds its own.
file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cc)
list(FILTER cli_sources EXCLUDE REGEX "/main\\.cc$")
add_library(playspace_command STATIC ${cli_sources} $<TARGET_OBJECTS:playspace_heap_count>)
add_library(playspace::command ALIAS playspace_command)
set_target_properties(playspace_command PROPERTIES
  EXPORT_NAME command UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_definitions(playspace_command PRIVATE PLAYSPACE_VERSION="${PROJECT_VERSION}")
target_include_directories(playspace_command PRIVATE heap)
# It has no layers: whatever it does, a host can do through the public headers.
playspace_check_includes(playspace_command ${CMAKE_CURRENT_SOURCE_DIR}/cli
  HEADERS absl/ CLI/ nlohmann/ unistd.h io.h)
target_link_libraries(playspace_command PUBLIC playspace PRIVATE ${CMAKE_DL_LIBS}
  $<BUILD_INTERFACE:playspace_flags> $<BUILD_INTERFACE:CLI11::CLI11>
  nlohmann_json::nlohmann_json absl::strings absl::str_format)

add_executable(playspace_cli cli/main.cc)
add_executable(playspace::cli ALIAS playspace_cli)
target_link_libraries(playspace_cli PRIVATE playspace_command playspace_flags)
# A library of rules calls the command's own copy of Playspace.
set_target_properties(playspace_cli PROPERTIES OUTPUT_NAME playspace EXPORT_NAME cli ENABLE_EXPORTS ON
  ARCHIVE_OUTPUT_NAME playspace_cli)
target_include_directories(playspace_cli INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
playspace_self_contained(playspace_cli)
if(WIN32)
  enable_language(RC)
  target_sources(playspace_command PRIVATE cli/windows/process.cc)
  set_source_files_properties(cli/windows/process.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  target_sources(playspace_cli PRIVATE cli/windows/console.cc cli/windows/playspace.rc)
  target_link_options(playspace_cli PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>)
  playspace_c_functions(functions)
  playspace_exports(playspace_cli ${functions})
  if(MINGW)
    # Its link-time optimiser drops a program's exports, unless something asks for them.
    list(TRANSFORM functions PREPEND LINKER:--undefined=)
    target_link_options(playspace_cli PRIVATE ${functions})
  endif()
else()
  target_sources(playspace_command PRIVATE cli/posix/process.cc)
endif()

if(NOT PLAYSPACE_TESTS)
  return()
endif()

add_executable(playspace_matrix_dump matrix/dump.cc)
target_link_libraries(playspace_matrix_dump PRIVATE playspace playspace_internal playspace_proto_headers)

file(GLOB story_sources CONFIGURE_DEPENDS stories/*stories.cc)
add_library(playspace_stories STATIC ${story_sources})
target_link_libraries(playspace_stories PUBLIC playspace playspace_flags)
add_executable(playspace_write_stories stories/main.cc)
target_link_libraries(playspace_write_stories PRIVATE playspace_stories)

# The .proto files with their comments, for the programs that write docs and code from them. The two
# that hold what those programs write are left out.
list(FILTER PLAYSPACE_PROTOS EXCLUDE REGEX "/io/schema/(commands|recording)\\.proto$")
set(PLAYSPACE_DESCRIPTORS ${PROJECT_BINARY_DIR}/generated/schema.pb CACHE INTERNAL "")
add_custom_command(OUTPUT ${PLAYSPACE_DESCRIPTORS}
  COMMAND ${PLAYSPACE_PROTOC} --include_source_info --include_imports
    --descriptor_set_out=${PLAYSPACE_DESCRIPTORS} ${PLAYSPACE_PROTOS}
  DEPENDS ${PLAYSPACE_PROTOS}
  VERBATIM)
add_custom_target(playspace_descriptors DEPENDS ${PLAYSPACE_DESCRIPTORS})

add_subdirectory(codegen)
add_executable(playspace_settings_page docs/settings_page.cc)
target_link_libraries(playspace_settings_page PRIVATE
  playspace playspace_flags playspace_proto_headers absl::strings)
add_dependencies(playspace_settings_page playspace_descriptors)
