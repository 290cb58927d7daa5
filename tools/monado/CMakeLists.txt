# For tools/monado/wine: the test game for Windows, with Khronos's loader from Debian's source.
cmake_minimum_required(VERSION 3.21)
project(playspace_windows_game LANGUAGES C CXX)

set(checkout ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(loader ${checkout}/build/deps/openxr)

# Debian's source leaves out the loader's own copy of JsonCpp.
file(MAKE_DIRECTORY ${loader}/src/external)
file(CREATE_LINK ../../../jsoncpp ${loader}/src/external/jsoncpp SYMBOLIC)
set(CMAKE_DISABLE_FIND_PACKAGE_JsonCpp ON)
set(CMAKE_DISABLE_FIND_PACKAGE_Vulkan ON)
foreach(option IN ITEMS BUILD_API_LAYERS BUILD_CONFORMANCE_TESTS BUILD_TESTS DYNAMIC_LOADER)
  set(${option} OFF CACHE BOOL "")
endforeach()
set(PYTHON_EXECUTABLE /usr/bin/python3 CACHE FILEPATH "The one that has Debian's Jinja")
add_subdirectory(${loader} loader EXCLUDE_FROM_ALL)
target_compile_options(openxr_loader PRIVATE -w)

add_executable(playspace_test_game ${checkout}/tests/bindings/api_layer/game.cc)
target_compile_features(playspace_test_game PRIVATE cxx_std_20)
target_link_libraries(playspace_test_game PRIVATE openxr_loader stdc++fs -static)
