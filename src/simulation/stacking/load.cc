#include "simulation/stacking/load.h"

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/snapping.h"
#include "simulation/stacking/toppling.h"

namespace playspace {
namespace {

constexpr double kWeighingInterval = 0.1;
// A smaller change in a load, in kg, raises no event.
constexpr double kLeastChange = 0.005;
// An awake stack creeps, so its loads stand until one of them changes by the first fraction. A
// change under the second waits for the stack to sleep before it raises an event.
constexpr double kLoadSlack = 0.02;
constexpr double kEventSlack = 0.1;
// A box that has slid or bounced this far from a support has left it.
constexpr double kPartingGap = 0.05;
// Edges are rounded, so a centre of mass that is right over one is this far past what it touches.
constexpr double kEdgeSlack = 0.004;
// Boxes that will sink less than this in all, in metres, are not worth a second survey.
constexpr double kLeastGapToClose = 0.004;

// Statics says nothing about a stack while a box slides or bounces on it.
bool IsInMotion(const Stacks& stacks, const Structure& structure) {
  const Items& items = stacks.items;
  for (const Member& member : structure.members) {
    for (const Support& support : stacks[member.item].supports) {
      if (items.BoundsOf(member.item).Grown(kPartingGap).Overlaps(items.BoundsOf(support.item)) &&
          stacks.SpeedOn(member.item, support.item, items.CentreOf(member.item)) > kRestingSpeed)
        return true;
    }
  }
  return false;
}

void ListSupports(const Structure& structure, const Member& member,
                  std::vector<Support>& supports) {
  supports.clear();
  for (const Patch& patch : structure.PatchesUnder(member)) {
    if (patch.lower == Patch::kGround) continue;
    const int item = structure.members[patch.lower].item;
    auto place = std::lower_bound(supports.begin(), supports.end(), item,
                                  [](const Support& one, int wanted) { return one.item < wanted; });
    if (place == supports.end() || place->item != item) place = supports.insert(place, {item});
    place->share += patch.share;
  }
}

bool HasChanged(Stacks& stacks, const Structure& structure) {
  return std::any_of(structure.members.begin(), structure.members.end(), [&](const Member& member) {
    const StackedBox& box = stacks[member.item];
    ListSupports(structure, member, stacks.supports);
    return std::fabs(member.load - box.load) > kLoadSlack * box.load + kLeastChange ||
           !std::equal(box.supports.begin(), box.supports.end(), stacks.supports.begin(),
                       stacks.supports.end(),
                       [](const Support& a, const Support& b) { return a.item == b.item; });
  });
}

// All of a structure's loads change at once, so that they always add up.
void KeepLoads(Stacks& stacks, const Structure& structure, bool routine) {
  for (const Member& member : structure.members) stacks[member.item].riders.clear();
  for (const int index : structure.top_down) {
    const Member& member = structure.members[index];
    StackedBox& box = stacks[member.item];
    ListSupports(structure, member, box.supports);
    for (const Support& support : box.supports) {
      std::vector<int>& riders = stacks[support.item].riders;
      riders.insert(std::lower_bound(riders.begin(), riders.end(), member.item), member.item);
    }
    box.unreported += member.load - std::exchange(box.load, member.load);
    if (std::fabs(box.unreported) <= kLeastChange + (routine ? kEventSlack * box.load : 0))
      continue;
    box.unreported = 0;
    if (!stacks.items[member.item].name.empty())
      stacks.Raise(EventType::kStackLoadChanged, member.item).value = box.load;
  }
}

bool IsOverItsSupports(const Stacks& stacks, const Structure& structure, const Member& member) {
  stacks.polygon.Enclose(structure, member);
  return member.patch_count == 0 || stacks.polygon.Margin(member.centre) > -kEdgeSlack;
}

// A box that gives way may hand its load to a neighbour that is not yet touched. So how far it will
// go is found with the gaps that could close.
void GiveWay(Stacks& stacks, Structure& structure, bool restacked) {
  double sinking = 0;
  for (const Member& member : structure.members) {
    if (const std::optional<Yield>& yield = member.yield)
      sinking += std::max(0.0, yield->CrushUnder(member.load) - yield->now) * yield->depth;
  }
  if (sinking > kLeastGapToClose) {
    stacks.survey.LookAcross(sinking);
    stacks.statics.Solve(structure);
  }
  for (const Member& member : structure.members) {
    if (member.yield) BearLoad(stacks, member.item, member.load, restacked);
  }
}

void Weigh(Stacks& stacks, int item, bool routine) {
  if (stacks.weighed[item]) return;
  Structure& structure = stacks.survey.Around(stacks, item);
  for (const Member& member : structure.members) {
    stacks.weighed[member.item] = true;
    stacks.scratch.push_back(member.item);
  }
  if (routine && IsInMotion(stacks, structure)) return;
  stacks.statics.Solve(structure);
  if (!routine || HasChanged(stacks, structure)) KeepLoads(stacks, structure, routine);
  WatchBalance(stacks, structure);
  // Not even a strap holds a bridge that has lost a pier.
  for (const Member& member : structure.members) {
    if (member.strapped_to >= 0 && !IsOverItsSupports(stacks, structure, member))
      Unsnap(stacks, member.item);
  }
  const std::vector<int>& rested = stacks.items.came_to_rest;
  GiveWay(stacks, structure, !routine && std::ranges::find(rested, item) == rested.end());
}

}  // namespace

bool Balances(const Stacks& stacks, int item, const Pose& pose) {
  const Structure& structure = stacks.survey.Under(stacks, {item, pose});
  return IsOverItsSupports(stacks, structure, structure.members[0]);
}

void UpdateLoads(Stacks& stacks) {
  stacks.weighed.resize(stacks.state.boxes.size());
  stacks.scratch.clear();
  for (std::size_t i = 0; i < stacks.changed.size(); ++i) Weigh(stacks, stacks.changed[i], false);
  stacks.changed.clear();

  double& until = stacks.state.until_weighing;
  until = MoveToward(until, 0, stacks.items.tuning.dt);
  if (until < stacks.items.tuning.dt / 2 && !stacks.awake.empty()) {
    until = kWeighingInterval;
    for (const int item : stacks.awake) Weigh(stacks, item, true);
  }
  for (const int item : stacks.scratch) stacks.weighed[item] = false;
}

}  // namespace playspace
