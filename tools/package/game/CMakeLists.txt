# A user's project. It takes Playspace from a git URL if it is given one, or else finds it installed.
cmake_minimum_required(VERSION 3.21)
project(game CXX)

if(PLAYSPACE_URL)
  include(FetchContent)
  FetchContent_Declare(playspace GIT_REPOSITORY ${PLAYSPACE_URL} GIT_TAG main)
  FetchContent_MakeAvailable(playspace)
else()
  find_package(playspace 0.1 REQUIRED)
endif()

add_executable(game game.cc)
target_link_libraries(game PRIVATE playspace::playspace)

enable_testing()
playspace_add_cases(${CASE})
