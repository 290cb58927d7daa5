set(generated ${PROJECT_BINARY_DIR}/generated)
file(GLOB protos CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.proto)
list(TRANSFORM protos REPLACE "\\.proto$" "")
list(TRANSFORM protos PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/ OUTPUT_VARIABLE inputs)
list(TRANSFORM inputs APPEND .proto)
list(TRANSFORM protos PREPEND ${generated}/playspace/schema/ OUTPUT_VARIABLE stems)
list(TRANSFORM stems APPEND .pb.cc OUTPUT_VARIABLE sources)
list(TRANSFORM stems APPEND .pb.h OUTPUT_VARIABLE headers)

# The files are known to protobuf as playspace/schema/..., so that they cannot clash with a host's.
# The descriptor set has their comments, from which docs/settings.md is made.
set(PLAYSPACE_DESCRIPTORS ${generated}/schema.pb CACHE INTERNAL "")
file(MAKE_DIRECTORY ${generated})
add_custom_command(OUTPUT ${sources} ${headers} ${PLAYSPACE_DESCRIPTORS}
  COMMAND protobuf::protoc -Iplayspace/schema=${CMAKE_CURRENT_SOURCE_DIR} -I${Protobuf_INCLUDE_DIR}
    --cpp_out=${generated} --include_source_info --descriptor_set_out=${PLAYSPACE_DESCRIPTORS}
    ${inputs}
  DEPENDS ${inputs}
  VERBATIM)

add_library(playspace_schema_headers INTERFACE)
target_include_directories(playspace_schema_headers SYSTEM INTERFACE ${generated})
target_link_libraries(playspace_schema_headers INTERFACE protobuf::libprotobuf)

add_library(playspace_schema OBJECT ${sources} ${headers})
set_target_properties(playspace_schema PROPERTIES PLAYSPACE_REACHABLE schema)
target_link_libraries(playspace_schema PUBLIC playspace_schema_headers)
