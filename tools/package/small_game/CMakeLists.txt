# A user's game, which ships only the runtime.
cmake_minimum_required(VERSION 3.21)
project(small_game CXX)
set(CMAKE_BUILD_TYPE Release)

find_package(playspace 0.1 REQUIRED COMPONENTS runtime)
add_executable(small_game ../../../docs/examples/small_game.cc)
target_link_libraries(small_game PRIVATE playspace::runtime)
