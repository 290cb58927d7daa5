# Protobuf knows the files as playspace/PART/..., so that they cannot clash with a host's.
set(PLAYSPACE_GENERATED ${PROJECT_BINARY_DIR}/generated)
set(PLAYSPACE_PROTOC protobuf::protoc)
if(Protobuf_PROTOC_EXECUTABLE) # A cross-build names the one that runs on the build machine.
  set(PLAYSPACE_PROTOC ${Protobuf_PROTOC_EXECUTABLE})
endif()
list(TRANSFORM PLAYSPACE_PROTOBUF_INCLUDES PREPEND -I OUTPUT_VARIABLE protobuf_includes)
list(APPEND PLAYSPACE_PROTOC -Iplayspace=${PROJECT_SOURCE_DIR}/src ${protobuf_includes})
set(PLAYSPACE_PROTOC_OUT ${PLAYSPACE_GENERATED})
if(MINGW) # Its linker keeps the parsers and writers that nothing calls, so make none.
  string(PREPEND PLAYSPACE_PROTOC_OUT code_size:)
endif()
file(MAKE_DIRECTORY ${PLAYSPACE_GENERATED})
file(GLOB_RECURSE PLAYSPACE_PROTOS CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/*.proto)

add_custom_target(playspace_generated_headers)
add_library(playspace_proto_headers INTERFACE)
target_include_directories(playspace_proto_headers SYSTEM INTERFACE ${PLAYSPACE_GENERATED})
target_link_libraries(playspace_proto_headers INTERFACE protobuf::libprotobuf)

# playspace_protos(PATTERN...)
#
# Makes the target playspace_PART_protos from the .proto files that match, where PART is the calling
# folder.
function(playspace_protos)
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME part)
  set(target playspace_${part}_protos)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/src/)
  file(GLOB stems CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${ARGN})
  list(TRANSFORM stems PREPEND ${PROJECT_SOURCE_DIR}/src/ OUTPUT_VARIABLE inputs)
  list(TRANSFORM stems REPLACE "(.+)\\.proto$" "${PLAYSPACE_GENERATED}/playspace/\\1")
  list(TRANSFORM stems APPEND .pb.cc OUTPUT_VARIABLE sources)
  list(TRANSFORM stems APPEND .pb.h OUTPUT_VARIABLE headers)
  add_custom_command(OUTPUT ${sources} ${headers}
    COMMAND ${PLAYSPACE_PROTOC} --cpp_out=${PLAYSPACE_PROTOC_OUT} ${inputs}
    DEPENDS ${inputs}
    VERBATIM)
  add_custom_target(${target}_generated DEPENDS ${headers})
  add_dependencies(playspace_generated_headers ${target}_generated)
  add_library(${target} OBJECT ${sources} ${headers})
  add_dependencies(${target} playspace_generated_headers)
  set_target_properties(${target} PROPERTIES PLAYSPACE_REACHABLE ${part}/schema)
  target_link_libraries(${target} PUBLIC playspace_proto_headers)
  set_property(GLOBAL APPEND PROPERTY PLAYSPACE_${part}_TARGETS ${target})
endfunction()
