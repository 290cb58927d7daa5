# Thin, with no gameplay. tools/cmake makes the libraries of these layers.
playspace_layer(c USES harness/cases)

if(PLAYSPACE_GODOT_HEADER)
  playspace_layer(godot USES harness/cases HEADERS gdextension_interface.h google/protobuf/)
  configure_file(${PLAYSPACE_GODOT_HEADER} ${PROJECT_BINARY_DIR}/godot/gdextension_interface.h COPYONLY)
  target_include_directories(playspace_bindings_godot SYSTEM PRIVATE ${PROJECT_BINARY_DIR}/godot)
endif()

option(PLAYSPACE_OPENXR "Build the OpenXR adapter, if the loader is found" ON)
if(PLAYSPACE_OPENXR)
  find_package(OpenXR CONFIG QUIET)
endif()
if(NOT PLAYSPACE_OPENXR OR NOT TARGET OpenXR::openxr_loader)
  message(STATUS "Playspace: building without the OpenXR adapter")
  return()
endif()
playspace_layer(openxr USES simulation/input LIBRARIES OpenXR::openxr_loader
  HEADERS openxr/ unknwn.h windows.h)
# The system's headers define macros that the other files should not meet.
set_source_files_properties(openxr/system_clock.cc PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
