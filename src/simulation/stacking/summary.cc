// The figures of a whole stack, as it stands and as it would with the box in hand.
#include "simulation/stacking/crushing.h"
#include "simulation/stacking/snapping.h"

namespace playspace {
namespace {

// A box ties two others together if each has this much of the area that it rests on.
constexpr double kLeastBond = 0.1;
// A box that reaches less far past the base, in metres, is flush with it.
constexpr double kFlush = 5e-4;
// How far below a held box a place to put it down is looked for, in metres.
constexpr double kLongestLowering = 0.5;

// The farthest that a member reaches along a direction in the world.
double Reach(const Stacks& stacks, int item, const Vec3& direction) {
  const Pose shift = stacks.survey.ShiftOf(item);
  return stacks.ExtentAlong(item, shift.rotation.conjugate() * direction) +
         Dot(shift.position, direction);
}

// Past the base's outline, along its own two axes that are nearest to level.
double Overhang(const Stacks& stacks, int item, int base) {
  const Pose pose = stacks.SettledPose(base);
  const int upright = AxisNearest(pose, stacks.UpAt(base));
  double most = 0;
  for (const int axis : {(upright + 1) % 3, (upright + 2) % 3}) {
    for (const double sign : {-1, 1}) {
      const Vec3 outward = pose.rotation * Vec3::Unit(axis) * sign;
      most = std::max(most, Reach(stacks, item, outward) - Reach(stacks, base, outward));
    }
  }
  return most < kFlush ? 0 : most;
}

// How many boxes other than the base it has a good footing on.
int FootingsOf(const Structure& structure, const Member& member, int base) {
  std::map<int, double> areas;
  double total = 0;
  for (const Patch& patch : structure.PatchesUnder(member)) {
    total += patch.area;
    if (patch.lower != Patch::kGround && patch.lower != base) areas[patch.lower] += patch.area;
  }
  return static_cast<int>(std::count_if(areas.begin(), areas.end(), [&](const auto& area) {
    return area.second >= kLeastBond * total;
  }));
}

// The items of a stack, in order. `kept` adds those that rested on it when it was last weighed, and
// may be in mid-bounce now.
std::set<int> ItemsAbove(const Stacks& stacks, const Structure& structure, int base, bool kept) {
  std::set<int> above;
  const int base_item = structure.members[base].item;
  for (std::vector<int> open = stacks[base_item].riders; kept && !open.empty();) {
    const int item = open.back();
    open.pop_back();
    if (above.insert(item).second)
      open.insert(open.end(), stacks[item].riders.begin(), stacks[item].riders.end());
  }
  const std::vector<bool> part = PartAbove(structure, base);
  for (std::size_t index = 0; index < part.size(); ++index) {
    if (part[index]) above.insert(structure.members[index].item);
  }
  above.erase(base_item);
  return above;
}

StackSummary SummaryOf(const Stacks& stacks, const Structure& structure, int base, bool is_trial) {
  const Items& items = stacks.items;
  const int base_item = structure.members[base].item;
  const Pose to_base = stacks.SettledPose(base_item).Inverse() * structure.frame;
  const Vec3 up = structure.frame.Up();
  StackSummary summary{.base = items[base_item].name};
  Vec3 moment;
  int on_boxes = 0;
  for (const int item : ItemsAbove(stacks, structure, base, !is_trial)) {
    const Member& member = structure.members[stacks.survey.MemberOf(item)];
    const StackedBox& box = stacks[item];
    ++summary.boxes;
    summary.height =
        std::max(summary.height, Reach(stacks, item, up) - Reach(stacks, base_item, up));
    summary.mass += member.mass;
    moment += to_base * member.centre * member.mass;
    if (box.crush && box.crush->crushed) summary.crushed.push_back(items[item].name);
    const BoxLoad& load = summary.loads.emplace_back(
        BoxLoad{items[item].name, is_trial ? member.load : box.load, stacks.LimitOf(item)});
    if (load.limit > 0) summary.load_ratio = std::max(summary.load_ratio, load.load / load.limit);
    summary.overhang = std::max(summary.overhang, Overhang(stacks, item, base_item));
    const int footings = FootingsOf(structure, member, base);
    on_boxes += footings > 0 ? 1 : 0;
    summary.interlock += footings > 1 ? 1 : 0;
  }
  if (summary.mass > 0) summary.centre_of_mass = ToPublic(moment / summary.mass);
  if (on_boxes > 0) summary.interlock /= on_boxes;

  const Balance balance = BalanceAbove(structure, base);
  summary.tipping_margin = balance.margin;
  summary.tipping_angle = Degrees(balance.angle);
  if (balance.member >= 0) summary.tips_first = items[structure.members[balance.member].item].name;
  return summary;
}

// Level, and straight down onto the first item. Empty if there is none near.
std::optional<Pose> LoweredPose(const Stacks& stacks, int item) {
  const Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  Pose pose = items[item].pose;
  const Vec3 axis = pose.rotation * Vec3::Unit(AxisNearest(pose, up));
  const Vec3 upright = axis * std::copysign(1.0, Dot(axis, up));
  pose.rotation = RotationBetween(upright, up) * pose.rotation;
  const Pose levelling = pose * items[item].pose.Inverse();

  const Vec3 down = -up * kLongestLowering;
  std::optional<double> first;
  for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
    PosedShape shape = items.PosedPart(item, part);
    shape.pose = levelling * shape.pose;
    for (const std::uint32_t found : items.Near(shape.bounds().Swept(down))) {
      const int other = static_cast<int>(found);
      if (items.RootOf(other) == item) continue;
      for (std::size_t theirs = 0; theirs < items.KindOf(other).parts.size(); ++theirs) {
        const std::optional<Hit> hit = Cast(shape, down, stacks.SettledPart(other, theirs), 1e-4);
        if (hit && Dot(hit->normal, up) > kLevelCos)
          first = std::min(first.value_or(1), hit->fraction);
      }
    }
  }
  if (!first) return std::nullopt;
  return Pose{pose.position + down * *first, pose.rotation};
}

}  // namespace

std::optional<StackSummary> Stacks::QueryStack(std::string_view name) const {
  const int item = Find(name);
  if (item < 0) return std::nullopt;
  Structure& structure = survey.Around(*this, item);
  statics.Solve(structure);
  return SummaryOf(*this, structure, 0, false);
}

std::optional<StackSummary> Stacks::QueryWouldStack(std::string_view name) const {
  const int item = Find(name);
  if (item < 0 || !items[item].grab) return std::nullopt;
  const std::optional<SnapCandidate> candidate =
      FindSnapCandidate(*this, item, config.settings.reach);
  const std::optional<Pose> pose =
      candidate && candidate->refusal.empty() ? candidate->pose : LoweredPose(*this, item);
  if (!pose) return std::nullopt;
  Structure& structure = survey.Around(*this, item, {item, *pose});
  statics.Solve(structure);
  std::vector<int> lowest;
  FindBases(structure, lowest);
  if (lowest[0] == 0) return std::nullopt;
  return SummaryOf(*this, structure, lowest[0], true);
}

}  // namespace playspace
