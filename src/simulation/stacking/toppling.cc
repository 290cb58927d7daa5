#include "simulation/stacking/toppling.h"

namespace playspace {
namespace {

// A box that goes off to the side has fallen once it is this much lower, in metres.
constexpr double kLeastFall = 0.05;

// A ball on a pallet is no stack that tips or falls. Whatever has a flat footing on an item is part
// of one, and so is whatever bears another.
bool IsStacked(const Stacks& stacks, const Structure& structure, const Member& member) {
  const StackedBox& box = stacks[member.item];
  if (!box.riders.empty()) return true;
  if (box.supports.empty()) return false;
  return box.stance || stacks.KindOf(member.item).stacks() ||
         std::ranges::any_of(structure.PatchesUnder(member),
                             [](const Patch& patch) { return patch.area > 0; });
}

void NoteStance(Stacks& stacks, int item, int base) {
  const Items& items = stacks.items;
  std::optional<Stance>& stance = stacks[item].stance;
  if (base == item) stance.reset();
  if (base == item || stacks[item].fallen || (stance && stance->base == base)) return;
  const Pose pose = stacks.SettledPose(item);
  const Vec3 centre = pose * items.KindOf(item).body.centre;
  const Vec3 up = stacks.UpAt(item);
  stance = {base, items[base].pose.ToLocal(centre), pose.rotation.conjugate() * up,
            Dot(centre - items.CentreOf(base), up)};
}

bool HasFallen(const Stacks& stacks, int item, const Stance& stance) {
  const Items& items = stacks.items;
  const Vec3 up = stacks.UpAt(item);
  if (Dot(items[item].pose.rotation * stance.up, up) < kLevelCos) return true;
  // Those that are left behind by a box that is pulled out from under them only settle.
  if (stacks.IsHeld(stance.base) && !items.KindOf(stance.base).spec.carries_stack) return false;
  const Vec3 centre = items.CentreOf(item);
  const Bounds& bounds = items.BoundsOf(item);
  return stance.rise - Dot(centre - items.CentreOf(stance.base), up) > kLeastFall &&
         Flatten(centre - items[stance.base].pose * stance.place, up).norm() >
             (bounds.max - bounds.min).minCoeff() / 2;
}

}  // namespace

void WatchBalance(Stacks& stacks, const Structure& structure) {
  std::vector<int>& bases = stacks.bases;
  FindBases(structure, bases);
  const double least = stacks.config.settings.least_margin;
  bool known = false;
  int lowest = -1;
  for (const int index : structure.top_down) {
    const Member& member = structure.members[index];
    StackedBox& box = stacks[member.item];
    const bool was_unstable = std::exchange(box.unstable, false);
    known = known || was_unstable || box.fallen;
    const bool stacked = IsStacked(stacks, structure, member);
    if (member.borne)
      NoteStance(stacks, member.item, stacked ? structure.members[bases[index]].item : member.item);
    if (!stacked || !CanTip(member)) continue;
    stacks.polygon.Enclose(structure, member);
    box.unstable = stacks.polygon.Margin(member.thrust) < (was_unstable ? 2 * least : least);
    if (box.unstable) lowest = index;
  }
  if (lowest < 0 || known) return;
  stacks.Raise(EventType::kStackUnstable, structure.members[bases[lowest]].item).detail =
      stacks.items[structure.members[lowest].item].name;
}

void WatchForFall(Stacks& stacks, int item) {
  const Items& items = stacks.items;
  for (const int child : items[item].children) WatchForFall(stacks, child);
  std::optional<Stance>& stance = stacks[item].stance;
  if (stance && items[stance->base].name.empty()) stance.reset();
  if (!stance || items[item].guided_by >= 0 || !HasFallen(stacks, item, *stance)) return;
  const int base = stance->base;
  stacks.Raise(EventType::kStackFell, base).detail = items[item].name;
  // It is one fall, however many boxes follow before they have all come to rest.
  stacks.scratch.clear();
  for (const int other : items.state.awake_items) items.AppendTree(other, stacks.scratch);
  for (const int other : stacks.scratch) {
    StackedBox& box = stacks[other];
    if (!box.stance || box.stance->base != base) continue;
    box.stance.reset();
    box.fallen = true;
  }
  stacks[item].stance.reset();
  stacks[item].fallen = true;
}

}  // namespace playspace
