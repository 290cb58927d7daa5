#include "simulation/items/carrying.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/throwing.h"
#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

// How much faster than its hand a carried item may move to catch up, in m/s and rad/s.
constexpr double kCatchUpSpeed = 5;
constexpr double kCatchUpTurn = 20;
constexpr double kSettleSeconds = 0.06;
constexpr double kFastestAim = 10;
// An item that is grabbed from farther than this, in metres, is teleported into the hand.
constexpr double kLongestGrip = 0.25;

double Ramp(double value, double none, double full) {
  return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

// Sweeps the item's CCD (continuous collision detection) centre from the pawn's body toward `pose`,
// and returns the pose that it reaches. This keeps the item from appearing behind a wall.
Pose ReachedFromBody(Items& items, Pawn& pawn, int item, Pose pose) {
  const Capsule body = pawn.capsule();
  const Vec3 ccd_centre = pose * items.KindOf(item).body.ccd_centre;
  const Vec3 start = pawn.state.seat >= 0 ? pawn.state.clear_head
                                          : NearestOnSegment(ccd_centre, body.low, body.high);
  const double radius = std::min(items.KindOf(item).body.extent, pawn.tuning.head_radius);
  if (const auto hit = pawn.nearby.Sweep(Capsule::Sphere(start, radius), ccd_centre - start)) {
    // If only the sphere hits and the ray is clear, as near a floor or a table, keep the pose.
    if (pawn.nearby.Ray(start, ccd_centre - start))
      pose.position -= (ccd_centre - start) * (1 - hit->fraction);
  }
  return pose;
}

// A teleport or a snap turn takes the item along.
void FollowTeleport(Items& items, Pawn& pawn, int item) {
  if (!pawn.journal.Has(Cause::kPlacement) && !pawn.journal.Has(Cause::kSnapTurn)) return;
  Pose pose = pawn.state.rig.root * (pawn.journal.rig_before.root.Inverse() * items[item].pose);
  pose.rotation.normalize();
  items.WakeWithin(items.BoundsOf(item));
  items.SetPose(item, ReachedFromBody(items, pawn, item, pose));
}

ComponentId Foregrip(const Items& items, ComponentId rear) {
  for (int component = rear.component + 1; component < std::ssize(items[rear.item].components);
       ++component) {
    const ComponentId id{rear.item, component};
    if (items[id].hand && !items.SpecOf(id).travel &&
        items.PawnOf(items[id].hand.player) != nullptr)
      return id;
  }
  return {};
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
        front_(Foregrip(items, id)) {}

  void Carry() {
    Item& item = items_[id_.item];
    if (item.grab && !items_[id_].fresh) FollowTeleport(items_, pawn_, id_.item);
    const bool changed = !item.grab || item.grab->hand != items_[id_].hand || items_[id_].fresh ||
                         item.grab->two_handed != static_cast<bool>(front_);
    Grab& grab = changed ? item.grab.emplace(Regrip()) : *item.grab;
    front_ ? Aim(grab) : Settle(grab);
    Drive(hand_ * Pose{.rotation = RotationOf(grab.aim)} * grab.grip);
  }

 private:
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
    Grab grab{items_[id_].hand, hand_.Inverse() * item.pose, {}, static_cast<bool>(front_)};
    const bool fresh = std::exchange(items_[id_].fresh, false);
    if (item.grab && item.grab->hand == grab.hand && !fresh) {
      grab.grip = Pose{.rotation = RotationOf(item.grab->aim)} * item.grab->grip;
    } else if (fresh && !items_.BoundsOf(id_.item)
                             .Grown(kLongestGrip)
                             .Contains({hand_.position, hand_.position})) {
      grab.grip = PlacedGrip().value_or(Pose{-items_.KindOf(id_.item).body.centre});
      items_.WakeWithin(items_.BoundsOf(id_.item));
      items_.SetPose(id_.item, ReachedFromBody(items_, pawn_, id_.item, hand_ * grab.grip));
    }
    grab.grip.rotation.normalize();
    if (front_) items_[front_].fresh = true;
    return grab;
  }

  void Aim(Grab& grab) {
    Component& foregrip = items_[front_];
    const Vec3 front = hand_.ToLocal(
        items_.PawnOf(foregrip.hand.player)->state.hands[foregrip.hand.side].position);
    if (std::exchange(foregrip.fresh, false))
      foregrip.anchor = grab.grip.ToLocal(RotationOf(-grab.aim) * front);
    const Vec3 wanted = AimToward(grab.grip * foregrip.anchor, front);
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

  void Drive(const Pose& goal) {
    Item& item = items_[id_.item];
    const Vec3& centre = items_.KindOf(id_.item).body.centre;
    const Velocity hand = WorldVelocity(pawn_.state, pawn_.state.hands[side_].tracked);
    const double turning = ToVec3(hand.angular).norm() + kCatchUpTurn;
    const double speed = ToVec3(hand.linear).norm() +
                         turning * (goal * centre - hand_.position).norm() + kCatchUpSpeed;
    const double dt = items_.tuning.dt;
    // An item that is stuck behind scenery is brought back from the body's side, as a hand is.
    if (const double behind = (goal * centre - item.pose * centre).norm();
        behind > speed * dt + items_.tuning.hand_return_distance) {
      const Pose returned = ReachedFromBody(items_, pawn_, id_.item, goal);
      if ((returned.position - goal.position).norm() < behind / 2)
        items_.SetPose(id_.item, returned);
    }
    item.motion = {
        ClampLength((goal * centre - item.pose * centre) / dt, speed),
        ClampLength(RotationVector(goal.rotation * item.pose.rotation.conjugate()) / dt, turning)};
  }

  Items& items_;
  ComponentId id_;
  Pawn& pawn_;
  Side side_;
  Pose hand_;
  ComponentId front_;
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
    state.grab.reset();
    state.motion = {};
    Pawn* pawn = items.PawnOf(hand.player);
    if (pawn == nullptr || pawn->state.mode == Mode::kWaiting) continue;
    FollowTeleport(items, *pawn, item);
    const Quat& rig = pawn->state.rig.root.rotation;
    const Vec3 arm =
        rig.conjugate() * (items.CentreOf(item) - pawn->state.hands[hand.side].position);
    const Motion own = ThrowVelocity(items.MemoryOf(hand).history.value_or(VelocityHistory{}), arm,
                                     items.tuning.dt);
    const Motion& carried = pawn->state.rig_motion;
    state.motion = {rig * own.linear + carried.linear +
                        carried.angular.cross(items.CentreOf(item) - pawn->Head()),
                    rig * own.angular + carried.angular};
  }
}

void DropForAbsentPlayers(Items& items) {
  std::erase_if(items.state.hands,
                [&](const PlayerHands& hands) { return items.PawnOf(hands.player) == nullptr; });
  for (const int item : items.state.awake_items) {
    for (int component = 0; component < std::ssize(items[item].components); ++component) {
      const Component& state = items[item].components[component];
      const Pawn* pawn = state.hand ? items.PawnOf(state.hand.player) : nullptr;
      if (pawn == nullptr || (pawn->state.mode == Mode::kWaiting && !state.fresh))
        LetGo(items, {item, component});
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
      memory.fingertip = Fingertip(pawn.state, side);
      if (!pawn.controls.holds_item[side]) {
        memory.history.reset();
      } else {
        RecordVelocity(memory.history ? *memory.history : memory.history.emplace(),
                       hand.tracked.motion, items.tuning.dt);
      }
    }
  }
}

}  // namespace playspace
