#include "simulation/items/impacts.h"

#include "simulation/items/grips.h"
#include "simulation/items/pushers.h"

namespace playspace {
namespace {

// An impact at this speed, in m/s, gives the strongest haptic pulse.
constexpr double kFullPulseImpact = 4;
constexpr double kWeakestImpactPulse = 0.2;

PusherId PusherOf(const ContactPair& pair) { return PusherId(-2 - pair.other); }

// The two things of an impact. All of a pawn's pushers are one thing, and so is all scenery.
std::pair<int, int> ThingsOf(const ContactPair& pair) {
  return {pair.body, pair.other < CachedContact::kScenery ? -2 - PusherOf(pair).pawn : pair.other};
}

// The hand that has the item, or has what it is attached to.
HandId HolderOf(const Items& items, ComponentId id) {
  if (items[id].hand) return items[id].hand;
  const std::optional<Grab>& grab = items[items.RootOf(id.item)].grab;
  return grab ? grab->hand : HandId{};
}

void DescribeOther(const Items& items, const ContactPair& pair, Event& event) {
  if (pair.other >= 0) {
    event.detail = "item";
    event.other = items[pair.other].name;
    event.other_player = HolderOf(items, {pair.other, 0}).player;
  } else if (pair.other == CachedContact::kScenery) {
    event.detail = "actor";
    event.other = items.scenery.Find(pair.actor)->name;
  } else {
    const PusherId pusher = PusherOf(pair);
    const PawnState& pawn = items.pawns[pusher.pawn].state;
    event.detail = "pawn";
    event.other = pawn.name;
    event.other_player = pawn.player;
    if (event.player >= 0) return;
    event.player = pawn.player;
    if (pusher.is_hand()) event.hand = static_cast<int>(pusher.role);
  }
}

// An impact is found where the tick began. By its end, the place has moved on with the greater of
// the two things.
Vec3 PlaceOf(const Items& items, const Impact& impact) {
  const ContactPair& pair = impact.pair;
  if (pair.other == CachedContact::kScenery) return items.scenery.Carried(pair.actor, impact.point);
  if (pair.other < 0) return impact.point + items.pawns[PusherOf(pair).pawn].FrameMove();
  const int own = items.RootOf(pair.body);
  const int other = items.RootOf(pair.other);
  const bool other_is_greater =
      items.KindOf(other).spec.fixed || items.TreeMass(other) > items.TreeMass(own);
  return impact.point + items[other_is_greater ? other : own].motion.linear * items.tuning.dt;
}

void Report(Items& items, const Impact& impact) {
  const ContactPair& pair = impact.pair;
  const ItemKind& kind = items.KindOf(pair.body);
  if (impact.speed < kind.spec.impact_speed) return;
  const ComponentId id{pair.body, kind.parts[pair.part].component};
  Event& event = items.Raise(EventType::kItemImpact, id, HolderOf(items, id));
  event.position = ToPublic(impact.point);
  event.normal = ToPublic(impact.normal);
  event.value = impact.speed;
  event.impulse = impact.impulse;
  DescribeOther(items, pair, event);

  const auto pulse = [&](HandId hand) {
    Event& haptic = items.Raise(EventType::kHaptic, id, hand);
    haptic.position = ToPublic(impact.point);
    haptic.value = std::clamp(impact.speed / kFullPulseImpact, kWeakestImpactPulse, 1.0);
  };
  const int root = items.RootOf(id.item);
  if (items[root].grab) {
    for (const Grip& grip : GripsOn(items, root)) pulse(grip.hand);
  } else if (items[id].hand) {
    pulse(items[id].hand);
  }
}

}  // namespace

void ReportImpacts(Items& items) {
  const std::span<const Impact> impacts = items.dynamics.impacts();
  std::vector<int>& order = items.scratch_order;
  order.resize(impacts.size());
  std::iota(order.begin(), order.end(), 0);
  std::sort(order.begin(), order.end(), [&](int a, int b) {
    return std::tuple{ThingsOf(impacts[a].pair), -impacts[a].impulse, a} <
           std::tuple{ThingsOf(impacts[b].pair), -impacts[b].impulse, b};
  });
  // The hardest contact between two things stands for them all.
  for (std::size_t i = 0; i < order.size();) {
    Impact impact = impacts[order[i]];
    for (++i; i < order.size() && ThingsOf(impacts[order[i]].pair) == ThingsOf(impact.pair); ++i) {
      impact.speed = std::max(impact.speed, impacts[order[i]].speed);
      impact.impulse += impacts[order[i]].impulse;
    }
    impact.point = PlaceOf(items, impact);
    Report(items, impact);
    if (impact.pair.other < 0) continue;
    const ContactPair& pair = impact.pair;
    impact.pair = {pair.other, pair.other_part, pair.body, pair.part};
    impact.normal = -impact.normal;
    Report(items, impact);
  }
}

}  // namespace playspace
