# playspace::openxr and `playspace record`, where the OpenXR loader is found. It is an archive of its
# own, so that a host without a headset links no loader.
if(NOT TARGET playspace_bindings_openxr)
  return()
endif()
find_package(OpenXR CONFIG REQUIRED) # Its targets are seen only in the folder that found them.

add_library(playspace_openxr STATIC $<TARGET_OBJECTS:playspace_bindings_openxr>)
add_library(playspace::openxr ALIAS playspace_openxr)
set_target_properties(playspace_openxr PROPERTIES LINKER_LANGUAGE CXX EXPORT_NAME openxr)
target_link_libraries(playspace_openxr PUBLIC playspace OpenXR::openxr_loader)

target_link_libraries(playspace_command PRIVATE playspace::openxr)
target_compile_definitions(playspace_command PRIVATE PLAYSPACE_HAS_OPENXR)

if(NOT PLAYSPACE_FROM_SOURCE)
  include(GNUInstallDirs)
  install(TARGETS playspace_openxr EXPORT playspace)
endif()
