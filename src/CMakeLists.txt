# What the layers, the tools and the tests share. None of it reaches a host.
add_library(playspace_internal INTERFACE)
target_include_directories(playspace_internal INTERFACE . ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(playspace_internal INTERFACE playspace_flags playspace_eigen)

playspace_layer(math HEADERS Eigen/)
playspace_layer(core USES math LIBRARIES playspace_xxhash Threads::Threads
  HEADERS xxhash.h unistd.h io.h process.h xmmintrin.h)
playspace_layer(physics USES core LIBRARIES playspace_bullet HEADERS Bullet LinearMath/ math.h)
playspace_layer(pawn USES physics)
playspace_layer(items USES pawn)
playspace_layer(router USES items)
playspace_layer(stacking USES items)
playspace_layer(agents USES items)
playspace_layer(story USES router)
playspace_layer(world USES stacking agents story)

if(NOT PLAYSPACE_SIMULATION_ONLY)
  add_subdirectory(schema)
  set(PLAYSPACE_OBJECTS ${PLAYSPACE_OBJECTS} $<TARGET_OBJECTS:playspace_schema>)
  set(strings absl::strings absl::str_format)
  playspace_layer(import USES core
    LIBRARIES ${strings} nlohmann_json::nlohmann_json TinyGLTF::TinyGLTF
    HEADERS absl/ nlohmann/ tiny_gltf.h)
  playspace_layer(scene USES world schema import
    LIBRARIES ${strings} nlohmann_json::nlohmann_json protobuf::libprotobuf
    HEADERS absl/ nlohmann/ google/protobuf/)
  playspace_layer(explore USES world)
  playspace_layer(report USES world LIBRARIES ${strings} nlohmann_json::nlohmann_json ZLIB::ZLIB
    HEADERS absl/ nlohmann/ zlib.h)
  playspace_embed(playspace_report EmbeddedPage ${CMAKE_CURRENT_SOURCE_DIR}/report/page.html)
  playspace_embed(playspace_report EmbeddedThreeJs ${PLAYSPACE_THREE_JS})
  playspace_layer(replay USES scene explore report
    LIBRARIES ${strings} nlohmann_json::nlohmann_json pugixml::pugixml ${PLAYSPACE_ZSTD}
    HEADERS absl/ nlohmann/ google/protobuf/ pugixml.hpp zstd.h)
  include(${PROJECT_SOURCE_DIR}/tools/cmake/capi.cmake)
endif()

include(${PROJECT_SOURCE_DIR}/tools/cmake/library.cmake)
