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

Status WriteSaveOn(OutputFile output, const SnapshotData& snapshot) {
  State state;
  Pending pending;
  FlatReader flat(snapshot.bytes);
  flat.Read(state);
  flat.Read(pending);
  schema::SaveHeader header;
  header.set_behaviour_revision(kBehaviourRevision);
  header.set_scene_content(snapshot.scene.content);
  header.set_scene_layout(snapshot.scene.layout);
  header.set_scene_structure(snapshot.scene.structure);
  header.set_scene_hash(snapshot.scene_hash);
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

Status WriteSave(const Path& file, const SnapshotData& snapshot) {
  PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
  return WriteSaveOn(std::move(output), snapshot);
}

Status WriteSaveTo(const Sink& sink, const SnapshotData& snapshot) {
  return WriteSaveOn(OutputFile::CreateOn(sink, "the save"), snapshot);
}

Result<SavedGame> ReadSave(const Source& file) {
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
  SavedGame game{{header.scene_content(), header.scene_layout(), header.scene_structure()},
                 header.scene_hash(),
                 static_cast<int>(header.behaviour_revision())};
  ValueLoader loader(world);
  loader.Load(world.state(), game.state);
  loader.Load(world.pending(), game.pending);
  if (!loader.unknown().empty()) {
    return FileError(
        file,
        fmt::format("is a save from a newer Playspace: it has {}, which this release does not know",
                    loader.unknown()));
  }
  if (const Status kinds = CheckSavedKinds(game.state, game.pending); !kinds)
    return FileError(file, "has kinds of item that cannot be read: " + kinds.error().message);
  for (const ActorChange& change : game.state.actors) {
    game.meshes.emplace_back();
    if (change.shape.empty()) continue;
    PS_ASSIGN(game.meshes.back(), ReadAddedMesh(chunks));
  }
  PS_TRY(ReadWholeChunk(chunks, nullptr));
  return game;
}

Result<SnapshotData> CheckedSnapshot(SavedGame game, const std::shared_ptr<const Config>& config,
                                     const Source& file) {
  if (game.scene_hash == 0)
    RenumberAddedActors(config->level.actors.size(), game.state, game.pending);
  const auto scratch = std::make_unique<Simulation>(config);
  const Status valid = scratch->Adopt(std::move(game.state), std::move(game.pending), game.meshes);
  if (!valid) return FileError(file, "has a state that is not possible: " + valid.error().message);
  if (game.scene.layout != config->identity.layout) {
    scratch->Retune();
  } else if (game.scene.content != config->identity.content) {
    scratch->system<Pawns>().Refit();
  }
  return scratch->Save();
}

Status World::Save(const Path& file) const {
  const DefaultFloatEnvironment environment;
  return WriteSave(file, simulation_->Save());
}

Status World::SaveTo(const Sink& sink) const {
  const DefaultFloatEnvironment environment;
  return WriteSaveTo(sink, simulation_->Save());
}

Status World::Load(const Path& file) { return LoadFrom(file); }

Status World::LoadFrom(const Source& source) {
  const DefaultFloatEnvironment environment;
  const SceneIdentity& scene = simulation_->config().identity;
  PS_ASSIGN(SavedGame game, ReadSave(source));
  if (game.scene.layout != scene.layout && game.scene.structure != scene.structure) {
    return FileError(source,
                     "is a save for another scene, or for this one before an edit that is more "
                     "than tuning: to its things, their names, the level's shape or the tick rate");
  }
  LeaveTheClock(game.pending);
  PS_ASSIGN(SnapshotData snapshot,
            CheckedSnapshot(std::move(game), simulation_->shared_config(), source));
  const Status restored = Restore(Internals::MakeSnapshot(std::move(snapshot)));
  return restored ? restored : FileError(source, restored.error().message);
}

}  // namespace playspace
