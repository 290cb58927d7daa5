# Writes SOURCE, which compiles only if each header of 0.1, included alone from the folder INCLUDE,
# still declares the names in headers.txt.
#
# A file for each header would parse the standard library 28 times. So this one file has a copy of
# each header with what it includes, and each copy has a namespace of its own. The price is that a
# header may lack a standard header unnoticed.
cmake_minimum_required(VERSION 3.21)

# Appends the header to `text`, after the headers that it includes, unless it is in `pasted`.
function(paste header)
  if(header IN_LIST pasted)
    return()
  endif()
  list(APPEND pasted ${header})
  file(READ ${INCLUDE}/${header} body)
  string(REGEX MATCHALL "#include \"[^\"]+\"" includes "${body}")
  list(TRANSFORM includes REPLACE "#include |\"" "")
  foreach(included IN LISTS includes)
    paste(${included})
  endforeach()
  string(REGEX REPLACE "#include \"[^\"]+\"|#pragma once" "" body "${body}")
  set(text "${text}#line 1 \"${header}\"\n${body}" PARENT_SCOPE)
  set(pasted ${pasted} PARENT_SCOPE)
endfunction()

file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/headers.txt lines REGEX "^[a-z]")
foreach(line IN LISTS lines)
  string(REPLACE " " ";" names "${line}")
  list(POP_FRONT names header)
  string(MAKE_C_IDENTIFIER only_${header} space)
  if(NOT header STREQUAL previous)
    set(previous ${header})
    set(pasted "")
    string(APPEND text "#undef playspace\n#define playspace ${space}\n")
    paste(playspace/${header})
  endif()
  foreach(name IN LISTS names)
    string(APPEND text "namespace uses_${space} { using playspace::${name}; }\n")
  endforeach()
endforeach()
file(WRITE ${SOURCE} "${text}")
