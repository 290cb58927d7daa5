#include "io/recording/carried_scene.h"

#include <limits>

#include "io/chunks/frame_packing.h"
#include "io/schema/parse_chunk.h"
#include "playspace/io/schema/recording.pb.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::size_t kScenePieceBytes = 16U << 20U;
constexpr std::size_t kMaxCarriedBytes = std::numeric_limits<int>::max();  // Protobuf's own limit.

using Doubles = google::protobuf::RepeatedField<double>;

void AppendPoint(const Vector3& point, Doubles& numbers) {
  for (const double part : {point.x, point.y, point.z}) numbers.Add(part);
}

std::vector<Vector3> PointsIn(const Doubles& numbers) {
  std::vector<Vector3> points;
  for (int i = 0; i + 2 < numbers.size(); i += 3)
    points.push_back({numbers[i], numbers[i + 1], numbers[i + 2]});
  return points;
}

schema::CarriedScene PackScene(const SceneSource& source) {
  schema::CarriedScene message;
  message.set_text(source.text);
  for (const std::string& setting : source.options.settings) message.add_settings(setting);
  const int revision = source.options.default_revision;
  message.set_default_revision(revision != 0 ? revision : kBehaviourRevision);
  if (source.options.spawn) AppendPoint(*source.options.spawn, *message.mutable_spawn());
  for (const auto& [name, mesh] : source.meshes) {
    schema::CarriedScene::Mesh& packed = *message.add_meshes();
    packed.set_name(name);
    for (const Vector3& vertex : mesh.shape.vertices)
      AppendPoint(vertex, *packed.mutable_vertices());
    packed.mutable_indices()->Add(mesh.shape.indices.begin(), mesh.shape.indices.end());
    packed.mutable_climbable()->assign(mesh.climbable.begin(), mesh.climbable.end());
    for (const auto& [path, first_triangle] : mesh.parts) {
      schema::CarriedScene::Part& part = *packed.add_parts();
      part.set_path(path);
      part.set_first_triangle(first_triangle);
    }
  }
  return message;
}

SceneSource UnpackScene(const schema::CarriedScene& message) {
  SceneSource source{message.text()};
  source.options.settings.assign(message.settings().begin(), message.settings().end());
  source.options.default_revision = std::clamp(message.default_revision(), 1, kBehaviourRevision);
  for (const Vector3& spawn : PointsIn(message.spawn())) source.options.spawn = spawn;
  for (const schema::CarriedScene::Mesh& packed : message.meshes()) {
    MeshFile& mesh = source.meshes[packed.name()];
    mesh.shape.vertices = PointsIn(packed.vertices());
    mesh.shape.indices.assign(packed.indices().begin(), packed.indices().end());
    mesh.climbable.assign(packed.climbable().begin(), packed.climbable().end());
    mesh.climbable.resize(mesh.shape.indices.size() / 3);
    for (const schema::CarriedScene::Part& part : packed.parts())
      mesh.parts.push_back({part.path(), part.first_triangle()});
  }
  return source;
}

Result<std::string> JoinScenePieces(const Source& file) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kRecordingFormat));
  std::string bytes;
  std::uint32_t pieces = 0;
  for (schema::RecordingChunk chunk; bytes.size() <= kMaxCarriedBytes;) {
    PS_ASSIGN(const bool more, chunks.Next());
    if (!more) break;
    if (chunks.index() == 0) continue;
    PS_TRY(ParseChunk(chunks, chunk));
    if (!chunk.has_scene_piece() || chunks.index() != ++pieces) break;
    // All pieces but the last have the same size, so the first one gives a bound on the total.
    const std::uint64_t whole_pieces = std::max(chunk.scene_pieces(), 1U) - 1;
    if (whole_pieces * chunk.scene_piece().size() > kMaxCarriedBytes)
      return FileError(file, "its scene is over the limit of 2 GiB");
    bytes += chunk.scene_piece();
    if (pieces == chunk.scene_pieces()) return bytes;
  }
  if (!chunks.losses().empty()) return Error{chunks.losses()[0] + "; no scene can be read from it"};
  return FileError(file, "is a recording that carries no scene; give a scene before it");
}

}  // namespace

void WriteCarriedScene(const SceneSource& source, ChunkWriter& chunks) {
  const schema::CarriedScene message = PackScene(source);
  if (message.ByteSizeLong() > kMaxCarriedBytes)
    return chunks.file().Fail("the scene is over the limit of 2 GiB");
  const std::string bytes = message.SerializeAsString();
  schema::RecordingChunk chunk;
  chunk.set_frames(PackFrames({}));  // So that any release reads it as a chunk with no input.
  chunk.set_scene_pieces(static_cast<std::uint32_t>((bytes.size() - 1) / kScenePieceBytes + 1));
  for (std::size_t at = 0; at < bytes.size(); at += kScenePieceBytes) {
    // Waits for the disk, since a large scene would overflow the write queue. No frame is held up,
    // because none has been written yet.
    if (at > 0) chunks.file().Drain();
    chunk.set_scene_piece(bytes.substr(at, kScenePieceBytes));
    chunks.Write(chunk);
  }
}

Result<std::optional<SceneSource>> ReadCarriedScene(const Source& file, const SceneOptions& more) {
  // For any other kind of file, that file's own reader gives the better error message.
  const Result<bool> recording = HasFormat(file, kRecordingFormat);
  if (!recording || !*recording) return {std::nullopt};
  PS_ASSIGN(const std::string bytes, JoinScenePieces(file));
  schema::CarriedScene message;
  if (!message.ParseFromString(bytes)) return FileError(file, "its scene does not unpack");
  SceneSource source = UnpackScene(message);
  SceneOptions& options = source.options;
  options.settings.insert(options.settings.end(), more.settings.begin(), more.settings.end());
  if (more.spawn) options.spawn = more.spawn;
  return {std::move(source)};
}

}  // namespace playspace
