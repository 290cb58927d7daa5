if(PLAYSPACE_FROM_SOURCE)
  include(${CMAKE_CURRENT_LIST_DIR}/from_source.cmake)
endif()

# The simulation needs only headers, so that it cross-builds.
find_path(PLAYSPACE_EIGEN_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)
find_file(PLAYSPACE_XXHASH_HEADER xxhash.h REQUIRED)
find_path(PLAYSPACE_FMT_DIR fmt/format.h REQUIRED)
find_path(PLAYSPACE_UTFCPP_DIR utf8/unchecked.h PATH_SUFFIXES utf8cpp REQUIRED)

add_library(playspace_eigen INTERFACE)
target_include_directories(playspace_eigen SYSTEM INTERFACE ${PLAYSPACE_EIGEN_DIR})
target_compile_definitions(playspace_eigen INTERFACE
  # Vector instructions would change the order of sums from one processor to the next.
  EIGEN_DONT_VECTORIZE
  EIGEN_INITIALIZE_MATRICES_BY_ZERO
  EIGEN_MPL2_ONLY
  # Under another name, so that the linker cannot take a host's Eigen code in place of ours.
  Eigen=PlayspaceEigen)

# These libraries' headers are copied into the build folder. Adding their own folder to the path
# would give a cross-build all of the build machine's headers.
configure_file(${PLAYSPACE_XXHASH_HEADER} ${PROJECT_BINARY_DIR}/xxhash/xxhash.h COPYONLY)
add_library(playspace_xxhash INTERFACE)
target_include_directories(playspace_xxhash SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/xxhash)

# fmt is used header-only, so that a host's own fmt library is never linked in place of it.
file(COPY ${PLAYSPACE_FMT_DIR}/fmt DESTINATION ${PROJECT_BINARY_DIR}/fmt)
add_library(playspace_fmt INTERFACE)
target_include_directories(playspace_fmt SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/fmt)
target_compile_definitions(playspace_fmt INTERFACE FMT_HEADER_ONLY)

file(COPY ${PLAYSPACE_UTFCPP_DIR}/utf8.h ${PLAYSPACE_UTFCPP_DIR}/utf8
  DESTINATION ${PROJECT_BINARY_DIR}/utfcpp)
add_library(playspace_utfcpp INTERFACE)
target_include_directories(playspace_utfcpp SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/utfcpp)

find_package(Threads REQUIRED)
if(PLAYSPACE_SIMULATION_ONLY)
  return()
endif()

if(NOT PLAYSPACE_FROM_SOURCE)
  foreach(package IN ITEMS absl CLI11 nlohmann_json pugixml ZLIB zstd)
    find_package(${package} REQUIRED)
  endforeach()
  # Debian's package for CMake wants Draco's commands installed too.
  find_path(PLAYSPACE_DRACO_DIR draco/compression/decode.h REQUIRED)
  find_library(PLAYSPACE_DRACO draco REQUIRED)
  # From version 22, only protobuf's own package knows what it links. Debian 12's has none.
  if(NOT TARGET protobuf::libprotobuf)
    find_package(Protobuf CONFIG QUIET)
  endif()
  if(NOT Protobuf_FOUND)
    find_package(Protobuf MODULE REQUIRED)
  endif()
  get_target_property(PLAYSPACE_PROTOBUF_INCLUDES protobuf::libprotobuf INTERFACE_INCLUDE_DIRECTORIES)
endif()
if(TARGET zstd::libzstd_shared)
  set(PLAYSPACE_ZSTD zstd::libzstd_shared)
else()
  set(PLAYSPACE_ZSTD zstd::libzstd_static)
endif()

add_library(playspace_draco_headers INTERFACE)
target_include_directories(playspace_draco_headers SYSTEM INTERFACE ${PLAYSPACE_DRACO_DIR})

# Only TinyGLTF's header is needed: src/io/mesh/tinygltf.cc compiles its implementation.
find_file(PLAYSPACE_TINYGLTF_HEADER tiny_gltf.h REQUIRED)
configure_file(${PLAYSPACE_TINYGLTF_HEADER} ${PROJECT_BINARY_DIR}/tinygltf/tiny_gltf.h COPYONLY)
add_library(playspace_tinygltf INTERFACE)
target_include_directories(playspace_tinygltf SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/tinygltf)
target_compile_definitions(playspace_tinygltf INTERFACE
  # Images are never opened or decoded.
  TINYGLTF_NO_EXTERNAL_IMAGE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE
  # Under another name, so that a host can link its own TinyGLTF too.
  tinygltf=PlayspaceTinyGltf)

find_file(PLAYSPACE_THREE_JS three.min.js PATH_SUFFIXES share/javascript/three/build REQUIRED
  DOC "three.js r111, which every report carries")
