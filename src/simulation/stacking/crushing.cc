#include "simulation/stacking/crushing.h"

namespace playspace {
namespace {

// A smaller change in the crush factor is not worth waking a stack for.
constexpr double kLeastCrush = 0.004;
// Statics lets contacts give by less than this, in metres. A box that followed that would creep.
constexpr double kLeastSinking = 0.001;
// Easing starts from rest, so a box that is on its way takes a new goal only if that differs by
// this fraction of what is left.
constexpr double kLeastDetour = 0.25;
// A box that touches a neighbour and lets go again would pump for ever, if it sprang back before
// its load fell to this fraction of what holds it down.
constexpr double kRelief = 0.5;

// What rests on this box alone goes down with its top, so that no gap opens however fast it gives.
// The rigid bodies tilt a box that bridges it and something else.
void LowerRiders(Stacks& stacks, int item, const Vec3& move) {
  Items& items = stacks.items;
  std::vector<int>& lowered = stacks.scratch;
  lowered.assign(1, item);
  for (std::size_t next = 0; next < lowered.size(); ++next) {
    for (const int rider : stacks[lowered[next]].riders) {
      const std::vector<Support>& supports = stacks[rider].supports;
      if (supports.size() > 1 || supports[0].share < 1 - kSlop) continue;
      lowered.push_back(rider);
      const Pose pose = items[rider].pose;
      if (items[rider].mount || items[rider].guided_by >= 0 || stacks.IsHeld(rider)) continue;
      items.SetPose(rider, {pose.position + move, pose.rotation});
      items.WakeAround(rider);
    }
  }
}

}  // namespace

int AxisNearest(const Pose& pose, const Vec3& up) {
  int axis = 0;
  (pose.rotation.conjugate() * up).cwiseAbs().maxCoeff(&axis);
  return axis;
}

std::optional<Yield> YieldOf(const Stacks& stacks, int item, const Vec3& up) {
  const ItemKind& kind = stacks.items.KindOf(item);
  const std::optional<CrushSpec>& spec = kind.spec.crush;
  if (!spec) return std::nullopt;
  const int axis = AxisNearest(stacks.items[item].pose, up);
  const Bounds& whole = kind.parts[0].shape.bounds();
  const Crush crush = stacks[item].crush.value_or(Crush{});
  return Yield{spec->gives_at, spec->crushed_at, (whole.max - whole.min)[axis] * spec->shortening,
               crush.now[axis], crush.worst[axis] * (1 - spec->spring_back)};
}

void BearLoad(Stacks& stacks, int item, double load, bool restacked) {
  const std::optional<CrushSpec>& spec = stacks.items.KindOf(item).spec.crush;
  if (!spec) return;
  Crush crush = stacks[item].crush.value_or(Crush{});
  Vec3 goal = crush.worst * (1 - spec->spring_back);
  const int axis = AxisNearest(stacks.SettledPose(item), stacks.UpAt(item));
  double& upright = goal[axis];
  const double strength = spec->gives_at + (spec->crushed_at - spec->gives_at) * crush.now[axis];
  if (!restacked && load > strength * kRelief)
    upright = std::max(upright, std::min(crush.now[axis], crush.goal[axis]));
  upright =
      Yield{.gives_at = spec->gives_at, .crushed_at = spec->crushed_at, .kept = upright}.CrushUnder(
          load);

  const bool gives_out = load >= spec->crushed_at && !std::exchange(crush.crushed, true);
  if (gives_out) stacks.Raise(EventType::kStackCrushed, item).value = load;
  const double detour = (goal - crush.goal).norm();
  const double depth = YieldOf(stacks, item, stacks.UpAt(item)).value_or(Yield{}).depth;
  if (!restacked && !gives_out && detour * depth < kLeastSinking) return;
  if (!gives_out && detour < std::max(kLeastCrush, (crush.goal - crush.now).norm() * kLeastDetour))
    return;
  stacks[item].crush = {crush.now, crush.now, goal, 0, crush.worst, crush.crushed};
  stacks.Ease(item);
}

void UpdateCrushedHull(Stacks& stacks, int item) {
  const std::optional<CrushShape>& shape = stacks.KindOf(item).crush;
  CrushedHull& crushed = stacks.items.crushed_hulls[item];
  const bool is_copy = std::exchange(crushed.used, shape && stacks[item].crush);
  if (!shape || !crushed.used) return;
  const Convex& whole = stacks.items.KindOf(item).parts[0].shape;
  if (!is_copy) crushed.hull = whole;
  crushed.hull.Stretch(whole, shape->Growth(stacks.CrushOf(item)));
}

void ChangeShape(Stacks& stacks, int item, Crush& crush) {
  Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  const double bottom = stacks.ExtentAlong(item, -up);
  const double top = stacks.ExtentAlong(item, up);
  crush.now = crush.progress == 1
                  ? crush.goal
                  : Vec3(crush.from + (crush.goal - crush.from) * Smooth(crush.progress));
  crush.worst = crush.worst.cwiseMax(crush.now);
  UpdateCrushedHull(stacks, item);
  // Keeps its bottom in place. For a box that is strapped on, the sockets do that.
  const Vec3 settling = up * (stacks.ExtentAlong(item, -up) - bottom);
  const Vec3 sinking = up * (stacks.ExtentAlong(item, up) - top) + settling;
  if (items[item].grab) return items.Refit(item);
  if (!items[item].mount) {
    items.SetPose(item, {items[item].pose.position + settling, items[item].pose.rotation});
  }
  items.WakeAround(item);
  LowerRiders(stacks, item, sinking);
}

}  // namespace playspace
