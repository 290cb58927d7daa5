# The OpenXR API layer, where OpenXR's headers are found. It is loaded into other people's games, so
# it holds all that it uses, and links neither the loader nor protobuf.
option(PLAYSPACE_API_LAYER "Build the OpenXR API layer, if OpenXR's headers are found" ${PROJECT_IS_TOP_LEVEL})
find_path(PLAYSPACE_OPENXR_DIR openxr/openxr.h NO_CMAKE_FIND_ROOT_PATH)
if(NOT PLAYSPACE_API_LAYER OR NOT PLAYSPACE_OPENXR_DIR OR APPLE OR ANDROID)
  return()
endif()

# Copied, since their own folder would give a cross-build all of the build machine's headers.
file(COPY ${PLAYSPACE_OPENXR_DIR}/openxr DESTINATION ${PROJECT_BINARY_DIR}/openxr)
add_library(playspace_openxr_headers INTERFACE)
target_include_directories(playspace_openxr_headers SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/openxr)

# playspace_sources(VARIABLE STEM...)
function(playspace_sources variable)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0.cc")
  set(${variable} ${ARGN} PARENT_SCOPE)
endfunction()

# The frames of a .psrec file. A linker takes a layer of src/ whole, so these are compiled again.
playspace_sources(sources simulation/math/elementary simulation/math/pose simulation/reflect/flat
  simulation/input/hand_joints simulation/input/sample io/files/file io/files/platform
  io/files/spooled_file io/chunks/chunk_file io/chunks/frame_packing bindings/api_layer/frame_chunks)
add_library(playspace_frame_chunks STATIC ${sources})
set(zstd ${PLAYSPACE_ZSTD})
if(TARGET zstd::libzstd_static)
  set(zstd zstd::libzstd_static)
endif()
target_link_libraries(playspace_frame_chunks PUBLIC playspace_internal
  PRIVATE playspace_xxhash ${zstd} Threads::Threads)

set(folder ${PROJECT_SOURCE_DIR}/src/bindings/api_layer)
file(GLOB own CONFIGURE_DEPENDS ${folder}/*.cc)
list(REMOVE_ITEM own ${sources})
list(TRANSFORM own REPLACE ".*/src/(.+)\\.cc" "\\1")
set(shared action_set bindings calls devices hand hand_tracker play_area session_link)
list(TRANSFORM shared PREPEND bindings/openxr/)
playspace_sources(sources ${own} ${shared})
add_library(playspace_api_layer MODULE ${sources})
playspace_check_includes(playspace_api_layer ${folder}
  LAYERS bindings/api_layer bindings/openxr io/chunks io/files simulation/base simulation/input simulation/math
  HEADERS openxr/ unistd.h windows.h)
target_compile_definitions(playspace_api_layer PRIVATE XR_NO_PROTOTYPES)
target_link_libraries(playspace_api_layer PRIVATE playspace_frame_chunks playspace_openxr_headers)
set_target_properties(playspace_frame_chunks playspace_api_layer PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 INTERPROCEDURAL_OPTIMIZATION OFF)
set_source_files_properties(${folder}/platform.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
playspace_exports(playspace_api_layer xrNegotiateLoaderApiLayerInterface)
if(NOT MSVC)
  foreach(target IN ITEMS playspace_frame_chunks playspace_api_layer)
    target_compile_options(${target} PRIVATE -ffunction-sections $<$<CONFIG:Release>:-Os>)
  endforeach()
  target_link_options(playspace_api_layer PRIVATE LINKER:--gc-sections
    "$<IF:$<BOOL:${MINGW}>,-static,-static-libstdc++;-static-libgcc;LINKER:-znodelete>")
endif()

# On Linux the manifest goes where the loader looks under a prefix. On Windows, where the loader looks
# in the registry or in XR_API_LAYER_PATH, both files go beside the command.
include(GNUInstallDirs)
if(WIN32)
  set(library_dir ${CMAKE_INSTALL_BINDIR})
  set(manifest_dir ${CMAKE_INSTALL_BINDIR})
else()
  set(library_dir ${CMAKE_INSTALL_LIBDIR})
  set(manifest_dir ${CMAKE_INSTALL_DATADIR}/openxr/1/api_layers/explicit.d)
endif()
foreach(dir IN ITEMS library_dir manifest_dir CMAKE_INSTALL_BINDIR)
  cmake_path(ABSOLUTE_PATH ${dir} BASE_DIRECTORY ${CMAKE_INSTALL_PREFIX} OUTPUT_VARIABLE full_${dir})
endforeach()
file(RELATIVE_PATH to_library ${full_manifest_dir} ${full_library_dir})
file(RELATIVE_PATH to_manifest ${full_CMAKE_INSTALL_BINDIR} ${full_manifest_dir})
cmake_path(APPEND to_library $<TARGET_FILE_NAME:playspace_api_layer>)

# The build folder is laid out in the same way, so that the command finds the layer in both.
cmake_path(SET built_manifest NORMALIZE ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${to_manifest}/playspace_api_layer.json)
file(RELATIVE_PATH from_command ${full_CMAKE_INSTALL_BINDIR} ${full_library_dir})
set_target_properties(playspace_api_layer PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY $<1:${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/${from_command}>)
string(CONFIGURE [[
{
  "file_format_version": "1.0.0",
  "api_layer": {
    "name": "XR_APILAYER_PLAYSPACE_replay",
    "library_path": "./@to_library@",
    "api_version": "1.1",
    "implementation_version": "1",
    "description": "Records a game's head and hands, or plays a recording into it"
  }
}
]] manifest @ONLY)
file(GENERATE OUTPUT ${built_manifest} CONTENT "${manifest}")
install(TARGETS playspace_api_layer LIBRARY DESTINATION ${library_dir})
install(FILES ${built_manifest} DESTINATION ${manifest_dir})
target_compile_definitions(playspace_command PRIVATE PLAYSPACE_LAYER_FOLDER="${to_manifest}")
add_dependencies(playspace_cli playspace_api_layer)
