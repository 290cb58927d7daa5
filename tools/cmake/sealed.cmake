# playspace::sealed: the library with its dependencies inside and hidden, for a host that has its
# own Bullet, protobuf or Abseil. What it cannot be made without is named in a warning.
set(lacking "")
if(NOT CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
  list(APPEND lacking "a system whose object files are ELF")
endif()
if(PLAYSPACE_SYSTEM_BULLET)
  list(APPEND lacking "Bullet's source")
endif()
if(CMAKE_INTERPROCEDURAL_OPTIMIZATION OR CMAKE_CXX_FLAGS MATCHES "-flto")
  list(APPEND lacking "a build without link-time optimisation")
endif()
set(archives "")
foreach(name IN ITEMS absl_strings protobuf pugixml z zstd)
  find_library(PLAYSPACE_STATIC_${name} lib${name}.a)
  mark_as_advanced(PLAYSPACE_STATIC_${name})
  list(APPEND archives ${PLAYSPACE_STATIC_${name}})
  if(NOT PLAYSPACE_STATIC_${name})
    list(APPEND lacking lib${name}.a)
  endif()
endforeach()
if(lacking)
  list(JOIN lacking ", " lacking)
  message(WARNING "There will be no sealed archive, which needs ${lacking}. "
    "PLAYSPACE_SEALED=OFF silences this.")
  return()
endif()

# Abseil is many small archives, of which the linker takes what it needs.
cmake_path(GET PLAYSPACE_STATIC_absl_strings PARENT_PATH absl_folder)
file(GLOB absl_archives ${absl_folder}/libabsl_*.a)

# TinyGLTF is packaged with no static library, but all of it is in its header.
file(CONFIGURE OUTPUT tinygltf.cc CONTENT "#define TINYGLTF_IMPLEMENTATION\n#include <tiny_gltf.h>\n")
add_library(playspace_tinygltf STATIC ${CMAKE_CURRENT_BINARY_DIR}/tinygltf.cc)
target_link_libraries(playspace_tinygltf PRIVATE
  playspace_arithmetic nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF)
target_compile_options(playspace_tinygltf PRIVATE -w -O1) # More takes long and gains little.
# Images are never decoded, so their codec can stay out.
foreach(target IN ITEMS playspace_tinygltf playspace_import)
  target_compile_definitions(${target} PRIVATE TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
endforeach()

set(object ${CMAKE_CURRENT_BINARY_DIR}/playspace_sealed.o)
set(script ${CMAKE_CURRENT_LIST_DIR}/seal_object.cmake)
add_custom_command(OUTPUT ${object}
  COMMAND ${CMAKE_COMMAND} -DOUTPUT=${object} -DLIBRARY=$<TARGET_FILE:playspace>
    "-DDEPENDENCIES=$<TARGET_FILE:playspace_tinygltf>;${archives};${absl_archives}"
    -DLINKER=${CMAKE_LINKER} -DNM=${CMAKE_NM} -DOBJCOPY=${CMAKE_OBJCOPY} -P ${script}
  DEPENDS playspace playspace_tinygltf ${archives} ${script}
  COMMENT "Sealing the library"
  VERBATIM)

add_library(playspace_sealed STATIC ${object})
add_library(playspace::sealed ALIAS playspace_sealed)
set_target_properties(playspace_sealed PROPERTIES LINKER_LANGUAGE CXX EXPORT_NAME sealed)
target_include_directories(playspace_sealed PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(playspace_sealed PUBLIC cxx_std_20)
target_link_libraries(playspace_sealed PRIVATE Threads::Threads)
