// One tick of a run: live, or from a baseline or a trace.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "harness/compare/world_table.h"
#include "io/files/file.h"
#include "playspace/world.h"
#include "simulation/world/scene_facts.h"

namespace playspace {

class TickRecord {
 public:
  virtual ~TickRecord() = default;
  // The fields are built only on request, since most ticks are settled by their hashes.
  virtual StateTable& Values() = 0;

  std::int64_t tick = 0;
  double time = 0;
  std::uint64_t hash = 0;
  bool compact = false;  // It has only the low 32 bits of the hash, and a ghost's fields.
  double unit = 0;       // What the values are rounded to, or 0 if they are exact.
  bool sampled = true;   // False if they are blended from the ticks round it.
  std::optional<std::span<const Event>> events;  // Empty for a run that keeps none.
};

class TickReader : public TickRecord {
 public:
  // False after the last tick.
  virtual Result<bool> Next() = 0;
  virtual bool is_baseline() const { return false; }
  // The facts of the scene that the run was made in. A trace has none.
  virtual std::vector<SceneFact> facts() const { return {}; }
};

class LiveTick final : public TickRecord {
 public:
  explicit LiveTick(World& world) : world_(world) {}

  // Reads the world's latest tick.
  LiveTick& Update();
  StateTable& Values() override;
  World& world() { return world_; }

 private:
  World& world_;
  WorldTable table_;
};

bool SameHash(const TickRecord& first, const TickRecord& second);

// Returns the baseline in a case's folder. Any other path is returned as it is.
Path RunFile(const Path& path);
Result<std::unique_ptr<TickReader>> OpenRun(const Path& path);

}  // namespace playspace
