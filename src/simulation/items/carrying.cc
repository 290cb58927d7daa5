#include "items/carrying.h"

#include "items/coordinator.h"
#include "items/throwing.h"
#include "pawn/posture.h"

namespace playspace {
namespace {

// How much faster than its hand a carried item may be, to catch up.
constexpr double kCatchUpSpeed = 5;
constexpr double kCatchUpTurn = 20;
constexpr double kSettleSeconds = 0.06;
constexpr double kFastestAim = 10;
// Something that is given from farther than this appears in the hand.
constexpr double kLongestGrip = 0.25;

double Ramp(double value, double none, double full) {
  return std::clamp((value - none) / (full - none), 0.0, 1.0);
}

// As near to that pose as its heart gets in a straight line from the body, so never past a wall.
Pose ReachedFromBody(Items& items, Pawn& pawn, int item, Pose pose) {
  const Capsule body = pawn.capsule();
  const Vec3 heart = pose * items.KindOf(item).heart;
  const Vec3 start =
      pawn.state.seat >= 0 ? pawn.state.clear_head : NearestOnSegment(heart, body.low, body.high);
  const double radius = std::min(items.KindOf(item).extent, pawn.tuning.head_radius);
  if (const auto hit = pawn.nearby.Sweep(Capsule::Sphere(start, radius), heart - start)) {
    // Near the floor or a table, where the way is clear and only the margin is not, it stays.
    if (pawn.nearby.Ray(start, heart - start)) pose.position -= (heart - start) * (1 - hit->share);
  }
  return pose;
}

// A teleport or a snap turn takes the item along.
void FollowCut(Items& items, Pawn& pawn, int item) {
  if (!pawn.journal.Has(Cause::kPlacement) && !pawn.journal.Has(Cause::kSnapTurn)) return;
  Pose pose = pawn.state.rig.root * (pawn.journal.rig_before.root.Inverse() * items[item].pose);
  pose.rotation.normalize();
  items.WakeWithin(items.bounds[item]);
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

// The turn about the rear hand that points the item at the front one. It fades out as the hands
// meet or cross, where it has no one direction.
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
    if (item.carriage && !items_[id_].fresh) FollowCut(items_, pawn_, id_.item);
    const bool changed = !item.carriage || item.carriage->hand != items_[id_].hand ||
                         items_[id_].fresh ||
                         item.carriage->two_handed != static_cast<bool>(front_);
    Carriage& carriage = changed ? item.carriage.emplace(Regrip()) : *item.carriage;
    front_ ? Aim(carriage) : Settle(carriage);
    Drive(hand_ * Pose{.rotation = RotationOf(carriage.aim)} * carriage.grip);
  }

 private:
  std::optional<Pose> PlacedGrip() const {
    const LogicSpec* logic = items_.LogicOf(id_);
    const std::optional<Pose> placement =
        logic != nullptr ? PlacementOf(*logic, side_) : std::nullopt;
    if (!placement) return std::nullopt;
    return (items_[id_.item].pose.Inverse() * items_.PoseOf(id_) * *placement).Inverse();
  }

  // From where the item is going, so that no change of hands moves it.
  Carriage Regrip() {
    const Item& item = items_[id_.item];
    Carriage carriage{items_[id_].hand, hand_.Inverse() * item.pose, {}, static_cast<bool>(front_)};
    const bool fresh = std::exchange(items_[id_].fresh, false);
    if (item.carriage && item.carriage->hand == carriage.hand && !fresh) {
      carriage.grip = Pose{.rotation = RotationOf(item.carriage->aim)} * item.carriage->grip;
    } else if (fresh && !items_.bounds[id_.item]
                             .Grown(kLongestGrip)
                             .Contains({hand_.position, hand_.position})) {
      carriage.grip = PlacedGrip().value_or(Pose{-items_.KindOf(id_.item).centre});
      items_.WakeWithin(items_.bounds[id_.item]);
      items_.SetPose(id_.item, ReachedFromBody(items_, pawn_, id_.item, hand_ * carriage.grip));
    }
    carriage.grip.rotation.normalize();
    if (front_) items_[front_].fresh = true;
    return carriage;
  }

  void Aim(Carriage& carriage) {
    Component& foregrip = items_[front_];
    const Vec3 front = hand_.ToLocal(
        items_.PawnOf(foregrip.hand.player)->state.hands[foregrip.hand.side].position);
    if (std::exchange(foregrip.fresh, false))
      foregrip.anchor = carriage.grip.ToLocal(RotationOf(-carriage.aim) * front);
    const Vec3 wanted = AimToward(carriage.grip * foregrip.anchor, front);
    carriage.aim += ClampLength(wanted - carriage.aim, kFastestAim * items_.tuning.dt);
  }

  void Settle(Carriage& carriage) const {
    const std::optional<Pose> placed = PlacedGrip();
    if (!placed) return;
    const double left = (placed->position - carriage.grip.position).norm() +
                        (placed->rotation.conjugate() * carriage.grip.rotation).vec().norm();
    const double share = items_.tuning.dt / (items_.tuning.dt + kSettleSeconds);
    if (left > kSlop) carriage.grip = Blend(carriage.grip, *placed, share);
  }

  void Drive(const Pose& goal) {
    Item& item = items_[id_.item];
    const Vec3& centre = items_.KindOf(id_.item).centre;
    const Velocity hand = WorldVelocity(pawn_.state, pawn_.state.hands[side_].tracked);
    const double turning = ToVec3(hand.angular).norm() + kCatchUpTurn;
    const double speed = ToVec3(hand.linear).norm() +
                         turning * (goal * centre - hand_.position).norm() + kCatchUpSpeed;
    const double dt = items_.tuning.dt;
    // Caught behind something, it comes back from the body's side, as a hand does.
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
  // By number, since carrying one item may wake others.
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
    if (state.name.empty() || state.mount || CarryingPart(items, item) || !state.carriage) continue;
    state.carriage.reset();
    state.motion = {};
    Pawn* pawn = items.PawnOf(hand.player);
    if (pawn == nullptr || pawn->state.mode == Mode::kWaiting) continue;
    FollowCut(items, *pawn, item);
    const Quat& rig = pawn->state.rig.root.rotation;
    const Vec3 arm =
        rig.conjugate() * (items.CentreOf(item) - pawn->state.hands[hand.side].position);
    const Motion own = ThrowOf(items.MemoryOf(hand).swing.value_or(Swing{}), arm, items.tuning.dt);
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
        memory.swing.reset();
      } else {
        RecordSwing(memory.swing ? *memory.swing : memory.swing.emplace(), hand.tracked.motion,
                    items.tuning.dt);
      }
    }
  }
}

}  // namespace playspace
