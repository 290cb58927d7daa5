# The library itself, from the layers of src/.
add_library(playspace STATIC ${PLAYSPACE_OBJECTS} ${PLAYSPACE_BULLET_OBJECTS})
add_library(playspace::playspace ALIAS playspace)
set_target_properties(playspace PROPERTIES LINKER_LANGUAGE CXX)
target_include_directories(playspace PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(playspace PUBLIC cxx_std_20)
list(REMOVE_DUPLICATES PLAYSPACE_LIBRARIES)
list(FILTER PLAYSPACE_LIBRARIES EXCLUDE REGEX "^playspace_") # They are only headers and flags.
target_link_libraries(playspace PRIVATE ${PLAYSPACE_LIBRARIES} ${PLAYSPACE_SYSTEM_BULLET})

if(PLAYSPACE_SEALED AND NOT PLAYSPACE_SIMULATION_ONLY)
  include(${CMAKE_CURRENT_LIST_DIR}/sealed.cmake)
endif()
