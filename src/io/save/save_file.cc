#include "io/save/save_file.h"

#include <fmt/format.h>

#include "io/save/saved_values.h"
#include "io/scene/item_kinds.h"
#include "io/schema/message_fields.h"
#include "io/schema/parse_chunk.h"
#include "playspace/io/schema/recording.pb.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/reflect/visit_all.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// Reads the next chunk or, for a null message, expects the end. Any loss is an error, because a
// partial save is useless, unlike a partial recording.
Status ReadWholeChunk(ChunkReader& chunks, google::protobuf::Message* message) {
  PS_ASSIGN(const bool found, chunks.Next());
  if (!chunks.losses().empty() || found != (message != nullptr)) {
    return FileError(chunks.path(),
                     "is a damaged save: it was cut short, or some of its bytes have changed");
  }
  return found ? ParseChunk(chunks, *message) : Status();
}

Result<std::shared_ptr<const Mesh>> ReadAddedMesh(ChunkReader& chunks) {
  schema::Shape message;
  PS_TRY(ReadWholeChunk(chunks, &message));
  Shape shape;
  FromMessage(message, shape);
  const Status valid = CheckShape(shape, kMaxCommandTriangles);
  if (!valid) return FileError(chunks.path(), "is a damaged save: " + valid.error().message);
  return std::make_shared<const Mesh>(shape);
}

// A newer release may have had fields for kinds of item that this one lacks.
Status CheckSavedKinds(const State& state, const Pending& pending) {
  for (const std::string& text : std::get<ItemsState>(state.systems).added_kinds)
    PS_TRY(CheckKindsText(text));
  for (const Command& command : pending.commands) {
    if (const auto* add = std::get_if<AddItemKinds>(&command)) PS_TRY(CheckKindsText(add->text));
  }
  return {};
}

Status WriteSaveTo(OutputFile output, const SnapshotData& snapshot, const SceneIdentity& scene) {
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

// On another clock, a move that is still waiting for its time would happen at any moment.
void LeaveTheClock(Pending& pending) {
  pending.timeline.resuming = true;
  pending.tracks.clear();
  std::erase_if(pending.commands, [](const Command& command) {
    const auto* move = std::get_if<MoveActor>(&command);
    return move != nullptr && move->time_ns;
  });
}

// Release 0.1 gave an added actor the next slot after the scene's.
void RenumberAddedActors(std::size_t scene_actors, State& state, Pending& pending) {
  const auto first = static_cast<std::int32_t>(scene_actors);
  const auto renumber = [&](ActorId& id) {
    if (id.slot >= first && !id.is_added()) id.slot += ActorId::kFirstAdded - first;
  };
  VisitAll<ActorId>(state, renumber);
  VisitAll<ActorId>(pending.tracks, renumber);
}

}  // namespace

Status WriteSave(const Path& file, const SnapshotData& snapshot, const SceneIdentity& scene) {
  PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
  return WriteSaveTo(std::move(output), snapshot, scene);
}

Result<SavedGame> ReadSave(const Source& file, bool resuming, std::size_t scene_actors) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kSaveFormat));
  schema::SaveHeader header;
  schema::SavedWorld world;
  PS_TRY(ReadWholeChunk(chunks, &header));
  if (header.behaviour_revision() > kBehaviourRevision) {
    return FileError(
        file, fmt::format("is a save from a newer Playspace, of behaviour revision {}; this is {}",
                          header.behaviour_revision(), kBehaviourRevision));
  }
  PS_TRY(ReadWholeChunk(chunks, &world));
  State state;
  Pending pending;
  ValueLoader loader(world);
  loader.Load(world.state(), state);
  loader.Load(world.pending(), pending);
  if (!loader.unknown().empty()) {
    return FileError(
        file,
        fmt::format("is a save from a newer Playspace: it has {}, which this release does not know",
                    loader.unknown()));
  }
  if (const Status kinds = CheckSavedKinds(state, pending); !kinds)
    return FileError(file, "has kinds of item that cannot be read: " + kinds.error().message);
  SavedGame game{{header.scene_content(), header.scene_layout()}};
  game.revision = static_cast<int>(header.behaviour_revision());
  for (const ActorChange& change : state.actors) {
    game.snapshot.meshes.emplace_back();
    if (change.shape.empty()) continue;
    PS_ASSIGN(game.snapshot.meshes.back(), ReadAddedMesh(chunks));
  }
  PS_TRY(ReadWholeChunk(chunks, nullptr));

  RenumberAddedActors(scene_actors, state, pending);
  if (resuming) LeaveTheClock(pending);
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

Status World::SaveTo(const Sink& sink) const {
  const DefaultFloatEnvironment environment;
  return WriteSaveTo(OutputFile::CreateOn(sink, "the save"), simulation_->Save(),
                     simulation_->config().identity);
}

Status World::Load(const Path& file) { return LoadFrom(file); }

Status World::LoadFrom(const Source& source) {
  const DefaultFloatEnvironment environment;
  const Config& config = simulation_->config();
  PS_ASSIGN(SavedGame game, ReadSave(source, true, config.level.actors.size()));
  if (game.scene.content != config.identity.content) {
    return FileError(source, fmt::format("is a save for another scene{}",
                                         game.scene.layout == config.identity.layout
                                             ? ", or for this one before a setting was changed"
                                             : ""));
  }
  game.snapshot.scene_hash = config.hash;
  const Status restored = Restore(Internals::MakeSnapshot(std::move(game.snapshot)));
  return restored ? restored : FileError(source, restored.error().message);
}

}  // namespace playspace
