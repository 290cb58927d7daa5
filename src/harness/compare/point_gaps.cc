#include "harness/compare/point_gaps.h"

namespace playspace {
namespace {

bool HasPoints(const StatePart* part) {
  return part != nullptr && part->layout != nullptr && !part->layout->points.empty();
}

// Rounding moves each point by up to half a unit on each axis.
double RoundingOf(const TickRecord& first, const TickRecord& second) {
  return std::max(1.5 * std::max(first.unit, second.unit), first.unit + second.unit);
}

}  // namespace

void PointGaps::Compare(const StatePart& first, const StatePart& second, double allowed) {
  const auto excuse = first.list() == "items" ? excused_.find(first.name()) : excused_.end();
  for (const int x : first.layout->points) {
    const std::string& field = first.layout->names[x];
    const auto same = std::find_if(second.layout->points.begin(), second.layout->points.end(),
                                   [&](int other) { return second.layout->names[other] == field; });
    if (same == second.layout->points.end()) continue;
    const Vec3 from = first.VectorAt(x);
    const Vec3 to = second.VectorAt(*same);
    const double metres = (to - from - (excuse != excused_.end() ? excuse->second : Vec3())).norm();
    if (metres <= allowed) continue;
    gaps_.push_back({first.PathOf(field.substr(0, field.size() - 2)), std::string(first.name()),
                     from, to, metres});
  }
}

void PointGaps::Update(TickRecord& first, TickRecord& second) {
  gaps_.clear();
  lone_.clear();
  unmatched_ = false;
  const std::array tables = {&first.Values(), &second.Values()};
  std::map<std::string_view, std::array<const StatePart*, 2>> pairs;
  for (const int side : {0, 1}) {
    for (const int number : tables.at(side)->TakeChanged()) {
      std::array<const StatePart*, 2> pair{};
      pair.at(side) = &tables.at(side)->parts()[number];
      pair.at(1 - side) = tables.at(1 - side)->PartnerOf(*pair.at(side));
      if (HasPoints(pair[0]) && HasPoints(pair[1])) {
        pairs[pair[0]->path] = pair;
      } else if (HasPoints(pair[0]) || HasPoints(pair[1])) {
        const StatePart& part = *pair.at(HasPoints(pair[0]) ? 0 : 1);
        // A compact baseline keeps no actors.
        unmatched_ |= part.list() != "actors" || !(first.compact || second.compact);
        if (part.list() == "actors") continue;
        lone_.push_back(
            {std::string(part.name()), &part == pair[0], part.VectorAt(part.layout->points[0])});
      }
    }
  }
  for (const auto& [path, pair] : pairs)
    Compare(*pair[0], *pair[1], tolerance_ + RoundingOf(first, second));
}

void PointGaps::ExcuseItems(TickRecord& first, TickRecord& second) {
  excused_.clear();
  if (SameHash(first, second)) return;
  const StateTable& seconds = second.Values();
  for (const StatePart& part : first.Values().parts()) {
    const StatePart* other = part.list() == "items" ? seconds.PartnerOf(part) : nullptr;
    if (!HasPoints(&part) || !HasPoints(other)) continue;
    const Vec3 offset =
        other->VectorAt(other->layout->points[0]) - part.VectorAt(part.layout->points[0]);
    if (offset.norm() > RoundingOf(first, second)) excused_[std::string(part.name())] = offset;
  }
}

}  // namespace playspace
