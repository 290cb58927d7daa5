# Under PLAYSPACE_FROM_SOURCE: builds every dependency with the caller's toolchain, static and
# position-independent, as the targets and variables that dependencies.cmake would otherwise find.
include(${CMAKE_CURRENT_LIST_DIR}/sources.cmake)
enable_language(C)

set(PLAYSPACE_BULLET_SOURCE ${bullet_source})
set(PLAYSPACE_EIGEN_DIR ${eigen_source})
set(PLAYSPACE_FMT_DIR ${fmt_source}/include)
set(PLAYSPACE_MESHOPT_SOURCE ${meshoptimizer_source})
set(PLAYSPACE_THREE_JS ${three_source}/build/three.min.js)
set(PLAYSPACE_TINYGLTF_HEADER ${tinygltf_source}/tiny_gltf.h)
set(PLAYSPACE_UTFCPP_DIR ${utfcpp_source}/source)
set(PLAYSPACE_XXHASH_HEADER ${xxhash_source}/xxhash.h)

# So that the linker can leave out whatever a plug-in does not call.
if(NOT MSVC)
  add_compile_options(-ffunction-sections -fdata-sections)
endif()

# Without this, MinGW's GCC 12 crashes at the link on code that was compiled with -Os.
if(MINGW AND CMAKE_INTERPROCEDURAL_OPTIMIZATION AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-fno-declone-ctor-dtor>)
endif()

# playspace_dependency(TARGET INCLUDE_FOLDER [SOURCE...])
#
# For a library that is a few files, or only headers.
function(playspace_dependency target includes)
  string(MAKE_C_IDENTIFIER ${target} name)
  if(ARGN)
    add_library(${name} STATIC EXCLUDE_FROM_ALL ${ARGN})
    target_include_directories(${name} SYSTEM PUBLIC ${includes})
  else()
    add_library(${name} INTERFACE)
    target_include_directories(${name} SYSTEM INTERFACE ${includes})
  endif()
  add_library(${target} ALIAS ${name})
endfunction()

# Abseil and protobuf are built by their own CMake, in a scope that keeps its settings from ours.
function(playspace_add_compiled_dependencies)
  set(BUILD_SHARED_LIBS OFF)
  set(BUILD_TESTING OFF)
  set(CMAKE_POLICY_DEFAULT_CMP0069 NEW) # Lets link-time optimisation reach them.
  set(CMAKE_POLICY_DEFAULT_CMP0077 NEW) # Lets these variables set their options.
  set(CMAKE_WARN_DEPRECATED OFF)
  set(ABSL_PROPAGATE_CXX_STD ON)
  foreach(option IN ITEMS BUILD_TESTS BUILD_PROTOC_BINARIES INSTALL MSVC_STATIC_RUNTIME WITH_ZLIB)
    set(protobuf_${option} OFF)
  endforeach()
  add_subdirectory(${abseil_source} deps/abseil EXCLUDE_FROM_ALL)
  add_subdirectory(${protobuf_source} deps/protobuf EXCLUDE_FROM_ALL)
endfunction()

playspace_add_compiled_dependencies()
playspace_dependency(CLI11::CLI11 ${cli11_source}/include)
playspace_dependency(nlohmann_json::nlohmann_json ${json_source}/include)
playspace_dependency(pugixml::pugixml ${pugixml_source}/src ${pugixml_source}/src/pugixml.cpp)
file(GLOB sources ${zlib_source}/*.c)
list(FILTER sources EXCLUDE REGEX "/gz[a-z]*\\.c$") # Its own file access, which we do not use.
playspace_dependency(ZLIB::ZLIB ${zlib_source} ${sources})
file(GLOB sources ${zstd_source}/lib/common/*.c ${zstd_source}/lib/*compress/*.c)
playspace_dependency(zstd::libzstd_static ${zstd_source}/lib ${sources})
target_compile_definitions(zstd__libzstd_static PRIVATE ZSTD_DISABLE_ASM)
# Its largest files, which are for levels of compression that we do not use.
list(FILTER sources INCLUDE REGEX "/zstd_(lazy|opt)\\.c$")
set_source_files_properties(${sources} PROPERTIES COMPILE_DEFINITIONS ZSTD_NO_INLINE)

# Only Draco's decoder for meshes, as glTF uses it.
set(PLAYSPACE_DRACO_DIR ${draco_source}/src ${PROJECT_BINARY_DIR}/draco)
file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/draco/draco/draco_features.h CONTENT [[
#define DRACO_MESH_COMPRESSION_SUPPORTED
#define DRACO_NORMAL_ENCODING_SUPPORTED
#define DRACO_STANDARD_EDGEBREAKER_SUPPORTED
]])
set(patterns attributes/* compression/decode compression/attributes/*decoder* compression/entropy/*decod*
  compression/bit_coders/rans_bit_decoder compression/mesh/*decoder*
  compression/point_cloud/point_cloud_decoder core/bit_utils core/bounding_box core/*_buffer
  core/draco_types core/hash_utils core/options core/quantization_utils core/status
  mesh/mesh mesh/*corner_table mesh/mesh_misc_functions metadata/geometry_metadata metadata/metadata
  metadata/metadata_decoder point_cloud/point_cloud)
list(TRANSFORM patterns REPLACE ".+" "${draco_source}/src/draco/\\0.cc")
file(GLOB sources ${patterns})
list(FILTER sources EXCLUDE REGEX "(_test|/kd_tree_[a-z_]*)\\.cc$")
playspace_dependency(draco::draco "${PLAYSPACE_DRACO_DIR}" ${sources})
set_target_properties(draco__draco PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
set(PLAYSPACE_DRACO draco::draco)

# The compiled libraries, with the parts of Abseil that its strings need.
set(PLAYSPACE_DEPENDENCY_ARCHIVES draco__draco libprotobuf pugixml__pugixml ZLIB__ZLIB
  zstd__libzstd_static)
foreach(part IN ITEMS strings strings_internal str_format_internal int128 base log_severity
    raw_logging_internal spinlock_wait throw_delegate)
  list(APPEND PLAYSPACE_DEPENDENCY_ARCHIVES absl_${part})
endforeach()
foreach(target IN LISTS PLAYSPACE_DEPENDENCY_ARCHIVES)
  get_target_property(includes ${target} INTERFACE_INCLUDE_DIRECTORIES)
  set_target_properties(${target} PROPERTIES INTERFACE_SYSTEM_INCLUDE_DIRECTORIES "${includes}")
  # No tick runs them, so they are made small. Their warnings are not ours to mend.
  target_compile_options(${target} PRIVATE "$<IF:$<BOOL:${MSVC}>,/w,-w;$<$<CONFIG:Release>:-Os>>")
endforeach()

# For our own code, since -O3 takes a plug-in for Windows over 6 MB.
if(NOT MSVC)
  add_compile_options($<$<CONFIG:Release>:-O2>)
endif()

# protoc runs on the build machine. One that is installed will do if it is of the same release.
get_directory_property(protobuf_version DIRECTORY ${protobuf_source} DEFINITION protobuf_VERSION)
string(REGEX MATCH "^[0-9]+\\.[0-9]+\\.[0-9]+" protobuf_version ${protobuf_version})
find_program(PLAYSPACE_INSTALLED_PROTOC protoc NO_CMAKE_FIND_ROOT_PATH)
mark_as_advanced(PLAYSPACE_INSTALLED_PROTOC)
execute_process(COMMAND ${PLAYSPACE_INSTALLED_PROTOC} --version
  OUTPUT_VARIABLE installed OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
add_executable(protobuf::protoc IMPORTED GLOBAL)
if(installed STREQUAL "libprotoc ${protobuf_version}")
  set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${PLAYSPACE_INSTALLED_PROTOC})
else()
  include(ExternalProject)
  set(folder ${PROJECT_BINARY_DIR}/deps/protoc)
  set(protoc ${folder}/bin/protoc)
  if(CMAKE_HOST_WIN32)
    string(APPEND protoc .exe)
  endif()
  # With the build machine's own compiler, and unoptimised, which is soonest done.
  ExternalProject_Add(playspace_protoc SOURCE_DIR ${protobuf_source} BINARY_DIR ${folder}
    CMAKE_ARGS -Dprotobuf_BUILD_TESTS=OFF -Dprotobuf_WITH_ZLIB=OFF -DCMAKE_BUILD_TYPE=None
      -DCMAKE_RUNTIME_OUTPUT_DIRECTORY=$<1:${folder}/bin>
    BUILD_COMMAND ${CMAKE_COMMAND} --build . --target protoc
    BUILD_BYPRODUCTS ${protoc} INSTALL_COMMAND "")
  set_target_properties(protobuf::protoc PROPERTIES IMPORTED_LOCATION ${protoc})
  add_dependencies(protobuf::protoc playspace_protoc)
endif()
set(PLAYSPACE_PROTOBUF_INCLUDES ${protobuf_source}/src)
