#include "simulation/items/hand_inputs.h"

#include "simulation/items/grips.h"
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

// Whether an item's part covers the point. What is in the hand, or round it, covers nothing.
bool Covers(const Items& items, int item, HandId hand, const Vec3& from, const Vec3& way) {
  if (HasHandOn(items, items.RootOf(item), hand) && items[items.RootOf(item)].grab) return false;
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

Choice ChooseByPointing(const Items& items, const Reacher& hand, const Pose& pointer,
                        ItemInput input) {
  const Vec3 move = pointer.Forward() * kPointingRange;
  Choice best;
  double first = 1;
  ForEachCandidate(
      items, hand, Capsule{pointer.position, pointer.position + move}.bounds(),
      [&](ComponentId id) {
        const Request request{id, input, hand.id};
        const RuleSpec* rule =
            FindRule(items.LogicOf(id), items.StateOf(id), RelationOf(items, request), input);
        if (rule == nullptr || NeedsProximity(*rule)) return;
        const std::optional<double> fraction =
            PointedAt(items, id, pointer.position - hand.LagOf(id.item), move);
        if (!fraction || *fraction >= first ||
            !InSight(items, hand, id.item, pointer.position, pointer.position + move * *fraction))
          return;
        best = {id, CheckPermission(items, request, false), kPointingRange};
        first = *fraction;
      });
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
    } else if (hand_.tracked.valid) {
      if (gripped && !hand_.gripping) Open();
      if (hand_.gripping && hand_.grab_time > 0 && !hand_.hold && !Helps()) Squeeze(!gripped);
      if (pulls) Press(ItemInput::kTrigger);
      const bool steers = id_.side == pawn_.controls.turn_hand;
      if ((sample.pressed & kPrimary) != 0 && Press(ItemInput::kPrimary) && steers)
        pawn_.controls.jump = false;
      if ((sample.pressed & kSecondary) != 0 && Press(ItemInput::kSecondary) && steers)
        pawn_.controls.use_seat = false;
    }
    pawn_.controls.holds_item[id_.side] = HeldBy(items_, id_)[0] || Helps();
  }

 private:
  bool Helps() const { return HelpedBy(items_, id_) >= 0; }

  bool Ask(ComponentId id, ItemInput input) {
    const Request request{id, input, id_};
    return Answer(items_, request, CheckPermission(items_, request, true));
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
    if (takes || (choice.id && begins && !held))
      Answer(items_, {choice.id, ItemInput::kGripClose, id_}, choice.permission);
    // A squeeze that takes nothing releases a sticky hold.
    if (held && !takes) LetGo(items_, held);
    if (held || takes) hand_.grab_time = 0;
  }

  bool Press(ItemInput input) {
    if (const ComponentId held = HeldBy(items_, id_)[0]) return Ask(held, input);
    if (Helps()) return Ask({HelpedBy(items_, id_), 0}, input);
    const Choice choice = Choose(items_, pawn_.state, id_.side, input);
    return choice.id && Answer(items_, {choice.id, input, id_}, choice.permission);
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
