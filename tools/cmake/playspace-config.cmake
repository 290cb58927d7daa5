# What find_package(playspace) reads. A component is the name of a target, such as sealed.
include(CMakeFindDependencyMacro)
find_dependency(Threads)

# A host that asks only for the sealed archive is spared our dependencies, and may have others.
if(NOT playspace_FIND_COMPONENTS STREQUAL "sealed")
  foreach(dependency IN ITEMS absl nlohmann_json Protobuf pugixml TinyGLTF ZLIB zstd)
    find_dependency(${dependency})
  endforeach()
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
