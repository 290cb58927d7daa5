#include "replay/save_file.h"

#include "core/concat.h"
#include "core/platform.h"
#include "core/try.h"
#include "playspace/schema/recording.pb.h"
#include "replay/saved_values.h"
#include "scene/message_fields.h"
#include "world/internals.h"

namespace playspace {
namespace {

// Unlike a recording, a save is of no use in part.
Status ReadWholeChunk(ChunkReader& chunks, google::protobuf::Message* message) {
  PS_ASSIGN(const bool found, chunks.Next());
  if (!chunks.losses().empty() || found != (message != nullptr)) {
    return FileError(chunks.path(),
                     "is a damaged save: it was cut short, or some of its bytes have changed");
  }
  return found ? chunks.Parse(*message) : Status();
}

Result<std::shared_ptr<const Mesh>> ReadAddedMesh(ChunkReader& chunks) {
  schema::Shape message;
  PS_TRY(ReadWholeChunk(chunks, &message));
  Shape shape;
  FromMessage(message, shape);
  const Status sound = CheckShape(shape, kMaxCommandTriangles);
  if (!sound) return FileError(chunks.path(), "is a damaged save: " + sound.error().message);
  return std::make_shared<const Mesh>(shape);
}

}  // namespace

Status WriteSave(const Path& file, const SnapshotData& snapshot, const SceneIdentity& scene) {
  State state;
  Pending pending;
  FlatReader flat(snapshot.bytes);
  flat.Read(state);
  flat.Read(pending);
  schema::SaveHeader header;
  header.set_behaviour_revision(kBehaviourRevision);
  header.set_scene_content(scene.content);
  header.set_scene_layout(scene.layout);
  schema::SavedWorld world;
  ValueSaver saver(world);
  saver.Save(state, *world.mutable_state());
  saver.Save(pending, *world.mutable_pending());

  PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
  ChunkWriter chunks(std::move(output), kSaveFormat);
  chunks.Write(header);
  chunks.Write(world);
  for (const std::shared_ptr<const Mesh>& mesh : snapshot.meshes) {
    if (!mesh) continue;
    schema::Shape shape;
    ToMessage(mesh->ToShape(), shape);
    chunks.Write(shape);
  }
  return chunks.Close();
}

Result<SavedGame> ReadSave(const Path& file, bool resuming) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kSaveFormat));
  schema::SaveHeader header;
  schema::SavedWorld world;
  PS_TRY(ReadWholeChunk(chunks, &header));
  if (header.behaviour_revision() > kBehaviourRevision) {
    return FileError(file, Concat("is a save from a newer Playspace, of behaviour revision ",
                                  header.behaviour_revision(), "; this is ", kBehaviourRevision));
  }
  PS_TRY(ReadWholeChunk(chunks, &world));
  State state;
  Pending pending;
  ValueLoader loader(world);
  loader.Load(world.state(), state);
  loader.Load(world.pending(), pending);
  if (!loader.unknown().empty()) {
    return FileError(file, Concat("is a save from a newer Playspace: it has ", loader.unknown(),
                                  ", which this release does not know"));
  }
  SavedGame game{{header.scene_content(), header.scene_layout()}};
  for (const ActorChange& change : state.actors) {
    game.snapshot.meshes.emplace_back();
    if (change.shape.empty()) continue;
    PS_ASSIGN(game.snapshot.meshes.back(), ReadAddedMesh(chunks));
  }
  PS_TRY(ReadWholeChunk(chunks, nullptr));

  pending.timeline.resuming |= resuming;
  FlatWriter flat;
  flat.Write(state);
  flat.Write(pending);
  game.snapshot.bytes = flat.bytes();
  return game;
}

Status World::Save(const Path& file) const {
  const DefaultFloatEnvironment environment;
  return WriteSave(file, simulation_->Save(), simulation_->config().identity);
}

Status World::Load(const Path& file) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(SavedGame game, ReadSave(file, true));
  const Config& config = simulation_->config();
  if (game.scene.content != config.identity.content) {
    return FileError(file, Concat("is a save for another scene",
                                  game.scene.layout == config.identity.layout
                                      ? ", or for this one before a setting was changed"
                                      : ""));
  }
  game.snapshot.scene_hash = config.hash;
  const Status restored = Restore(Internals::MakeSnapshot(std::move(game.snapshot)));
  return restored ? restored : FileError(file, restored.error().message);
}

}  // namespace playspace
