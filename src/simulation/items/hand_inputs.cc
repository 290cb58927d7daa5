#include "simulation/items/hand_inputs.h"

#include "simulation/items/grips.h"
#include "simulation/items/pulling.h"
#include "simulation/items/stowing.h"
#include "simulation/pawn/climbing.h"

namespace playspace {
namespace {

constexpr double kTriggerPulls = 0.7;
constexpr double kTriggerReleases = 0.3;
constexpr double kPointingRange = 10;
// A sight line stops this short of its target, so that what the target lies on does not hide it.
constexpr double kSightMargin = 1e-3;

// A hand that looks for something to take.
struct Reacher {
  Vec3 LagOf(int item) const { return items.LagOf(item, pawn); }
  // The box, with where it is for the items that lag.
  Bounds Widened(const Bounds& box) const {
    return box.Swept(pawn.frame_velocity * -items.tuning.dt);
  }

  const Items& items;
  const PawnState& pawn;
  HandId id;
};

// Whether an item's part covers the point. What is stowed, in the hand or round it covers nothing.
bool Covers(const Items& items, int item, HandId hand, const Vec3& from, const Vec3& way) {
  if (HasHandOn(items, items.RootOf(item), hand) && items[items.RootOf(item)].grab) return false;
  if (items.IsStowed(item)) return false;
  const PosedShape point(Capsule::Sphere(from, 0));
  for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
    const std::optional<Hit> hit = Cast(point, way, items.PosedPart(item, part), kSlop);
    if (hit && hit->fraction > 0) return true;
  }
  return false;
}

// Whether nothing lies between the points. A wall, a door or a lid puts an item out of reach,
// however near it is.
bool InSight(const Items& items, const Reacher& hand, int target, const Vec3& from,
             const Vec3& to) {
  const Vec3 way = to - from - ClampLength(to - from, kSightMargin);
  if (items.IsWalledOff(from, way)) return false;
  items.dynamics.broad_phase.Overlapping(hand.Widened(Capsule{from, from + way}.bounds()),
                                         items.in_the_way);
  // A loose thing's own attachments never hide it, but a cabinet hides what hangs inside it.
  const int root = items.RootOf(target);
  const bool in_fixture = items.KindOf(root).spec.fixed;
  return std::none_of(items.in_the_way.begin(), items.in_the_way.end(), [&](std::uint32_t found) {
    const int item = static_cast<int>(found);
    return item != target && (in_fixture || items.RootOf(item) != root) &&
           Covers(items, item, hand.id, from - hand.LagOf(item), way);
  });
}

// The nearest point of the component's shapes, or else its own position.
Vec3 NearestPoint(const Items& items, ComponentId id, const Vec3& hand) {
  Contact nearest{.point = items.PoseOf(id).position, .gap = kMaxCoordinate};
  const std::vector<Part>& parts = items.KindOf(id.item).parts;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].component != id.component) continue;
    const Contact contact =
        Separation(PosedShape(Capsule::Sphere(hand, 0)), items.PosedPart(id.item, part));
    if (contact.gap < nearest.gap) nearest = contact;
  }
  return nearest.gap < 0 ? hand : nearest.point;
}

// Visits every component with a logic in the box, except on the item that the hand already holds.
template <class Visit>
void ForEachCandidate(const Items& items, const Reacher& hand, const Bounds& box,
                      const Visit& visit) {
  const ComponentId held = HeldBy(items, hand.id)[0];
  for (const std::uint32_t found : items.Near(hand.Widened(box))) {
    const int item = static_cast<int>(found);
    if (held && items.RootOf(item) == items.RootOf(held.item)) continue;
    if (IsOnWristOf(items, item, hand.id)) continue;
    for (int component = 0; component < std::ssize(items[item].components); ++component) {
      if (items.LogicOf({item, component}) != nullptr) visit(ComponentId{item, component});
    }
  }
}

Choice ChooseByTouch(const Items& items, const Reacher& hand, const Vec3& palm, ItemInput input) {
  Choice best;
  std::tuple<bool, bool, Nearness> best_rank;
  const double reach = items.tuning.hand_radius + items.tuning.grip_reach;
  ForEachCandidate(items, hand, Bounds{palm, palm}.Grown(reach), [&](ComponentId id) {
    const Vec3 lag = hand.LagOf(id.item);
    const std::optional<Nearness> nearness = NearnessOf(items, id, palm - lag);
    if (!nearness) return;
    const Permission permission = CheckPermission(items, {id, input, hand.id}, true);
    const std::tuple rank{!permission.granted(), permission.joins, *nearness};
    if ((best.id && rank >= best_rank) ||
        !InSight(items, hand, id.item, palm, NearestPoint(items, id, palm - lag) + lag))
      return;
    best = {id, permission, nearness->gap};
    best_rank = rank;
  });
  return best;
}

// How well a hand points at a component, and where. Lower is better.
struct Sighting {
  double rank = 0;
  Vec3 point;
};

// Any direct hit ranks before an item that would fly and is only near the line.
std::optional<Sighting> Sight(const Items& items, const Reacher& hand, ComponentId id,
                              const Pose& pointer, const RuleSpec& rule) {
  const Vec3 move = pointer.Forward() * kPointingRange;
  const Vec3 lag = hand.LagOf(id.item);
  if (const std::optional<double> fraction = PointedAt(items, id, pointer.position - lag, move))
    return *fraction < 1 ? std::optional(Sighting{*fraction, pointer.position + move * *fraction})
                         : std::nullopt;
  if (!Pulls(items, rule)) return std::nullopt;
  const Vec3 centre = items.CentreOf(id.item) + lag;
  const Vec3 way = centre - pointer.position;
  const double angle = Acos(Dot(UnitOr(way, Vec3::Zero()), pointer.Forward()));
  if (way.norm() > kPointingRange || angle > Radians(items.tuning.pull_angle)) return std::nullopt;
  return Sighting{1 + angle, centre};
}

Choice ChooseByPointing(const Items& items, const Reacher& hand, const Pose& pointer,
                        ItemInput input) {
  const Vec3 end = pointer * Vec3(0, 0, -kPointingRange);
  Bounds cone = Capsule{pointer.position, end}.bounds();
  if (items.tuning.pull_speed > 0)
    cone.Add(Bounds{end, end}.Grown(kPointingRange * Tan(Radians(items.tuning.pull_angle))));
  Choice best;
  double best_rank = 0;
  ForEachCandidate(items, hand, cone, [&](ComponentId id) {
    const Request request{id, input, hand.id};
    const RuleSpec* rule =
        FindRule(items.LogicOf(id), items.StateOf(id), RelationOf(items, request), input);
    if (rule == nullptr || NeedsProximity(*rule)) return;
    // What a pawn wears has to be taken by hand.
    const std::optional<Stow>& stow = items[items.RootOf(id.item)].stow;
    if (stow && stow->player >= 0) return;
    const std::optional<Sighting> seen = Sight(items, hand, id, pointer, *rule);
    if (!seen || (best.id && seen->rank >= best_rank) ||
        !InSight(items, hand, id.item, pointer.position, seen->point))
      return;
    best = {id, CheckPermission(items, request, false), kPointingRange, true};
    best_rank = seen->rank;
  });
  if (best.id && best.permission.granted() && Pulls(items, *best.permission.rule))
    best.permission.refusal = WhyNotPull(items, best.id.item, hand.pawn, hand.id.side);
  return best;
}

class HandReader {
 public:
  HandReader(Items& items, Pawn& pawn, Side side)
      : items_(items), pawn_(pawn), id_{pawn.state.player, side}, hand_(pawn.state.hands[side]) {}

  void Read() {
    HandMemory& memory = items_.MemoryOf(id_);
    const HandSample& sample = pawn_.controls.sample.hands[id_.side];
    const bool gripped = std::exchange(memory.gripping, hand_.gripping);
    const bool pulled = memory.trigger;
    if (hand_.tracked.valid)
      memory.trigger = sample.trigger >= (pulled ? kTriggerReleases : kTriggerPulls);
    const bool pulls = memory.trigger && !pulled;
    if (pawn_.state.mode == Mode::kWaiting) {
      // A grip that was already closed must not count as a new grab once the pawn is active.
      if (HeldBy(items_, id_)[0]) hand_.grab_time = 0;
    } else if (hand_.tracked.valid && !IsPulling(items_, id_)) {
      if (gripped && !hand_.gripping) Open();
      if (hand_.gripping && hand_.grab_time > 0 && !hand_.hold && !Helps()) Squeeze(!gripped);
      if (pulls) Press(ItemInput::kTrigger);
      const bool steers = id_.side == pawn_.controls.turn_hand;
      if ((sample.pressed & kPrimary) != 0 && Press(ItemInput::kPrimary) && steers)
        pawn_.controls.jump = false;
      if ((sample.pressed & kSecondary) != 0 && Press(ItemInput::kSecondary) && steers)
        pawn_.controls.use_seat = false;
    }
    pawn_.controls.holds_item[id_.side] =
        HeldBy(items_, id_)[0] || Helps() || IsPulling(items_, id_);
  }

 private:
  bool Helps() const { return HelpedBy(items_, id_) >= 0; }

  bool Ask(ComponentId id, ItemInput input) {
    const Request request{id, input, id_};
    return Answer(items_, request, CheckPermission(items_, request, true));
  }

  bool Ask(const Choice& choice, ItemInput input) {
    const Request request{choice.id, input, id_};
    const Permission& permission = choice.permission;
    if (!choice.pointed || !permission.granted() || !Pulls(items_, *permission.rule))
      return Answer(items_, request, permission);
    BeginPull(items_, request, *permission.rule);
    return true;
  }

  void Open() {
    if (Helps()) RemoveHelper(items_, HelpedBy(items_, id_), id_);
    for (const ComponentId held : HeldBy(items_, id_)) {
      if (held && !items_[held].sticky) Ask(held, ItemInput::kGripOpen);
    }
  }

  // Handles a closed grip. A player may squeeze just before the hand arrives, so the grab is
  // retried for a short time. Only the first try, when `begins` is true, raises a refusal.
  void Squeeze(bool begins) {
    const ComponentId held = HeldBy(items_, id_)[0];
    if (held && !items_[held].sticky) {
      hand_.grab_time = 0;
      if (begins) Ask(held, ItemInput::kGripClose);
      return;
    }
    const Choice choice = Choose(items_, pawn_.state, id_.side, ItemInput::kGripClose);
    const bool takes = choice.id && choice.permission.granted();
    const std::optional<Contact> hold = HoldInReach(pawn_, pawn_.state, id_.side);
    if (hold && (!takes || hold->gap + pawn_.tuning.hand_radius < choice.gap)) return;
    if (takes || (choice.id && begins && !held)) Ask(choice, ItemInput::kGripClose);
    // A squeeze that takes nothing releases a sticky hold.
    if (held && !takes) LetGo(items_, held);
    if (held || takes) hand_.grab_time = 0;
  }

  bool Press(ItemInput input) {
    if (const ComponentId held = HeldBy(items_, id_)[0]) return Ask(held, input);
    if (Helps()) return Ask(ComponentId{HelpedBy(items_, id_), 0}, input);
    const Choice choice = Choose(items_, pawn_.state, id_.side, input);
    return choice.id && Ask(choice, input);
  }

  Items& items_;
  Pawn& pawn_;
  HandId id_;
  HandState& hand_;
};

}  // namespace

Choice Choose(const Items& items, const PawnState& pawn, Side side, ItemInput input) {
  const Reacher hand{items, pawn, {pawn.player, side}};
  Pose pointer = HandPose(pawn, side);
  Choice touched = ChooseByTouch(items, hand, pointer.position, input);
  if (touched.id && touched.permission.granted()) return touched;
  for (const PlayerHands& player : items.state.hands) {
    if (player.player == pawn.player) pointer.rotation *= player.hands[side].aim;
  }
  Choice pointed = ChooseByPointing(items, hand, pointer, input);
  return pointed.id && (pointed.permission.granted() || !touched.id) ? pointed : touched;
}

void ReadHandInputs(Items& items) {
  for (int player = 0; player < kMaxPlayers; ++player) {
    Pawn* pawn = items.PawnOf(player);
    if (pawn == nullptr) continue;
    for (const Side side : {kLeft, kRight}) {
      const HandSample& sample = pawn->controls.sample.hands[side];
      if (HasAim(sample)) {
        items.MemoryOf({player, side}).aim =
            sample.device.pose.rotation.conjugate() * sample.aim.pose.rotation;
      }
      HandReader(items, *pawn, side).Read();
    }
  }
}

}  // namespace playspace
