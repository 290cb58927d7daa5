#include "harness/compare/tick_record.h"

#include "harness/compare/baseline.h"
#include "harness/compare/trace.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {

LiveTick& LiveTick::Update() {
  tick = world_.tick();
  time = world_.time();
  hash = world_.Hash();
  events = world_.events();
  return *this;
}

StateTable& LiveTick::Values() { return table_.Update(Internals::Of(world_)); }

bool SameHash(const TickRecord& first, const TickRecord& second) {
  const std::uint64_t kept = first.compact || second.compact ? UINT32_MAX : UINT64_MAX;
  return ((first.hash ^ second.hash) & kept) == 0;
}

Path RunFile(const Path& path) {
  std::error_code error;
  return std::filesystem::is_directory(path, error) ? path / kBaselineName : path;
}

Result<std::unique_ptr<TickReader>> OpenRun(const Path& path) {
  PS_ASSIGN(const bool is_baseline, HasFormat(RunFile(path), kBaselineFormat));
  if (!is_baseline) return OpenTrace(path);
  PS_ASSIGN(std::unique_ptr<TickReader> baseline, BaselineReader::Open(RunFile(path)));
  return baseline;
}

}  // namespace playspace
