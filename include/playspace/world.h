// The simulation. The same scene and input give the same state, bit for bit, on every tick, on the
// builds that docs/determinism.md lists. A world belongs to one thread at a time, and separate
// worlds share nothing that changes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/cast.h"
#include "playspace/cost.h"
#include "playspace/drawing.h"
#include "playspace/input.h"
#include "playspace/result.h"
#include "playspace/scene.h"
#include "playspace/stream.h"

// Start of the generated includes, from src/simulation/*/views.proto.
#include "playspace/agents.h"
#include "playspace/event.h"
#include "playspace/game.h"
#include "playspace/item.h"
#include "playspace/panel.h"
#include "playspace/player.h"
#include "playspace/router.h"
#include "playspace/stack.h"
#include "playspace/story.h"
#include "playspace/volume.h"
// End of the generated includes.

namespace playspace {

// A world's whole state, with the input that it has not used yet. Immutable and cheap to copy.
class Snapshot {
 private:
  friend struct Internals;
  explicit Snapshot(std::shared_ptr<const struct SnapshotData> data);
  std::shared_ptr<const struct SnapshotData> data_;
};

// The last seconds of a world's input, with the state that they start from, as its flight recorder
// had them at one moment. Immutable, so any thread may save it.
class Flight {
 private:
  friend struct Internals;
  explicit Flight(std::shared_ptr<const struct FlightData> data);
  std::shared_ptr<const struct FlightData> data_;
};
using FlightRecording = Flight;

// One field that differs between two states or two scenes.
struct FieldDifference {
  std::string field{};  // Its path, such as "pawns[0].body.feet.y".
  // Its value on each side, as text, or "(absent)".
  std::string first{};
  std::string second{};
};

// The fields of the state in which two snapshots differ, by even one bit.
std::vector<FieldDifference> Diff(const Snapshot& first, const Snapshot& second);

// A running simulation of a scene. Push frames, submit commands, advance it, and read the result.
class World {
 public:
  // Makes a world that has run no tick. A recorder given here sees all that is needed to replay it.
  explicit World(const Scene& scene, std::shared_ptr<InputSink> recorder = nullptr);
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Queues a frame, at any rate. One that cannot be used is dropped, and raises input.dropped.
  void Push(const Frame& frame);
  // Queues a command for the next tick. A malformed one is an error here. One that does not fit the
  // state when its turn comes raises command.refused.
  Status Submit(const Command& command);
  // Submits an AddActor with `shape` in place of its own. The result and the recording are the
  // same, but the time that it takes does not grow with the shape.
  Status SubmitPrepared(const AddActor& command, const PreparedShape& shape);

  // Runs every tick that is due by `time_ns`, on the frames' clock, and returns how many.
  int AdvanceTo(std::int64_t time_ns);
  // Runs the next tick if it is due by `time_ns`, and returns whether it did.
  bool Tick(std::int64_t time_ns);
  // Runs one tick with these frames, whatever their times, in place of Push and AdvanceTo. Worlds
  // that are given the same commands and steps agree. A player with no frame keeps their last for
  // 0.25 s. It fails, and changes nothing, while frames from Push are waiting.
  Status Step(std::span<const Frame> frames);

  // The events of the last AdvanceTo, Tick or Step, in order. Valid until the next, or a Restore or
  // Load.
  std::span<const Event> events() const;
  // The last tick that ran. The first is 0, and before it this is -1.
  std::int64_t tick() const;
  // Seconds of simulation at that tick. A skipped gap in the input adds none.
  double time() const;
  // The length of one tick, in seconds.
  double tick_seconds() const;

  // The calls from here to DebugShapes read the state as of the last tick.

  // The numbers of the players who are in the world, sorted.
  std::vector<int> Players() const;
  // The player and their pawn, if they are in the world.
  std::optional<PlayerView> Player(int player) const;
  // The rows of the player's menu. Empty for a player who is not in the world.
  std::vector<MenuItem> Menu(int player) const;
  // Where the actor of that name is in the world, if there is one.
  std::optional<Transform> ActorPose(std::string_view name) const;
  // The names of the items, sorted.
  std::vector<std::string> Items() const;

  // Start of the generated queries, from src/simulation/*/views.proto.
  // The sentry of that name, if there is one. It answers before the first tick too, for an editor.
  std::optional<SentryView> Sentry(std::string_view name) const;
  // The drone of that name, if there is one. It answers before the first tick too.
  std::optional<DroneView> Drone(std::string_view name) const;
  // The game's value of that name. It is all zero if none has been set.
  ValueView Value(std::string_view name) const;
  // How the player's pawn is being moved, if they are in the world.
  std::optional<MovementView> Movement(int player) const;
  // The input of the last tick. There is none after a Restore or a Load, until the next. The
  // controls of a dead player, or of a hand that has lost tracking, are at rest.
  std::optional<ControlsView> Controls(int player, Side hand) const;
  // The item of that name, if there is one.
  std::optional<ItemView> Item(std::string_view name) const;
  // What the hand would take if its grip closed now, if anything. For highlighting.
  std::optional<GrabView> WouldGrab(int player, Side hand) const;
  // The player's holster of that name, if they are in the world and the scene has one.
  std::optional<StowPointView> Holster(int player, std::string_view name) const;
  // The snap zone of that name, unless the scene has none or its actor has been removed.
  std::optional<StowPointView> SnapZone(std::string_view name) const;
  // The joint of that name, if the scene has one.
  std::optional<JointView> Joint(std::string_view name) const;
  // The panel that the hand is on, if any.
  std::optional<PointerView> Pointer(int player, Side hand) const;
  // The button or the host's remote of that name, if there is one.
  std::optional<RemoteView> Remote(std::string_view name) const;
  // The target's function of that name, if there is one.
  std::optional<FunctionView> Function(std::string_view target, std::string_view name) const;
  // The item's supports, load and crush. This and the others have no answer for an unknown item,
  // or in a scene where nothing has a socket or crushes.
  std::optional<BoxView> Box(std::string_view item) const;
  // The item's mesh as it is dented now, if its kind crushes.
  std::optional<CrushMesh> BoxMesh(std::string_view item) const;
  // Where a held box would snap if it were let go now, if anywhere.
  std::optional<SnapPreview> WouldSnap(std::string_view item) const;
  // The stack on top of the item, such as a pallet.
  std::optional<StackSummary> Stack(std::string_view item) const;
  // The stack that a held box would join, with the box in it: where it would snap, or else level
  // and up to 0.5 m straight down. No answer if it would rest on no item.
  std::optional<StackSummary> WouldStack(std::string_view item) const;
  // The line that is being spoken, if any.
  std::optional<LineView> Line() const;
  // The player's climb. Its mode says so if they are on no rope, or are not in the world.
  RopeView Rope(int player) const;
  // The player's state and stats, if they are in the world and the scene has actions.
  std::optional<ActionsView> Actions(int player) const;
  // The time of day, if the scene has a day.
  std::optional<DayView> Day() const;
  // The volume of that name, unless the scene has none or its actor has been removed.
  std::optional<VolumeView> Volume(std::string_view name) const;
  // End of the generated queries.

  // The value of one of the settings of the scene's rules. For any other name it is 0, and rules
  // that ask for it fail.
  double RuleSetting(std::string_view name) const;

  // The world as plain shapes, for debug drawing.
  std::vector<DebugShape> DebugShapes(Drawn which = Drawn::kAll) const;

  // These are for drawing at any display rate: advance to the display time, on the frames' clock,
  // and then ask for that time. The head, the hands and what they carry follow the frames with no
  // delay. The rest is one tick late, interpolated between its last two poses. A snap turn, a
  // teleport and a PutItem are never interpolated. Each is empty if there is no such thing.
  std::optional<PlayerView> PlayerAt(int player, std::int64_t display_ns) const;
  std::optional<ItemView> ItemAt(std::string_view name, std::int64_t display_ns) const;
  std::optional<Transform> ActorPoseAt(std::string_view name, std::int64_t display_ns) const;

  // The first thing in the probe's way as of the last tick, if any. A malformed probe is an error.
  Result<std::optional<ProbeHit>> Cast(const Probe& probe) const;

  // Starts timing each system afresh or, with an empty clock, stops. It changes no result.
  void MeasureCosts(Clock clock);
  // What each system costs. Empty until a tick has been measured.
  std::vector<SystemCost> Costs() const;

  // A hash of the state after the last tick. Input that has not been used yet is no part of it.
  std::uint64_t Hash() const;
  // Copies the state, for Restore or Diff.
  Snapshot TakeSnapshot() const;
  // Replaces the state. Fails for a snapshot of another scene. A world that is being recorded can
  // only go back along its own past, as far as Confirm allows.
  Status Restore(const Snapshot& snapshot);
  // For a world that rolls back: says that it will never go back to before the end of that tick.
  // From the first call on, which may be for tick -1, its recorder gets only confirmed input, and a
  // rollback takes input back from the flight recorder.
  void Confirm(std::int64_t last_tick);
  // Writes the state to a file that later releases read too. It appears whole or not at all.
  Status Save(const std::filesystem::path& file) const;
  // Replaces the state with a file's, which is checked in full. The scene may have been tuned
  // since. It fails for any other scene, for a damaged file and in a world that is being recorded,
  // and then changes nothing. After a load, frames may come on any clock.
  Status Load(const std::filesystem::path& file);
  // The same two for memory or a host's stream. After a failure, discard what the sink has got.
  Status SaveTo(const Sink& sink) const;
  Status LoadFrom(const Source& source);

  // Makes the flight recorder keep the last seconds of input, up to an hour, and the state that
  // they start from. At 0 it is off.
  void KeepFlight(double seconds = 60);
  // Copies what the flight recorder has now. SaveFlight makes a case of it.
  Flight TakeFlight() const;

  // A sentence for each invariant that the last tick broke, and one if the rules failed after it.
  // Call it after every Tick, or not at all.
  std::vector<std::string> CheckInvariants();

 private:
  friend struct Internals;
  std::unique_ptr<class Simulation> simulation_;
  std::unique_ptr<class InputLog> log_;
  std::unique_ptr<class RuleRunner> rules_;  // Null if the scene has none.
  bool after_mark_ = false;                  // The last input was a FromRules.
};

}  // namespace playspace
