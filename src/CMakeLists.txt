# What the layers, the tools and the tests share. None of it reaches a host.
add_library(playspace_internal INTERFACE)
target_include_directories(playspace_internal INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(playspace_internal INTERFACE playspace_flags playspace_eigen playspace_fmt)

add_subdirectory(simulation)
if(NOT PLAYSPACE_SIMULATION_ONLY)
  add_subdirectory(io)
  add_subdirectory(harness)
  add_subdirectory(bindings)
endif()
include(${PROJECT_SOURCE_DIR}/tools/cmake/library.cmake)
