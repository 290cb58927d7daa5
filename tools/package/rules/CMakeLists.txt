# A user's rules, as a library for the installed command and in a command of their own.
cmake_minimum_required(VERSION 3.21)
project(rules CXX)
find_package(playspace 0.2 REQUIRED)

set(examples ../../../docs/examples/rules)
set(rules ${examples}/gliding.cc ${examples}/grappling_hook.cc ${examples}/swimming.cc
  ${examples}/wind.cc)
set(CMAKE_UNITY_BUILD ON)

playspace_add_rules(game_rules ${examples}/library.cc ${rules})

add_executable(own_command ${examples}/own_command.cc ${rules})
target_link_libraries(own_command PRIVATE playspace::command)
target_compile_options(own_command PRIVATE -ffp-contract=off)

enable_testing()
playspace_add_cases(${examples}/cases ARGUMENTS --rules $<TARGET_FILE:game_rules> --check-rules)
