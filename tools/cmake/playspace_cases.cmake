# playspace_add_cases(FOLDER [PREFIX text] [REPORTS folder] [ARGUMENTS argument...])
#
# Makes each case at or below FOLDER a CTest test, named PREFIX (by default the folder's name and a
# slash) and then its path. REPORTS is where each writes its report. ARGUMENTS go to
# `playspace verify`. A case that is added later is found by the next build.
function(playspace_add_cases folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "PREFIX;REPORTS" "ARGUMENTS")
  get_filename_component(folder "${folder}" ABSOLUTE)
  get_filename_component(folder_name "${folder}" NAME)
  if(NOT DEFINED arg_PREFIX)
    set(arg_PREFIX "${folder_name}/")
  endif()
  string(REGEX REPLACE "([][*?])" "[\\1]" pattern "${folder}")
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/case.txtpb")
  # A case that has lost its case.txtpb gets a test too, which fails.
  file(GLOB_RECURSE baselines CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/baseline.psbase")
  foreach(baseline IN LISTS baselines)
    string(REGEX REPLACE "baseline\\.psbase$" "" place "${baseline}")
    if(EXISTS "${folder}/${place}input.psrec" AND NOT EXISTS "${folder}/${place}case.txtpb")
      list(APPEND files "${place}case.txtpb")
    endif()
  endforeach()
  list(FILTER files EXCLUDE REGEX "(^|/)\\.")
  if(NOT files)
    message(FATAL_ERROR "playspace_add_cases: there is no case.txtpb in or below ${folder}")
  endif()
  foreach(file IN LISTS files)
    get_filename_component(name "${file}" DIRECTORY)
    if(name STREQUAL "")
      set(name "${folder_name}")
    endif()
    set(report "")
    if(arg_REPORTS)
      string(REPLACE "/" "-" page "${name}")
      get_filename_component(reports "${arg_REPORTS}" ABSOLUTE BASE_DIR "${CMAKE_CURRENT_BINARY_DIR}")
      file(MAKE_DIRECTORY "${reports}")
      set(report --report "${reports}/${page}.html")
    endif()
    add_test(NAME "${arg_PREFIX}${name}"
      COMMAND playspace::cli verify "${folder}/${file}" ${report} ${arg_ARGUMENTS})
  endforeach()
endfunction()

# playspace_add_rules(TARGET SOURCE...)
#
# Makes a library for `playspace --rules` of sources in C or C++, with the flags that determinism needs.
function(playspace_add_rules target)
  add_library(${target} MODULE ${ARGN})
  target_link_libraries(${target} PRIVATE playspace::cli)
  set_target_properties(${target} PROPERTIES CXX_STANDARD 20 WINDOWS_EXPORT_ALL_SYMBOLS ON)
  target_compile_options(${target} PRIVATE
    "$<IF:$<BOOL:${MSVC}>,/fp:precise,-fno-fast-math;-ffp-contract=off>")
endfunction()
