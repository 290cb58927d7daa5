# What find_package(playspace) reads.
include(CMakeFindDependencyMacro)
foreach(dependency IN ITEMS absl nlohmann_json Protobuf pugixml Threads TinyGLTF ZLIB zstd)
  find_dependency(${dependency})
endforeach()
include(${CMAKE_CURRENT_LIST_DIR}/playspace-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/playspace_cases.cmake)
