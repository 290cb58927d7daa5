# It links nothing of the library, so that it runs while the library waits for what it writes.
set(api ${PROJECT_SOURCE_DIR}/src/simulation/system/api.proto)
set(stem ${PLAYSPACE_GENERATED}/playspace/simulation/system/api.pb)
add_custom_command(OUTPUT ${stem}.cc ${stem}.h
  COMMAND ${PLAYSPACE_PROTOC} --cpp_out=${PLAYSPACE_GENERATED} ${api} DEPENDS ${api} VERBATIM)
add_custom_target(playspace_codegen_generated DEPENDS ${stem}.h)
add_dependencies(playspace_generated_headers playspace_codegen_generated)

file(GLOB sources CONFIGURE_DEPENDS *.cc)
add_executable(playspace_codegen ${sources} ${stem}.cc)
add_dependencies(playspace_codegen playspace_codegen_generated playspace_descriptors)
target_link_libraries(playspace_codegen PRIVATE playspace_flags playspace_proto_headers absl::strings)
set_target_properties(playspace_codegen PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set_source_files_properties(${stem}.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -w)
target_compile_options(playspace_codegen PRIVATE -O0) # It takes longer to optimise than to run.
