# playspace_meshopt: meshoptimizer's decoders, from source where there is one, since Debian has no
# static library of it to seal.
if(NOT PLAYSPACE_MESHOPT_SOURCE AND EXISTS ${PROJECT_SOURCE_DIR}/build/deps/meshoptimizer/src)
  set(PLAYSPACE_MESHOPT_SOURCE ${PROJECT_SOURCE_DIR}/build/deps/meshoptimizer) # From tools/dev.
endif()
add_library(playspace_meshopt INTERFACE)

if(NOT PLAYSPACE_MESHOPT_SOURCE)
  find_path(PLAYSPACE_MESHOPT_DIR meshoptimizer.h REQUIRED)
  find_library(PLAYSPACE_MESHOPT_LIBRARY meshoptimizer REQUIRED)
  target_include_directories(playspace_meshopt SYSTEM INTERFACE ${PLAYSPACE_MESHOPT_DIR})
  set(PLAYSPACE_SYSTEM_MESHOPT ${PLAYSPACE_MESHOPT_LIBRARY})
  return()
endif()

set(src ${PLAYSPACE_MESHOPT_SOURCE}/src)
target_include_directories(playspace_meshopt SYSTEM INTERFACE ${src})
# Under other names, so that a host can link its own meshoptimizer too.
set(sources ${src}/indexcodec.cpp ${src}/vertexcodec.cpp ${src}/vertexfilter.cpp)
file(READ ${src}/meshoptimizer.h header)
string(REGEX MATCHALL "meshopt_(en|de)code[A-Za-z]+" functions "${header}")
list(REMOVE_DUPLICATES functions)
list(TRANSFORM functions REPLACE ".+" "\\0=playspace_\\0")
target_compile_definitions(playspace_meshopt INTERFACE ${functions} meshopt=PlayspaceMeshopt)

add_library(playspace_meshopt_objects OBJECT ${sources})
target_link_libraries(playspace_meshopt_objects PRIVATE playspace_meshopt playspace_arithmetic)
target_compile_definitions(playspace_meshopt_objects PRIVATE MESHOPTIMIZER_NO_SIMD NDEBUG)
target_compile_options(playspace_meshopt_objects PRIVATE "$<IF:$<BOOL:${MSVC}>,/w,-w;-Os>")
set(PLAYSPACE_MESHOPT_OBJECTS $<TARGET_OBJECTS:playspace_meshopt_objects>)
