#include "harness/compare/comparison.h"

#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <array>
#include <cmath>
#include <map>

namespace playspace {
namespace {

// In units of rounding: above the half by which it moves a value, and below the whole one between
// two rounded values.
constexpr double kRoundedResolution = 0.75;
// How long a compact baseline's fields are watched for a difference to show in them.
constexpr double kLongestSeek = 10;
constexpr std::size_t kMostEventsListed = 200;

std::string PointText(const Vec3& point) {
  return absl::StrFormat("(%.6f, %.6f, %.6f)", point.x(), point.y(), point.z());
}

// A game knows its values by name, so "values[1].number" becomes "values[1 fuel].number".
void NameValues(const Row& row, std::vector<FieldDifference>& fields) {
  std::map<std::string_view, std::string_view> names;
  for (std::size_t i = 0; i < row.names.size(); ++i) {
    const std::string_view path = row.names[i];
    if (path.starts_with("values[") && path.ends_with("].name"))
      names[path.substr(0, path.find(']'))] = row.cells[i].text;
  }
  for (FieldDifference& one : fields) {
    const std::size_t end = one.field.find(']');
    const auto name = names.find(std::string_view(one.field).substr(0, end));
    if (name != names.end()) one.field.insert(end, fmt::format(" {}", name->second));
  }
}

std::vector<FieldDifference> DiffFields(TickRecord& first, TickRecord& second) {
  const std::array rows = {first.Values().Flat(), second.Values().Flat()};
  std::vector<FieldDifference> fields =
      DiffRows(rows[0], rows[1], kRoundedResolution * std::max(first.unit, second.unit));
  std::erase_if(fields, [&](const FieldDifference& one) {
    // A baseline of version 1 has no names of drones, and a compact one has few fields.
    const bool names_drone = one.field.starts_with("drones[") && one.field.ends_with("].name");
    return (one.first == "(absent)" && (names_drone || (first.compact && !second.compact))) ||
           (one.second == "(absent)" && (names_drone || (second.compact && !first.compact)));
  });
  // The second names those that the first lacks.
  for (const Row& row : rows) NameValues(row, fields);
  return fields;
}

}  // namespace

Divergence OnlyOneHas(const TickRecord& alone, bool is_first) {
  const std::string tick = fmt::to_string(alone.tick);
  return {alone.tick,
          alone.time,
          "only one of the runs has this tick",
          {{"tick", is_first ? tick : "(absent)", is_first ? "(absent)" : tick}}};
}

void Comparison::Add(TickRecord* first, TickRecord* second) {
  if (first == nullptr && second == nullptr) return;
  if (first == nullptr || second == nullptr || first->tick != second->tick) {
    seeking_fields_ = false;
    const bool only_first = second == nullptr || (first != nullptr && first->tick < second->tick);
    if (!divergence_) divergence_ = OnlyOneHas(only_first ? *first : *second, only_first);
    return;
  }
  hashes_parted_ = hashes_parted_ || !SameHash(*first, *second);
  if (hashes_parted_ && first->events && second->events)
    events_.Add(*first->events, *second->events);
  if (divergence_ && !seeking_fields_) return;
  return tolerance_ ? ComparePoints(*first, *second) : CompareHashes(*first, *second);
}

std::optional<Divergence> Comparison::Finish() {
  if (!divergence_) return std::nullopt;
  if (divergence_->fields.empty() && compact_)
    divergence_->reason += ", by too little for a compact baseline to name a field";
  const std::vector<LoneEvent> lone = events_.Take();
  for (const LoneEvent& event : lone) {
    if (divergence_->events.size() == kMostEventsListed || event.minor != lone[0].minor) break;
    divergence_->events.push_back(event.Row());
  }
  return divergence_;
}

void Comparison::CompareHashes(TickRecord& first, TickRecord& second) {
  if (first.time != second.time && !divergence_) {
    divergence_ = {first.tick,
                   first.time,
                   "the tick rates differ",
                   {{"time", fmt::to_string(first.time), fmt::to_string(second.time)}}};
    return;
  }
  if (SameHash(first, second)) return;
  compact_ = first.compact || second.compact;
  const bool rounded = first.unit > 0 || second.unit > 0;
  const std::vector<FieldDifference> fields =
      first.sampled && second.sampled ? DiffFields(first, second) : std::vector<FieldDifference>();
  if (!divergence_) {
    divergence_ = {first.tick, first.time,
                   fields.empty() && rounded && !compact_
                       ? "the state differs by less than a millionth"
                       : "the state differs"};
  } else if (!fields.empty()) {
    divergence_->reason += fmt::format("; these fields differ by tick {}", first.tick);
  }
  divergence_->fields = fields;
  seeking_fields_ =
      fields.empty() && rounded && !(compact_ && first.time > divergence_->time + kLongestSeek);
}

void Comparison::ComparePoints(TickRecord& first, TickRecord& second) {
  if (SameHash(first, second) || !first.sampled || !second.sampled) return;
  points_.Update(first, second);
  if (points_.unmatched()) {
    divergence_ = {first.tick, first.time, "the runs do not have the same pawns, items and drones"};
    return;
  }
  std::vector<FieldDifference> fields;
  double farthest = 0;
  for (const PointGap& gap : points_.gaps()) {
    farthest = std::max(farthest, gap.metres);
    fields.push_back({gap.field, PointText(gap.first), PointText(gap.second)});
  }
  if (fields.empty()) return;
  divergence_ = {first.tick, first.time,
                 absl::StrFormat("positions differ by %.6g m, over the tolerance of %g m", farthest,
                                 tolerance_.value_or(0)),
                 fields};
}

Status CheckTolerance(const std::optional<double>& tolerance) {
  if (!tolerance || (*tolerance >= 0 && std::isfinite(*tolerance))) return {};
  return Error{fmt::format("the tolerance must be 0 or more metres, not {}", *tolerance)};
}

}  // namespace playspace
