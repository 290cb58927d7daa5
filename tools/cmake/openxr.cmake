# playspace::openxr and `playspace record`, where the OpenXR loader is found. It is an archive of its
# own, so that a host without a headset links no loader.
option(PLAYSPACE_OPENXR "Build the OpenXR adapter, if the loader is found" ON)
if(PLAYSPACE_OPENXR)
  find_package(OpenXR CONFIG QUIET)
endif()
if(NOT PLAYSPACE_OPENXR OR NOT TARGET OpenXR::openxr_loader)
  message(STATUS "Playspace: building without the OpenXR adapter")
  return()
endif()

# In a function, so that the layer stays out of the lists that the main archive is made from.
function(playspace_openxr_layer)
  playspace_layer(openxr USES core LIBRARIES OpenXR::openxr_loader
    HEADERS openxr/ unknwn.h windows.h)
endfunction()
playspace_openxr_layer()
# The system's headers define macros that the other files should not meet.
set_source_files_properties(${PROJECT_SOURCE_DIR}/src/openxr/system_clock.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

add_library(playspace_openxr_archive STATIC $<TARGET_OBJECTS:playspace_openxr>)
add_library(playspace::openxr ALIAS playspace_openxr_archive)
set_target_properties(playspace_openxr_archive PROPERTIES
  LINKER_LANGUAGE CXX OUTPUT_NAME playspace_openxr EXPORT_NAME openxr)
target_link_libraries(playspace_openxr_archive PUBLIC playspace OpenXR::openxr_loader)

target_link_libraries(playspace_cli PRIVATE playspace::openxr)
target_compile_definitions(playspace_cli PRIVATE PLAYSPACE_HAS_OPENXR)

include(GNUInstallDirs)
install(TARGETS playspace_openxr_archive EXPORT playspace)
