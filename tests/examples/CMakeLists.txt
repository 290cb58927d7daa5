# The examples of rules and of play over a network.
set(examples ${PROJECT_SOURCE_DIR}/docs/examples)

set(rules gliding.cc grappling_hook.cc swimming.cc wind.cc)
list(TRANSFORM rules PREPEND ${examples}/rules/)
add_library(playspace_example_rule_objects OBJECT ${rules})
target_include_directories(playspace_example_rule_objects PUBLIC
  ${PROJECT_SOURCE_DIR}/include ${examples}/rules)
target_link_libraries(playspace_example_rule_objects PRIVATE playspace_flags)
set_target_properties(playspace_example_rule_objects PROPERTIES
  POSITION_INDEPENDENT_CODE ON UNITY_BUILD ON)

add_executable(playspace_own_command ${examples}/rules/own_command.cc)
target_link_libraries(playspace_own_command PRIVATE
  playspace::command playspace_example_rule_objects playspace_flags)
playspace_add_rules(playspace_example_rules ${examples}/rules/library.cc)
target_link_libraries(playspace_example_rules PRIVATE playspace_example_rule_objects)
enable_language(C)
playspace_add_rules(playspace_example_c_rules ${examples}/rules/in_c.c)
set_target_properties(playspace_example_rules playspace_example_c_rules PROPERTIES
  LIBRARY_OUTPUT_DIRECTORY $<TARGET_FILE_DIR:playspace_cli>)
playspace_add_cases(${examples}/rules/cases PREFIX Examples.rules/
  ARGUMENTS --rules $<TARGET_FILE:playspace_example_rules> --check-rules)

if(UNIX)
  file(GLOB sources CONFIGURE_DEPENDS ${examples}/network/*.cc)
  add_executable(playspace_network_example ${sources})
  set_target_properties(playspace_network_example PROPERTIES UNITY_BUILD ON)
  target_link_libraries(playspace_network_example PRIVATE playspace::playspace playspace_flags)
  add_test(NAME Examples.network COMMAND playspace_network_example)
  set(line "player 1 has the ball, hash [0-9a-f]+, [1-9][0-9]* rollbacks, [1-9][0-9]* messages lost")
  set_tests_properties(Examples.network PROPERTIES TIMEOUT 300
    PASS_REGULAR_EXPRESSION "${line}.*${line}.*The peers and the recording agree")
endif()
