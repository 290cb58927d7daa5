// The simulation. The same scene and input give the same state, bit for bit, on every tick.
// A world belongs to one thread at a time; separate worlds share nothing that changes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/agents.h"
#include "playspace/cast.h"
#include "playspace/cost.h"
#include "playspace/drawing.h"
#include "playspace/event.h"
#include "playspace/input.h"
#include "playspace/item.h"
#include "playspace/player.h"
#include "playspace/result.h"
#include "playspace/router.h"
#include "playspace/scene.h"
#include "playspace/stack.h"
#include "playspace/story.h"

namespace playspace {

// A world's whole state, with the input that it has not used yet. Immutable and cheap to copy.
class Snapshot {
 private:
  friend struct Internals;
  explicit Snapshot(std::shared_ptr<const struct SnapshotData> data);
  std::shared_ptr<const struct SnapshotData> data_;
};

// What a world's flight recorder had kept at one moment. Immutable, so any thread may save it.
class Flight {
 private:
  friend struct Internals;
  explicit Flight(std::shared_ptr<const struct FlightData> data);
  std::shared_ptr<const struct FlightData> data_;
};

struct FieldDifference {
  std::string field{};  // Such as "pawns[0].feet.y".
  std::string first{};
  std::string second{};
};

std::vector<FieldDifference> Diff(const Snapshot& first, const Snapshot& second);

class World {
 public:
  // A recorder given here sees everything that is needed to replay the world.
  explicit World(const Scene& scene, std::shared_ptr<InputSink> recorder = nullptr);
  World(World&& other) noexcept;
  World& operator=(World&& other) noexcept;
  ~World();

  // Queues a frame, at any rate. One that cannot be used is dropped with an event.
  void Push(const Frame& frame);
  // Queues a command. A malformed one is an error here; one that does not fit the state when its
  // turn comes raises command.refused.
  Status Submit(const Command& command);

  // Runs every tick that is due by `time_ns`, on the frames' clock, and returns how many.
  int AdvanceTo(std::int64_t time_ns);
  // Runs the next tick if it is due by `time_ns`.
  bool Tick(std::int64_t time_ns);

  // The events of the last AdvanceTo or Tick, in order.
  std::span<const Event> events() const;
  // The last tick that ran. The first is 0; before it, -1.
  std::int64_t tick() const;
  // Seconds of simulation at that tick. A skipped gap adds none.
  double time() const;

  std::vector<int> Players() const;
  std::optional<PlayerView> Player(int player) const;
  std::vector<MenuItem> Menu(int player) const;
  std::optional<Transform> ActorPose(std::string_view name) const;
  // Their names, sorted.
  std::vector<std::string> Items() const;
  std::optional<ItemView> Item(std::string_view name) const;
  // For highlighting.
  std::optional<GrabView> WouldGrab(int player, Side hand) const;
  // These four are empty in a scene where nothing has a socket or crushes.
  std::optional<BoxView> Box(std::string_view item) const;
  std::optional<CrushMesh> BoxMesh(std::string_view item) const;
  std::optional<SnapPreview> WouldSnap(std::string_view item) const;
  std::optional<StackSummary> Stack(std::string_view base) const;
  // A button, or a remote of the host's.
  std::optional<RemoteView> Remote(std::string_view name) const;
  std::optional<FunctionView> Function(std::string_view target, std::string_view name) const;
  // These two answer before the first tick too, for an editor.
  std::optional<SentryView> Sentry(std::string_view name) const;
  std::optional<DroneView> Drone(std::string_view name) const;
  std::optional<LineView> Line() const;
  RopeView Rope(int player) const;
  std::optional<ActionsView> Actions(int player) const;
  std::optional<DayView> Day() const;
  std::vector<DebugShape> DebugShapes(Drawn which = Drawn::kAll) const;

  // For drawing at any display rate: advance to the display time, then ask for it. The head, the
  // hands and what they carry follow the frames with no delay. The rest is one tick late, between
  // its last two places. A snap turn, a teleport and a PutItem are never blended.
  std::optional<PlayerView> PlayerAt(int player, std::int64_t display_ns) const;
  std::optional<ItemView> ItemAt(std::string_view name, std::int64_t display_ns) const;
  std::optional<Transform> ActorPoseAt(std::string_view name, std::int64_t display_ns) const;

  // The first thing in the probe's way as of the last tick, if any. A malformed probe is an error.
  Result<std::optional<ProbeHit>> Cast(const Probe& probe) const;

  // Starts measuring afresh or, with an empty clock, stops. It changes no result.
  void MeasureCosts(Clock clock);
  // Empty until a tick has been measured.
  std::vector<SystemCost> Costs() const;

  std::uint64_t Hash() const;
  Snapshot TakeSnapshot() const;
  // Fails for a snapshot of another scene, and in a world that is being recorded.
  Status Restore(const Snapshot& snapshot);
  // The same through a file, which later releases read too. It appears whole or not at all, and
  // a load that fails changes nothing. After a load, frames may come on any clock.
  Status Save(const std::filesystem::path& file) const;
  Status Load(const std::filesystem::path& file);

  // The flight recorder keeps the last seconds of input, up to an hour, and the state that they
  // start from. At 0 it is off. SaveFlight(world.TakeFlight(), folder) makes a case of them.
  void KeepFlight(double seconds = 60);
  Flight TakeFlight() const;

  // Describes each invariant that the last tick broke. Call it after every Tick, or not at all.
  std::vector<std::string> CheckInvariants();

 private:
  friend struct Internals;
  std::unique_ptr<class Simulation> simulation_;
  std::shared_ptr<InputSink> recorder_;
  std::unique_ptr<class FlightLog> flight_;
};

}  // namespace playspace
