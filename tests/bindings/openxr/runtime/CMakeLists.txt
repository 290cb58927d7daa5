# The test runtime, and beside it the manifest that XR_RUNTIME_JSON is to name.
file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_library(playspace_test_runtime MODULE ${sources})
set_target_properties(playspace_test_runtime PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INTERPROCEDURAL_OPTIMIZATION OFF
  CXX_VISIBILITY_PRESET hidden UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(playspace_test_runtime PRIVATE -O1)
if(WIN32)
  target_link_libraries(playspace_test_runtime PRIVATE playspace_frame_chunks playspace_openxr_headers)
  playspace_exports(playspace_test_runtime xrNegotiateLoaderRuntimeInterface)
  playspace_self_contained(playspace_test_runtime)
else()
  target_sources(playspace_test_runtime PRIVATE ${PROJECT_SOURCE_DIR}/src/bindings/api_layer/frame_chunks.cc)
  target_link_libraries(playspace_test_runtime PRIVATE playspace playspace_internal OpenXR::headers)
  # The host has a copy of the library too, and the two must not meet.
  target_link_options(playspace_test_runtime PRIVATE LINKER:--exclude-libs,ALL)
endif()
file(GENERATE OUTPUT $<TARGET_FILE_DIR:playspace_test_runtime>/test_runtime.json CONTENT [[
{
  "file_format_version": "1.0.0",
  "runtime": { "library_path": "./$<TARGET_FILE_NAME:playspace_test_runtime>" }
}
]])
