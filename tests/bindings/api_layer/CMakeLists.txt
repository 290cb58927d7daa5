# The tests themselves are built into the program of ../openxr.
if(TARGET playspace_bindings_openxr)
  find_package(OpenXR CONFIG REQUIRED)
  add_executable(playspace_test_game game.cc)
  target_link_libraries(playspace_test_game PRIVATE playspace_flags OpenXR::openxr_loader)
  target_compile_options(playspace_test_game PRIVATE -O1)
endif()
