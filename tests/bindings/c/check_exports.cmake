# The symbols that LIBRARY exports have to be the functions of HEADER.
execute_process(COMMAND ${NM} -D --defined-only -j ${LIBRARY}
  OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "[^\n]+" exported "${output}")
file(READ ${HEADER} text)
string(REGEX MATCHALL "ps_[a-z0-9_]+\\(" declared "${text}")
list(TRANSFORM declared REPLACE "\\(" "")
list(SORT exported)
list(SORT declared)
if(NOT declared OR NOT exported STREQUAL declared)
  message(FATAL_ERROR "Exported:\n${exported}\nDeclared:\n${declared}")
endif()
