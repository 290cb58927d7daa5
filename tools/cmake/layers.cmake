# playspace_layer(NAME [USES layer...] [LIBRARIES target...] [HEADERS prefix...])
#
# Makes the target playspace_PART_NAME from src/PART/NAME, where PART is the calling folder. A layer
# of another part is written PART/NAME. Its files may include the layers that it uses, directly or
# not, and of other people's headers only those with the given prefixes. Anything else fails the
# build.
function(playspace_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LIBRARIES;HEADERS")
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR FILENAME part)
  set(target playspace_${part}_${name})
  set(folder ${CMAKE_CURRENT_SOURCE_DIR}/${name})
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cc ${folder}/*.h)

  list(TRANSFORM arg_USES PREPEND ${part}/ REGEX "^[^/]+$")
  list(TRANSFORM arg_USES REPLACE "(.+)/(.+)" "playspace_\\1_\\2")
  set(reachable ${part}/${name})
  foreach(used IN LISTS arg_USES)
    get_target_property(beyond ${used} PLAYSPACE_REACHABLE)
    list(APPEND reachable ${beyond})
  endforeach()
  list(REMOVE_DUPLICATES reachable)

  add_library(${target} OBJECT ${files})
  playspace_check_includes(${target} ${folder} LAYERS ${reachable} HEADERS fmt/ ${arg_HEADERS})
  if(PLAYSPACE_PRECOMPILE)
    target_precompile_headers(${target} REUSE_FROM playspace_precompiled)
  endif()
  # A layer is compiled as one file: Eigen and protobuf take far longer to parse than our code does.
  set_target_properties(${target} PROPERTIES
    PLAYSPACE_REACHABLE "${reachable}" UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_link_libraries(${target} PUBLIC playspace_internal ${arg_USES} PRIVATE ${arg_LIBRARIES})
  set_property(GLOBAL APPEND PROPERTY PLAYSPACE_${part}_TARGETS ${target})
  set_property(GLOBAL APPEND PROPERTY PLAYSPACE_${part}_LIBRARIES ${arg_LIBRARIES})
endfunction()

# playspace_check_includes(TARGET FOLDER [LAYERS folder...] [HEADERS prefix...])
#
# Fails the target's build if the folder includes more than these and the public headers.
function(playspace_check_includes target folder)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "LAYERS;HEADERS")
  file(GLOB files CONFIGURE_DEPENDS ${folder}/*.cc ${folder}/*.h)
  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes)
  set(script ${PROJECT_SOURCE_DIR}/tools/cmake/check_includes.cmake)
  list(JOIN arg_LAYERS "|" layers)
  list(JOIN arg_HEADERS "|" headers)
  file(RELATIVE_PATH shown ${PROJECT_SOURCE_DIR} ${folder})
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DLAYERS=${layers} -DHEADERS=${headers} -P ${script}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${files} ${script}
    COMMENT "Checking the includes of ${shown}"
    VERBATIM)
  # A target of its own. As a source of the layer, it would wait for every layer below to compile.
  add_custom_target(${target}_includes DEPENDS ${stamp})
  add_dependencies(${target} ${target}_includes)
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

# playspace_optimise(FLAGS NAME...)
#
# Compiles these parts of src/, or these targets without their "playspace_", with these flags.
function(playspace_optimise flags)
  foreach(name IN LISTS ARGN)
    get_property(targets GLOBAL PROPERTY PLAYSPACE_${name}_TARGETS) # Set if it names a part.
    if(TARGET playspace_${name})
      set(targets playspace_${name})
    endif()
    foreach(target IN LISTS targets)
      target_compile_options(${target} PRIVATE ${flags})
      set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
    endforeach()
  endforeach()
endfunction()
