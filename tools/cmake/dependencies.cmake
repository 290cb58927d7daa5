# The simulation needs only headers, so that it cross-builds.
find_path(PLAYSPACE_EIGEN_DIR Eigen/Core PATH_SUFFIXES eigen3 REQUIRED)
find_file(PLAYSPACE_XXHASH_HEADER xxhash.h REQUIRED)

add_library(playspace_eigen INTERFACE)
target_include_directories(playspace_eigen SYSTEM INTERFACE ${PLAYSPACE_EIGEN_DIR})
target_compile_definitions(playspace_eigen INTERFACE
  # Vector instructions would change the order of sums from one processor to the next.
  EIGEN_DONT_VECTORIZE
  EIGEN_INITIALIZE_MATRICES_BY_ZERO
  EIGEN_MPL2_ONLY
  # Under another name, so that the linker cannot take a host's Eigen code in place of ours.
  Eigen=PlayspaceEigen)

# A copy by itself, since the folder that it is in may be full of another machine's headers.
configure_file(${PLAYSPACE_XXHASH_HEADER} ${PROJECT_BINARY_DIR}/xxhash/xxhash.h COPYONLY)
add_library(playspace_xxhash INTERFACE)
target_include_directories(playspace_xxhash SYSTEM INTERFACE ${PROJECT_BINARY_DIR}/xxhash)

find_package(Threads REQUIRED)
if(PLAYSPACE_SIMULATION_ONLY)
  return()
endif()

find_package(absl REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Protobuf REQUIRED)
find_package(pugixml REQUIRED)
find_package(TinyGLTF REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
if(TARGET zstd::libzstd_shared)
  set(PLAYSPACE_ZSTD zstd::libzstd_shared)
else()
  set(PLAYSPACE_ZSTD zstd::libzstd_static)
endif()
find_file(PLAYSPACE_THREE_JS three.min.js PATH_SUFFIXES share/javascript/three/build REQUIRED
  DOC "three.js r111, which every report carries")
