# playspace::sealed: the library with its dependencies inside and hidden, for a host that has its
# own Bullet, protobuf or Abseil. If something that it needs is missing, a warning says what.
set(lacking "")
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  list(APPEND lacking "a system whose object files are ELF")
endif()
if(PLAYSPACE_SYSTEM_BULLET)
  list(APPEND lacking "Bullet's source")
endif()
if(PLAYSPACE_SYSTEM_MESHOPT)
  list(APPEND lacking "meshoptimizer's source")
endif()
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_CXX_FLAGS MATCHES "-flto")
  list(APPEND lacking "a build without link-time optimisation")
endif()
if(PLAYSPACE_FROM_SOURCE)
  list(TRANSFORM PLAYSPACE_DEPENDENCY_ARCHIVES REPLACE ".+" "$<TARGET_FILE:\\0>"
    OUTPUT_VARIABLE archives)
else()
  set(archives "")
  foreach(name IN ITEMS absl_strings draco protobuf pugixml z zstd)
    find_library(PLAYSPACE_STATIC_${name} lib${name}.a)
    mark_as_advanced(PLAYSPACE_STATIC_${name})
    list(APPEND archives ${PLAYSPACE_STATIC_${name}})
    if(NOT PLAYSPACE_STATIC_${name})
      list(APPEND lacking lib${name}.a)
    endif()
  endforeach()
  # Abseil is many small archives, of which the linker takes what it needs.
  cmake_path(GET PLAYSPACE_STATIC_absl_strings PARENT_PATH absl_folder)
  file(GLOB absl_archives ${absl_folder}/libabsl_*.a)
  list(APPEND archives ${absl_archives})
endif()
if(lacking)
  list(JOIN lacking ", " lacking)
  message(WARNING "There will be no sealed archive, which needs ${lacking}. "
    "PLAYSPACE_SEALED=OFF silences this.")
  return()
endif()

set(object ${CMAKE_CURRENT_BINARY_DIR}/playspace_sealed.o)
set(script ${CMAKE_CURRENT_LIST_DIR}/seal_object.cmake)
add_custom_command(OUTPUT ${object}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${object} -DLIBRARY=$<TARGET_FILE:playspace>
    "-DDEPENDENCIES=${archives}"
    -DLINKER=${CMAKE_LINKER} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} -P ${script}
  DEPENDS playspace ${archives} ${script}
  COMMENT "Sealing the library"
  VERBATIM)

add_library(playspace_sealed STATIC ${object})
add_library(playspace::sealed ALIAS playspace_sealed)
set_target_properties(playspace_sealed PROPERTIES LINKER_LANGUAGE CXX EXPORT_NAME sealed)
target_include_directories(playspace_sealed PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(playspace_sealed PUBLIC cxx_std_20)
target_link_libraries(playspace_sealed PRIVATE Threads::Threads)
