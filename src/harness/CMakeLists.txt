# What only a developer or a build server runs. A linker takes a layer whole or not at all, and the C
# library has to leave out `report` and `run`, so nothing that it calls may stand in those two.
set(strings absl::strings absl::str_format)
set(json nlohmann_json::nlohmann_json)

playspace_protos(harness/schema/*.proto)
playspace_layer(import USES io/recording protos LIBRARIES ${strings} ${json} HEADERS absl/ nlohmann/)
# The readers of frames link apart from these, and so without protobuf: it refuses a second copy of a
# schema in one process, and the tests' OpenXR runtime reads frames inside a host.
file(GLOB readers import/*.cc)
set_source_files_properties(${readers} PROPERTIES UNITY_GROUP readers)
set_source_files_properties(import/convert.cc import/load_mapping.cc import/open_recording.cc
  PROPERTIES UNITY_GROUP recordings)
set_target_properties(playspace_harness_import PROPERTIES UNITY_BUILD_MODE GROUP)
playspace_layer(script USES io/recording)
playspace_layer(explore USES import LIBRARIES Threads::Threads)
playspace_layer(compare USES io/recording io/save protos LIBRARIES ${strings} ${json}
  HEADERS absl/ nlohmann/)
playspace_layer(cases USES explore compare LIBRARIES ${strings}
  HEADERS absl/ google/protobuf/)
playspace_layer(bench USES cases LIBRARIES ${strings} ${json} HEADERS absl/ nlohmann/)
playspace_layer(report USES cases LIBRARIES ${strings} ${json} ZLIB::ZLIB
  HEADERS absl/ nlohmann/ zlib.h)
playspace_embed(playspace_harness_report EmbeddedPage ${CMAKE_CURRENT_SOURCE_DIR}/report/page.html)
playspace_embed(playspace_harness_report EmbeddedThreeJs ${PLAYSPACE_THREE_JS})
playspace_layer(run USES report LIBRARIES ${strings} ${json} pugixml::pugixml
  HEADERS absl/ pugixml.hpp)
