# What a shipped game reads and writes.
set(strings absl::strings absl::str_format)

playspace_protos(io/schema/*.proto simulation/*/spec.proto)
playspace_layer(files USES simulation/reflect
  LIBRARIES ${strings} nlohmann_json::nlohmann_json playspace_utfcpp Threads::Threads
  HEADERS absl/ nlohmann/ utf8.h unistd.h io.h process.h)
playspace_layer(chunks USES files simulation/input LIBRARIES ${PLAYSPACE_ZSTD} HEADERS zstd.h)
playspace_layer(schema USES chunks protos LIBRARIES protobuf::libprotobuf HEADERS google/protobuf/)
playspace_layer(mesh USES files
  LIBRARIES ${strings} nlohmann_json::nlohmann_json playspace_tinygltf playspace_meshopt
    playspace_draco_headers ${PLAYSPACE_DRACO}
  HEADERS absl/ draco/ meshoptimizer.h nlohmann/ tiny_gltf.h)
# TinyGLTF is compiled as a packaged library would be, without our warnings, assertions and
# sanitizers. Optimising it for speed takes long and gains little.
set_source_files_properties(mesh/tinygltf.cc PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON COMPILE_DEFINITIONS NDEBUG
  COMPILE_OPTIONS "$<IF:$<BOOL:${MSVC}>,/w,-w;-Os;-fno-sanitize=all;-U_GLIBCXX_ASSERTIONS>")
playspace_layer(scene USES simulation/world schema mesh
  LIBRARIES ${strings} nlohmann_json::nlohmann_json HEADERS absl/ nlohmann/ google/protobuf/)
playspace_layer(recording USES scene)
playspace_layer(save USES scene HEADERS google/protobuf/)
playspace_layer(network USES recording save)
