#include "simulation/items/weight.h"

#include "simulation/items/grips.h"
#include "simulation/items/pushers.h"
#include "simulation/items/riders.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

// An item is light up to the first mass, and heavy from the second.
constexpr double kLightMass = 3;
constexpr double kHeavyMass = 6;
constexpr double kStandardGravity = 9.81;
// How much faster than its hand a carried item may move to catch up, in m/s and rad/s.
constexpr double kCatchUpSpeed = 5;
constexpr double kCatchUpTurn = 20;
// A drive plans to brake with this fraction of what it has, so that it never overshoots.
constexpr double kBrakingShare = 0.6;
// A wrist that is being forced resists up to twice as hard, at this many rad/s, as a muscle does.
// Otherwise a thing that is too long for it would swing for ever.
constexpr double kYieldingSpin = 2;
constexpr double kStrainPulseSeconds = 0.1;
// Below this fraction of the hands' strength there is no pulse.
constexpr double kLeastStrain = 0.1;

// The steady motion that takes a point of a frame from one pose to another in a tick.
Motion Chord(const Pose& from, const Pose& to, const Vec3& point, double dt) {
  return {(to * point - from * point) / dt,
          RotationVector(to.rotation * from.rotation.conjugate()) / dt};
}

Motion Minus(const Motion& a, const Motion& b) {
  return {a.linear - b.linear, a.angular - b.angular};
}

class Driver {
 public:
  Driver(Items& items, int item, Grab& grab, Pawn& holder, const Pose& goal)
      : items_(items),
        item_(item),
        grab_(grab),
        holder_(holder),
        pose_(items[item].pose),
        goal_(goal),
        dt_(items.tuning.dt),
        floats_(holder.state.mode == Mode::kFloating && items.tuning.item_weight),
        lightness_(Lightness(items, item)),
        mass_(items.dynamics.MassOf(item)),
        centre_(pose_.ToLocal(mass_.centre)),
        riders_(RidersOf(items, item, holder.up)) {
    const Motion& own = items[item].motion;
    motion_ = {own.linear + own.angular.cross(mass_.centre - items.CentreOf(item)), own.angular};
  }

  void Run(bool rig_jumped) {
    if (!GatherHands()) {
      grab_.goal.reset();
      return;
    }
    MarkCarried();
    // In a tick when the rig jumped, the item has already been taken along with the pawn's own
    // move.
    const Vec3& frame_velocity = holder_.state.frame_velocity;
    const Motion rig = rig_jumped || !comes_along_ ? Motion{frame_velocity} : RigMotion();
    const Motion lead = GoalMotion();
    if (!grab_.goal) {
      grab_.rig_motion = rig;
      grab_.goal_motion = motion_;
    }
    // What the pawn cannot lift does not get on a mover with it for free.
    if (grab_.goal && !comes_along_)
      grab_.rig_motion.linear += frame_velocity - holder_.journal.frame_velocity_before;
    const Motion free{rig.linear + (lead.linear - rig.linear) * lightness_,
                      rig.angular + (lead.angular - rig.angular) * lightness_};
    const Motion given = FollowRig(Minus(rig, grab_.rig_motion), free);
    const Motion change = Minus(Minus(lead, grab_.goal_motion), given);
    grab_.goal = goal_;
    grab_.goal_motion = lead;
    grab_.rig_motion = rig;

    drive_.target.angular = WantedSpin(free);
    const double yielding = Dot(rig.angular - motion_.angular, UnitOr(grab_.load.angular, {}));
    if (lightness_ < 1) drive_.max_torque *= 1 + std::clamp(yielding / kYieldingSpin, 0.0, 1.0);
    motion_.angular +=
        ClampLength(drive_.target.angular - motion_.angular, change.angular.norm() * lightness_);
    drive_.target.linear = WantedVelocity(free);
    motion_.linear += ClampLength(drive_.target.linear - VelocityOfGrip(motion_),
                                  change.linear.norm() * lightness_);
    Propel(items_, item_, holder_,
           {motion_.linear + motion_.angular.cross(items_.CentreOf(item_) - mass_.centre),
            motion_.angular});
    items_.actions.drives.push_back(
        {item_, drive_, lightness_, floats_ ? ProxyOf(items_, holder_) : -1, grab_.load});
  }

 private:
  // Nobody lifts what they stand on.
  bool IsSlack(const Pawn& pawn) {
    const ActorId carrier = CarrierOf(pawn.state, pawn.surroundings);
    if (!carrier.is_solid() || items_.scenery.Find(carrier) == nullptr) return false;
    const int root = items_.RootOf(ComponentOf(carrier).item);
    if (root == item_ || std::find(riders_.begin(), riders_.end(), root) != riders_.end())
      grab_.stood_on = carrier;
    return StandsOnLoad(pawn, grab_);
  }

  // Sets the drive's point and strength. Returns false if no hand can pull.
  bool GatherHands() {
    std::optional<Vec3> first;
    bool one_player = true;
    for (const auto& [hand, point] : GripsOn(items_, item_)) {
      if (IsSlack(*items_.PawnOf(hand.player))) continue;
      ++hands_;
      grip_ += point;
      one_player &= hand.player == holder_.state.player;
      const Vec3 span = pose_.rotation * (point - first.value_or(point));
      if (span.squaredNorm() > drive_.span.squaredNorm()) drive_.span = span;
      first = first.value_or(point);
    }
    if (hands_ == 0) return false;
    grip_ /= hands_;
    drive_.point = pose_ * grip_;

    const double own_mass = items_.TreeMass(item_);
    load_ = own_mass;
    for (const int rider : riders_) load_ += items_.TreeMass(rider);
    const Tuning& tuning = items_.tuning;
    const double strength = hands_ * (tuning.item_weight ? 1 : std::max(1.0, load_ / kLightMass));
    drive_.max_force = tuning.hand_force * strength;
    drive_.max_torque = tuning.hand_torque * strength;
    const bool lifts = CanLift(holder_, load_, hands_);
    comes_along_ = lifts && one_player;
    if (lifts) drive_.support = -items_.GravityAt(mass_.centre) * (load_ - own_mass * lightness_);
    drive_.support = ClampLength(drive_.support, drive_.max_force);
    return true;
  }

  void MarkCarried() {
    if (items_.tuning.solid_items && !CanLift(holder_, items_.TreeMass(item_), hands_)) return;
    const auto mark = [&](int root) {
      items_[root].carried_by = holder_.state.player;
      items_.near_own_body.push_back(root);
    };
    if (IsSlack(holder_)) return;
    mark(item_);
    for (const int rider : riders_) mark(rider);
  }

  Motion RigMotion() const {
    const Pose& before = holder_.journal.rig_before.root;
    return Chord(before, holder_.state.rig.root, before.ToLocal(mass_.centre), dt_);
  }

  // A jump in tracking moves the goal faster than any hand, and is caught up with instead.
  Motion GoalMotion() const {
    const HandState& hand = holder_.state.hands[grab_.hand.side];
    const Velocity real = WorldVelocity(holder_.state, hand.tracked);
    const double turning = ToVec3(real.angular).norm() + kCatchUpTurn;
    const Vec3& frame_velocity = holder_.state.frame_velocity;
    const double speed = (ToVec3(real.linear) - frame_velocity).norm() + kCatchUpSpeed +
                         turning * (goal_ * centre_ - hand.position).norm();
    const Motion chord = Chord(grab_.goal.value_or(pose_), goal_, centre_, dt_);
    return {frame_velocity + ClampLength(chord.linear - frame_velocity, speed),
            ClampLength(chord.angular, turning)};
  }

  // The stick starts and stops a pawn at once, which no arm could do to a load. So what the pawn
  // carries gets the same change of velocity, unless that is away from where it has to go. Returns
  // the change that was given.
  Motion FollowRig(const Motion& change, const Motion& free) {
    if (floats_ || (IsZero(change.linear) && IsZero(change.angular))) return {};
    const Vec3 lacking = WantedVelocity(free) - VelocityOfGrip(motion_);
    if (Dot(lacking, change.linear) < 0 && !IsZero(change.linear) && IsHeldBack()) return {};
    motion_ = {motion_.linear + change.linear, motion_.angular + change.angular};
    for (const int rider : riders_) {
      Motion& motion = items_[rider].motion;
      motion.linear += change.linear + change.angular.cross(items_.CentreOf(rider) - mass_.centre);
      motion.angular += change.angular;
    }
    return change;
  }

  // Whether it bears against something other than its riders.
  bool IsHeldBack() const {
    const std::vector<CachedContact>& contacts = items_[item_].contacts;
    return std::any_of(contacts.begin(), contacts.end(), [&](const CachedContact& contact) {
      return contact.other < 0 || std::find(riders_.begin(), riders_.end(),
                                            items_.RootOf(contact.other)) == riders_.end();
    });
  }

  Vec3 VelocityOfGrip(const Motion& motion) const {
    return motion.linear + motion.angular.cross(drive_.point - mass_.centre);
  }

  Vec3 WantedSpin(const Motion& free) const {
    const Vec3 lag = (Chord(pose_, goal_, {}, dt_).angular - free.angular) * dt_;
    const Vec3 axis = UnitOr(lag, Vec3::Zero());
    const Mat3 about_grip =
        mass_.inertia + Mat3::PointInertia(mass_.centre - drive_.point) * mass_.mass;
    const double braking = drive_.max_torque / std::max(Dot(axis, about_grip * axis), 1e-12);
    return free.angular + axis * std::min(kCatchUpTurn, ClosingSpeed(lag.norm(), braking, dt_));
  }

  Vec3 WantedVelocity(const Motion& free) const {
    // The solver moves the centre in a straight line, so the grip's path bends with the spin.
    const Vec3 arm = drive_.point - mass_.centre;
    const Vec3 bend =
        RotationOf(motion_.angular * dt_) * arm - arm - motion_.angular.cross(arm) * dt_;
    const Vec3 steady = VelocityOfGrip(free);
    const Vec3 lag = goal_ * grip_ - drive_.point - bend - steady * dt_;
    const Vec3 way = UnitOr(lag, Vec3::Zero());
    const double inverse_mass = 1 / load_ + (floats_ ? 1 / items_.tuning.mass : 0);
    const double braking = RoomWithin(drive_.max_force, drive_.support, -way) * inverse_mass;
    return steady +
           way * std::min(kCatchUpSpeed * (2 - lightness_), ClosingSpeed(lag.norm(), braking, dt_));
  }

  Items& items_;
  int item_;
  Grab& grab_;
  Pawn& holder_;
  Pose pose_;
  Pose goal_;
  double dt_;
  bool floats_;
  double lightness_;
  MassProperties mass_;
  Vec3 centre_;  // The tree's centre of mass, in the item's frame.
  std::span<const int> riders_;
  Motion motion_;  // At that centre.
  int hands_ = 0;
  Vec3 grip_;        // The middle of the hands, in the item's frame.
  double load_ = 0;  // With its riders, in kg.
  bool comes_along_ = false;
  DriveSettings drive_;
};

}  // namespace

double Lightness(const Items& items, int root) {
  if (!items.tuning.item_weight) return 1;
  return std::clamp((kHeavyMass - items.TreeMass(root)) / (kHeavyMass - kLightMass), 0.0, 1.0);
}

bool CanLift(const Pawn& pawn, double mass, int hands) {
  const double gravity = IsZero(pawn.gravity) ? kStandardGravity : pawn.gravity.norm();
  return !pawn.tuning.item_weight || mass <= kLightMass ||
         mass * gravity <= hands * pawn.tuning.hand_force;
}

bool StandsOnLoad(const Pawn& pawn, const Grab& grab) {
  return grab.stood_on.is_solid() && grab.stood_on == CarrierOf(pawn.state, pawn.surroundings);
}

double ClosingSpeed(double distance, double braking, double dt) {
  return std::min(distance / dt, std::sqrt(2 * kBrakingShare * braking * distance));
}

void DriveToward(Items& items, int item, Pawn& holder, const Pose& goal, bool rig_jumped) {
  if (std::optional<Grab>& grab = items[item].grab)
    Driver(items, item, *grab, holder, goal).Run(rig_jumped);
}

void Propel(Items& items, int root, Pawn& pawn, const Motion& motion) {
  const Motion before = std::exchange(items[root].motion, motion);
  if (pawn.state.mode != Mode::kFloating || !items.tuning.item_weight) return;
  const MassProperties mass = items.dynamics.MassOf(root);
  const Motion change = Minus(motion, before);
  const Vec3 gain = change.linear + change.angular.cross(mass.centre - items.CentreOf(root));
  pawn.state.velocity -= gain * (items.TreeMass(root) / items.tuning.mass);
}

void FeelWeight(Items& items) {
  for (const Drive& drive : items.actions.drives) {
    std::optional<Grab>& grab = items[drive.body].grab;
    if (!grab) continue;
    grab->load = drive.load;
    const DriveSettings& most = drive.settings;
    const double couple = most.max_force * most.span.norm() / 2;
    const double strain = std::max(drive.load.linear.norm() / most.max_force,
                                   drive.load.angular.norm() / (most.max_torque + couple));
    grab->until_pulse = MoveToward(grab->until_pulse, 0, items.tuning.dt);
    if (!items.tuning.item_weight || strain < kLeastStrain ||
        grab->until_pulse > items.tuning.dt / 2)
      continue;
    grab->until_pulse = kStrainPulseSeconds;
    for (const Grip& grip : GripsOn(items, drive.body)) {
      Event& pulse = items.Raise(EventType::kHaptic, {drive.body, 0}, grip.hand);
      pulse.value = std::min(strain, 1.0);
      pulse.detail = "strain";
    }
  }
}

}  // namespace playspace
