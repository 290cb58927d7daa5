# EXAMPLE has to print PRINTS, and CLI has to print REPLAYS_TO for the RECORDING that it made.
function(expect pattern)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE output COMMAND_ERROR_IS_FATAL ANY)
  if(NOT output MATCHES "${pattern}")
    message(FATAL_ERROR "Expected\n${pattern}\nin\n${output}")
  endif()
endfunction()

file(REMOVE_RECURSE ${RECORDING} ${RECORDING}.case)
expect("${PRINTS}" ${EXAMPLE} ${RECORDING})
expect("${REPLAYS_TO}" ${CLI} run ${RECORDING})
expect("${REPLAYS_TO}" ${CLI} new ${RECORDING}.case ${RECORDING})
expect("1 ok" ${CLI} verify ${RECORDING}.case)
