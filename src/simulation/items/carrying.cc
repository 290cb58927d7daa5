#include "simulation/items/carrying.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/grips.h"
#include "simulation/items/held_placement.h"
#include "simulation/items/riders.h"
#include "simulation/items/throwing.h"
#include "simulation/items/weight.h"
#include "simulation/pawn/hands.h"

namespace playspace {
namespace {

constexpr double kLeastThrowSpeed = 1;
constexpr double kFollowThroughSeconds = 0.15;
constexpr double kSettleSeconds = 0.06;
constexpr double kFastestAim = 10;
// An item that is grabbed from farther than this, in metres, is teleported into the hand.
constexpr double kLongestGrip = 0.25;
// A hand lets go of an item that stays this far behind it.
constexpr double kLongestDrag = 1.2;
// A helper on a light item lets go when it is this far from its spot: half of the same stretch.
constexpr double kLongestStretch = kLongestDrag / 2;

double Ramp(double value, double none, double full) {
  return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

// The same motion relative to the pawn's frame, after the rig has jumped from `frame_velocity`.
Motion Jumped(const Motion& motion, const Quat& turn, const Vec3& frame_velocity,
              const Pawn& pawn) {
  return {turn * (motion.linear - frame_velocity) + pawn.state.frame_velocity,
          turn * motion.angular};
}

// Puts a carried item at a pose as the pawn sees it, with what rests on it. Their velocities are
// turned too, and go from a frame with that velocity to the pawn's.
void MoveAtOnce(Items& items, Pawn& pawn, int item, const Pose& pose, const Vec3& frame_velocity) {
  const Pose move = Pose{-items.LagOf(item, pawn.state)} * pose * items[item].pose.Inverse();
  const auto take = [&](int root) {
    items[root].motion = Jumped(items[root].motion, move.rotation, frame_velocity, pawn);
    const Pose moved = move * items[root].pose;
    items.WakeAround(root);
    items.SetPose(root, {moved.position, moved.rotation.normalized()});
  };
  for (const int rider : RidersOf(items, item, pawn.up)) take(rider);
  take(item);
}

// A teleport or a snap turn takes the item along, if this player alone can lift it. Returns whether
// it did.
bool FollowTeleport(Items& items, Pawn& pawn, int item, Grab& grab) {
  if (!pawn.journal.Has(Cause::kPlacement) && !pawn.journal.Has(Cause::kSnapTurn)) return false;
  const std::span<const Grip> grips = GripsOn(items, item);
  const auto own = std::count_if(grips.begin(), grips.end(), [&](const Grip& grip) {
    return grip.hand.player == pawn.state.player;
  });
  if (own < std::ssize(grips) || StandsOnLoad(pawn, grab) ||
      !CanLift(pawn, items.TreeMass(item), static_cast<int>(own)))
    return false;
  const Pose jump = pawn.state.rig.root * pawn.journal.rig_before.root.Inverse();
  const std::optional<Pose> pose = ReachFromBody(items, pawn, item, jump * items[item].pose);
  if (!pose) return false;
  const Vec3& frame_velocity = pawn.journal.frame_velocity_before;
  MoveAtOnce(items, pawn, item, *pose, frame_velocity);
  if (grab.goal) grab.goal = Pose{-items.LagOf(item, pawn.state)} * jump * *grab.goal;
  for (Motion* motion : {&grab.goal_motion, &grab.rig_motion})
    *motion = Jumped(*motion, jump.rotation, frame_velocity, pawn);
  grab.load = {jump.rotation * grab.load.linear, jump.rotation * grab.load.angular};
  return true;
}

// Returns the rotation about the rear hand that points the item at the front hand. It fades out as
// the hands meet or cross, where the direction is ill defined.
Vec3 AimToward(const Vec3& along_item, const Vec3& to_front_hand) {
  const Vec3 turn = RotationVector(
      RotationBetween(UnitOr(along_item, Vec3::UnitZ()), UnitOr(to_front_hand, Vec3::UnitZ())));
  const double apart = std::min(along_item.norm(), to_front_hand.norm());
  return turn * (Ramp(apart, 0.04, 0.12) * Ramp(Degrees(turn.norm()), 150, 90));
}

class Carrier {
 public:
  Carrier(Items& items, ComponentId id, Pawn& pawn)
      : items_(items),
        id_(id),
        pawn_(pawn),
        side_(items[id].hand.side),
        hand_(HandPose(pawn.state, side_)),
        front_(Foregrip(items, id.item)),
        heavy_(Lightness(items, id.item) < 1) {}

  void Carry() {
    Item& item = items_[id_.item];
    const bool jumped =
        item.grab && !items_[id_].fresh && FollowTeleport(items_, pawn_, id_.item, *item.grab);
    const bool changed = !item.grab || item.grab->hand != items_[id_].hand || items_[id_].fresh ||
                         item.grab->two_handed != TwoHanded();
    Grab& grab = changed ? item.grab.emplace(Regrip()) : *item.grab;
    AnchorFreshHands(grab);
    TwoHanded() ? Aim(grab) : Settle(grab);
    const Pose goal = GoalOf(grab);
    if (!heavy_ && !StandsOnLoad(pawn_, grab)) ReturnIfStuck(grab, goal);
    if (!DropStretchedHelpers(goal) && !LetGoIfLeftBehind())
      DriveToward(items_, id_.item, pawn_, goal, jumped);
  }

 private:
  bool TwoHanded() const { return front_ || !items_[id_.item].helpers.empty(); }

  // The item's pose once it has kept up with the pawn's frame.
  Pose ItemPose() const {
    return Pose{items_.LagOf(id_.item, pawn_.state)} * items_[id_.item].pose;
  }

  const Vec3& PositionOf(HandId hand) const {
    return items_.PawnOf(hand.player)->state.hands[hand.side].position;
  }

  std::optional<Pose> PlacedGrip() const {
    const LogicSpec* logic = items_.LogicOf(id_);
    const std::optional<Pose> placement =
        logic != nullptr ? PlacementOf(*logic, side_) : std::nullopt;
    if (!placement) return std::nullopt;
    return (items_[id_.item].pose.Inverse() * items_.PoseOf(id_) * *placement).Inverse();
  }

  // Starts a new grab from the item's present or target pose, so that a change of hands does not
  // move the item.
  Grab Regrip() {
    const Item& item = items_[id_.item];
    Grab grab = item.grab.value_or(Grab{});
    const bool fresh = std::exchange(items_[id_].fresh, false);
    const bool same_hand = item.grab && grab.hand == items_[id_].hand && !fresh;
    if (same_hand && !heavy_) {
      grab.grip = Pose{.rotation = RotationOf(grab.aim)} * grab.grip;
    } else if (item.grab && !fresh && (heavy_ || id_.component == 0)) {
      // The hand stays on its spot, and takes the item as it has sagged.
      const Quat rotation = hand_.rotation.conjugate() * item.pose.rotation;
      const Vec3 spot = same_hand ? grab.grip.Inverse().position : items_[id_].anchor;
      grab.grip = {-(rotation * spot), rotation};
    } else {
      grab.grip = hand_.Inverse() * ItemPose();
      grab.goal.reset();
      const Bounds near = items_.BoundsOf(id_.item).Grown(kLongestGrip);
      const Vec3 hand = hand_.position - items_.LagOf(id_.item, pawn_.state);
      if (fresh && !near.Contains({hand, hand})) Fetch(grab);
    }
    grab.hand = items_[id_].hand;
    grab.aim.setZero();
    grab.two_handed = TwoHanded();
    grab.grip.rotation.normalize();
    if (front_) items_[front_].fresh = true;
    for (Helper& helper : items_[id_.item].helpers) helper.fresh |= !heavy_;
    return grab;
  }

  void Fetch(Grab& grab) {
    grab.grip = PlacedGrip().value_or(Pose{-items_.KindOf(id_.item).body.centre});
    items_[id_.item].carried_by = pawn_.state.player;
    items_[id_.item].motion = {pawn_.state.frame_velocity};
    const std::optional<Pose> pose = ReachFromBody(items_, pawn_, id_.item, hand_ * grab.grip);
    if (pose) MoveAtOnce(items_, pawn_, id_.item, *pose, pawn_.state.frame_velocity);
  }

  // A light item is about to be where the hand wants it, and a heavy one is where it is.
  void AnchorFreshHands(const Grab& grab) {
    Item& item = items_[id_.item];
    const Pose frame =
        heavy_ ? ItemPose() : hand_ * Pose{.rotation = RotationOf(grab.aim)} * grab.grip;
    if (front_ && std::exchange(items_[front_].fresh, false))
      items_[front_].anchor = frame.ToLocal(PositionOf(items_[front_].hand));
    for (Helper& helper : item.helpers) {
      if (std::exchange(helper.fresh, false))
        helper.anchor = frame.ToLocal(PositionOf(helper.hand));
    }
  }

  void Aim(Grab& grab) {
    const Grip front = GripsOn(items_, id_.item)[1];
    const Vec3 wanted = AimToward(grab.grip * front.point, hand_.ToLocal(PositionOf(front.hand)));
    grab.aim += ClampLength(wanted - grab.aim, kFastestAim * items_.tuning.dt);
  }

  void Settle(Grab& grab) const {
    const std::optional<Pose> placed = PlacedGrip();
    if (!placed) return;
    const double left = (placed->position - grab.grip.position).norm() +
                        (placed->rotation.conjugate() * grab.grip.rotation).vec().norm();
    const double fraction = items_.tuning.dt / (items_.tuning.dt + kSettleSeconds);
    if (left > kSlop) grab.grip = Blend(grab.grip, *placed, fraction);
  }

  // The holding hand and the helpers share any stretch between them. A foregrip only aims.
  Pose GoalOf(const Grab& grab) const {
    Pose goal = hand_ * Pose{.rotation = RotationOf(grab.aim)} * grab.grip;
    const std::vector<Helper>& helpers = items_[id_.item].helpers;
    Vec3 stretch;
    for (const Helper& helper : helpers) stretch += PositionOf(helper.hand) - goal * helper.anchor;
    goal.position += stretch / static_cast<double>(helpers.size() + 1);
    return goal;
  }

  // An item that is stuck behind scenery is brought back from the body's side, as a hand is.
  void ReturnIfStuck(Grab& grab, const Pose& goal) {
    const Vec3 point = grab.grip.Inverse().position;
    const double behind = (grab.goal ? Vec3(*grab.goal * point - items_[id_.item].pose * point)
                                     : Vec3(goal * point - ItemPose() * point))
                              .norm();
    if (behind <= items_.tuning.hand_return_distance) return;
    const std::optional<Pose> returned = ReachFromBody(items_, pawn_, id_.item, goal);
    if (!returned || (*returned * point - goal * point).norm() >= behind / 2) return;
    MoveAtOnce(items_, pawn_, id_.item, *returned, pawn_.state.frame_velocity);
    grab.goal.reset();
  }

  // A light item would otherwise hang between hands that have parted. Returns whether any let go.
  bool DropStretchedHelpers(const Pose& goal) {
    const std::vector<Helper>& helpers = items_[id_.item].helpers;
    const auto stretch = [&](const Helper& helper) {
      return (PositionOf(helper.hand) - goal * helper.anchor).norm();
    };
    const auto farthest =
        std::max_element(helpers.begin(), helpers.end(),
                         [&](const Helper& a, const Helper& b) { return stretch(a) < stretch(b); });
    if (heavy_ || farthest == helpers.end() || stretch(*farthest) <= kLongestStretch ||
        pawn_.journal.RigJumped())
      return false;
    RemoveHelper(items_, id_.item, farthest->hand);
    return true;
  }

  // Returns whether a hand let go. Those that remain take over in the next tick.
  bool LetGoIfLeftBehind() {
    const Item& item = items_[id_.item];
    const double longest = kLongestDrag + (heavy_ ? 0 : 2 * items_.KindOf(id_.item).reach);
    bool any = false;
    // The holder comes last, so that it does not hand over to a hand that has left too.
    for (std::size_t i = GripsOn(items_, id_.item).size(); i-- > 0;) {
      const auto [hand, point] = GripsOn(items_, id_.item)[i];
      const HandSample& sample = items_.PawnOf(hand.player)->controls.sample.hands[hand.side];
      const bool may_catch_up = !heavy_ && (sample.device.jumped || item.contacts.empty());
      if (may_catch_up && hand == items_[id_].hand && !pawn_.journal.RigJumped()) continue;
      if ((PositionOf(hand) - ItemPose() * point).norm() <= longest) continue;
      if (HelpedBy(items_, hand) == id_.item) {
        RemoveHelper(items_, id_.item, hand);
      } else {
        LetGo(items_, hand == items_[id_].hand ? id_ : front_);
      }
      any = true;
    }
    return any;
  }

  Items& items_;
  ComponentId id_;
  Pawn& pawn_;
  Side side_;
  Pose hand_;
  ComponentId front_;
  bool heavy_;
};

}  // namespace

void CarryItems(Items& items) {
  // Iterates by item index, because carrying one item may add others to the awake list.
  for (int item = -1;;) {
    const auto next =
        std::upper_bound(items.state.awake_items.begin(), items.state.awake_items.end(), item);
    if (next == items.state.awake_items.end()) return;
    item = *next;
    const ComponentId id = CarryingPart(items, item);
    Pawn* pawn = id ? items.PawnOf(items[id].hand.player) : nullptr;
    if (pawn != nullptr && pawn->state.mode != Mode::kWaiting) Carrier(items, id, *pawn).Carry();
  }
}

void ThrowItems(Items& items) {
  for (const auto& [item, hand] : items.let_go) {
    Item& state = items[item];
    if (state.name.empty() || state.mount || CarryingPart(items, item) || !state.grab) continue;
    Pawn* pawn = items.PawnOf(hand.player);
    const bool throws = pawn != nullptr && pawn->state.mode != Mode::kWaiting;
    if (throws) FollowTeleport(items, *pawn, item, *state.grab);
    state.grab.reset();
    if (!throws) {
      const Vec3 centre = items.CentreOf(item);
      state.motion = {items.scenery.MoveTo(items.level.ActorAround(centre), centre) /
                      items.tuning.dt};
      continue;
    }
    const Quat rig = pawn->state.rig.root.rotation * pawn->state.rig.origin.rotation;
    const Vec3 centre = items.CentreOf(item) + items.LagOf(item, pawn->state);
    const Vec3 arm = rig.conjugate() * (centre - pawn->state.hands[hand.side].position);
    const VelocityHistory* history = pawn->controls.sample.hands[hand.side].velocities;
    const Motion own = history != nullptr ? ThrowVelocity(*history, arm) : Motion{};
    if (own.linear.norm() > kLeastThrowSpeed) state.follow_through = kFollowThroughSeconds;
    const Motion& carried = pawn->state.rig_motion;
    const Motion thrown{
        rig * own.linear + carried.linear + carried.angular.cross(centre - pawn->Head()),
        rig * own.angular + carried.angular};
    // A heavy item leaves with the velocity that the hands have really given it, unless it was
    // only chasing a jump in the tracking.
    const bool chased = pawn->controls.sample.hands[hand.side].device.jumped && IsZero(own.linear);
    const double light = chased ? 1 : Lightness(items, item);
    Propel(items, item, *pawn,
           {thrown.linear * light + state.motion.linear * (1 - light),
            thrown.angular * light + state.motion.angular * (1 - light)});
  }
}

void DropForAbsentPlayers(Items& items) {
  std::erase_if(items.state.hands,
                [&](const PlayerHands& hands) { return items.PawnOf(hands.player) == nullptr; });
  for (const int item : items.state.awake_items) {
    for (std::size_t i = items[item].helpers.size(); i-- > 0;) {
      const HandId hand = items[item].helpers[i].hand;
      const Pawn* pawn = items.PawnOf(hand.player);
      if (pawn == nullptr || pawn->state.mode == Mode::kWaiting) RemoveHelper(items, item, hand);
    }
    for (int component = 0; component < std::ssize(items[item].components); ++component) {
      const Component& state = items[item].components[component];
      const Pawn* pawn = state.hand ? items.PawnOf(state.hand.player) : nullptr;
      if (pawn == nullptr || (pawn->state.mode == Mode::kWaiting && !state.fresh))
        LetGo(items, {item, component});
    }
  }
}

void WeighLoads(Items& items) {
  if (items.tuning.load_slowing == 0) return;
  for (const int item : items.state.awake_items) {
    const std::span<const Grip> grips = GripsOn(items, item);
    for (const Grip& grip : grips) {
      Pawn& pawn = *items.PawnOf(grip.hand.player);
      const double weight = items.TreeMass(item) * pawn.gravity.norm() / std::ssize(grips);
      pawn.controls.load =
          std::min(1.0, pawn.controls.load + weight / (2 * items.tuning.hand_force));
    }
  }
}

void KeepHandsOnItems(Items& items) {
  for (const int item : items.state.awake_items) {
    for (const auto& [hand, point] : GripsOn(items, item)) {
      // A foregrip only aims, so the hand slides along it.
      const ComponentId front = Foregrip(items, item);
      if (!front || items[front].hand != hand || Lightness(items, item) < 1)
        HoldHandAt(*items.PawnOf(hand.player), hand.side, items[item].pose * point);
    }
    for (int index = 1; index < std::ssize(items[item].components); ++index) {
      const Component& component = items[item].components[index];
      Pawn* pawn = component.hand ? items.PawnOf(component.hand.player) : nullptr;
      if (pawn != nullptr && component.held_at && items.solids.StopsPawns(item))
        HoldHandAt(*pawn, component.hand.side, items.PoseOf({item, index}) * *component.held_at);
    }
  }
}

void RememberHands(Items& items) {
  for (const Pawn& pawn : items.pawns) {
    for (const Side side : {kLeft, kRight}) {
      if (pawn.player == nullptr) continue;
      const HandState& hand = pawn.state.hands[side];
      HandMemory& memory = items.MemoryOf({pawn.player->id, side});
      memory.placed = hand.tracked.seen;
      memory.position = hand.position;
      memory.held_back = !IsZero(hand.held_back);
      memory.fingertip = Fingertip(pawn, side);
      memory.aimed = HasAim(pawn.controls.sample.hands[side]);
    }
  }
}

}  // namespace playspace
