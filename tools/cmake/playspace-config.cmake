# What find_package(playspace) reads. A component is the name of a target, such as sealed.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

# A host that asks only for the sealed archive needs none of our other dependencies, and nor does
# one whose copy has them all inside.
set(playspace_FROM_SOURCE @PLAYSPACE_FROM_SOURCE@)
if(NOT playspace_FIND_COMPONENTS STREQUAL "sealed" AND NOT playspace_FROM_SOURCE)
  foreach(dependency IN ITEMS absl nlohmann_json zstd)
    find_dependency(${dependency})
  endforeach()
  # From version 22, only protobuf's own package knows what it links. Older ones may have none.
  if(NOT TARGET protobuf::libprotobuf)
    find_package(Protobuf CONFIG QUIET)
  endif()
  if(NOT TARGET protobuf::libprotobuf)
    find_dependency(Protobuf)
  endif()
  if(NOT playspace_FIND_COMPONENTS STREQUAL "runtime") # Only the harness uses these.
    find_dependency(pugixml)
    find_dependency(ZLIB)
  endif()
  find_package(OpenXR CONFIG QUIET) # Only a host that links playspace::openxr has to have it.
endif()
include(${CMAKE_CURRENT_LIST_DIR}/playspace-targets.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/playspace_cases.cmake)

foreach(component IN LISTS playspace_FIND_COMPONENTS)
  if(TARGET playspace::${component})
    set(playspace_${component}_FOUND TRUE)
  elseif(playspace_FIND_REQUIRED_${component})
    set(playspace_FOUND FALSE)
    set(playspace_NOT_FOUND_MESSAGE "This copy was built without playspace::${component}.")
  endif()
endforeach()
