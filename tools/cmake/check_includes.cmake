# Fails if a file in FOLDER includes a layer that is not in LAYERS, or a library's header that does
# not start with one of HEADERS. Both are lists joined by "|".
file(GLOB files ${FOLDER}/*.cc ${FOLDER}/*.h)
foreach(file IN LISTS files)
  file(STRINGS ${file} includes REGEX "^#include ")
  foreach(include IN LISTS includes)
    # A public header, a file beside this one, or the standard library.
    if(include MATCHES "^#include (\"(playspace/)?[a-z_]+\\.h\"|<[a-z_]+>)")
      continue()
    endif()
    # What protoc makes of a layer's .proto file is under playspace/.
    if(LAYERS AND include MATCHES "^#include \"(playspace/)?(${LAYERS})/")
      continue()
    endif()
    if(HEADERS AND include MATCHES "^#include <(${HEADERS})")
      continue()
    endif()
    message(FATAL_ERROR "${file} may not have ${include}: see the CMakeLists.txt above it")
  endforeach()
endforeach()
