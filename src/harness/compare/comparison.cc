#include "harness/compare/comparison.h"

#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <cmath>

#include "harness/compare/baseline.h"
#include "harness/compare/trace.h"
#include "io/schema/chunk_file.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

// Above the half millionth by which rounding moves a value, and below the whole millionth between
// two rounded values.
constexpr double kRoundedResolution = 0.75e-6;

// Whether the field is the X of a point that a tolerance applies to, in a state or in a trace.
bool StartsPoint(std::string_view name) {
  if (!name.ends_with('x')) return false;
  constexpr auto kEndings = std::to_array<std::string_view>(
      {".body.feet.x", ".clear_head.x", ".hands[0].position.x", ".hands[1].position.x", ".feet_x",
       ".head_x", ".left_x", ".right_x", "].pose.position.x"});
  return std::any_of(kEndings.begin(), kEndings.end(),
                     [&](std::string_view ending) { return name.ends_with(ending); });
}

// Returns each point's name and its X cell. Y and Z are the next two cells.
std::vector<std::pair<std::string_view, const Cell*>> PointsOf(const Row& row) {
  std::vector<std::pair<std::string_view, const Cell*>> points;
  for (std::size_t i = 0; i + 2 < row.names.size(); ++i) {
    const std::string_view name = row.names[i];
    if (StartsPoint(name)) points.emplace_back(name.substr(0, name.size() - 2), &row.cells[i]);
  }
  return points;
}

std::string CellsText(const Cell* point) {
  return absl::StrFormat("(%.6f, %.6f, %.6f)", point[0].number, point[1].number, point[2].number);
}

}  // namespace

void Comparison::Add(TickRecord* first, TickRecord* second) {
  if (Finished() || (first == nullptr && second == nullptr)) return;
  if (first != nullptr && second != nullptr && first->tick == second->tick) {
    return tolerance_ ? ComparePoints(*first, *second) : CompareHashes(*first, *second);
  }
  seeking_fields_ = false;
  const bool only_first = second == nullptr || (first != nullptr && first->tick < second->tick);
  const TickRecord& alone = only_first ? *first : *second;
  if (!divergence_) {
    divergence_ = {alone.tick,
                   alone.time,
                   "only one of the runs has this tick",
                   {{"tick", only_first ? fmt::to_string(alone.tick) : "(absent)",
                     only_first ? "(absent)" : fmt::to_string(alone.tick)}}};
  }
}

void Comparison::CompareHashes(TickRecord& first, TickRecord& second) {
  if (first.time != second.time && !divergence_) {
    divergence_ = {first.tick,
                   first.time,
                   "the tick rates differ",
                   {{"time", fmt::to_string(first.time), fmt::to_string(second.time)}}};
    return;
  }
  if (first.hash == second.hash) return;
  const bool rounded = first.rounded || second.rounded;
  const auto fields = DiffRows(first.Values(), second.Values(), rounded ? kRoundedResolution : 0);
  if (!divergence_) {
    divergence_ = {first.tick, first.time,
                   fields.empty() && rounded ? "the state differs by less than a millionth"
                                             : "the state differs"};
  } else if (!fields.empty()) {
    divergence_->reason += fmt::format("; these fields differ by tick {}", first.tick);
  }
  divergence_->fields = fields;
  seeking_fields_ = fields.empty() && rounded;
}

void Comparison::ComparePoints(TickRecord& first, TickRecord& second) {
  if (first.hash == second.hash) return;
  const auto firsts = PointsOf(first.Values());
  const auto seconds = PointsOf(second.Values());
  if (firsts.size() != seconds.size()) {
    divergence_ = {first.tick, first.time, "the runs have different numbers of pawns or items"};
    return;
  }
  const double allowed =
      *tolerance_ + (first.rounded || second.rounded ? 2 * kRoundedResolution : 0);
  std::vector<FieldDifference> fields;
  double farthest = 0;
  for (std::size_t i = 0; i < firsts.size(); ++i) {
    const Cell* a = firsts[i].second;
    const Cell* b = seconds[i].second;
    double squared = 0;
    for (int axis = 0; axis < 3; ++axis)
      squared += (a[axis].number - b[axis].number) * (a[axis].number - b[axis].number);
    if (std::sqrt(squared) <= allowed) continue;
    farthest = std::max(farthest, std::sqrt(squared));
    fields.push_back({std::string(firsts[i].first), CellsText(a), CellsText(b)});
  }
  if (fields.empty()) return;
  divergence_ = {first.tick, first.time,
                 absl::StrFormat("positions differ by %.6g m, over the tolerance of %g m", farthest,
                                 *tolerance_),
                 fields};
}

Status CheckTolerance(const std::optional<double>& tolerance) {
  if (!tolerance || (*tolerance >= 0 && std::isfinite(*tolerance))) return {};
  return Error{fmt::format("the tolerance must be 0 or more metres, not {}", *tolerance)};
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
