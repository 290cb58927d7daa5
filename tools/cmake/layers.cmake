# playspace_layer(NAME [USES layer...] [LIBRARIES target...] [HEADERS prefix...])
#
# Makes the target playspace_NAME from src/NAME. Its files may include the layers that it uses,
# directly or not, and of other people's headers only those with the given prefixes. Anything else
# fails the build.
function(playspace_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;HEADERS")
  set(target playspace_${name})
  set(folder ${PROJECT_SOURCE_DIR}/src/${name})
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cc ${folder}/*.h)

  set(reachable ${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(beyond playspace_${used} PLAYSPACE_REACHABLE)
    list(APPEND reachable ${beyond})
  endforeach()
  list(REMOVE_DUPLICATES reachable)

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${name}.includes)
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
  list(JOIN reachable "|" layers)
  list(JOIN arg_HEADERS "|" headers)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DLAYERS=${layers} -DHEADERS=${headers} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of src/${name}"
    VERBATIM)
  # A target of its own. As a source of the layer, it would wait for every layer below to compile.
  add_custom_target(${target}_includes DEPENDS ${stamp})

  add_library(${target} OBJECT ${files})
  add_dependencies(${target} ${target}_includes)
  if(PLAYSPACE_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM playspace_precompiled)
  endif()
  # A layer is compiled as one file: Eigen and protobuf take far longer to parse than our code does.
  set_target_properties(${target} PROPERTIES
    PLAYSPACE_REACHABLE "${reachable}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  list(TRANSFORM arg_USES PREPEND playspace_)
  target_link_libraries(${target} PUBLIC playspace_internal ${arg_USES} PRIVATE ${arg_LIBRARIES})
  set(PLAYSPACE_OBJECTS ${PLAYSPACE_OBJECTS} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
  set(PLAYSPACE_LIBRARIES ${PLAYSPACE_LIBRARIES} ${arg_LIBRARIES} PARENT_SCOPE)
endfunction()

# Gives the target a function NAME that returns the bytes of a file.
function(playspace_embed target name file)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cc)
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/embed.cmake)
  add_custom_command(OUTPUT ${source}
    COMMAND ${CMAKE_COMMAND} -DNAME=${name} -DINPUT=${file} -DOUTPUT=${source} -P ${script}
    DEPENDS ${file} ${script}
    VERBATIM)
  add_custom_target(${target}_${name} DEPENDS ${source}) # So that it waits for no other layer.
  add_dependencies(${target} ${target}_${name})
  set_source_files_properties(${source} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)
  target_sources(${target} PRIVATE ${source})
endfunction()
