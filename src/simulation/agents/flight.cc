#include "simulation/agents/flight.h"

#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

// The farthest that a drone flies in one substep, so that the tick rate does not affect its path.
constexpr double kMaxSubstepDistance = 0.01;
// The drone starts this many seconds before the player would leave its stop distance. Otherwise it
// would keep surging and dropping back behind a steady walker.
constexpr double kHeadStart = 0.3;
constexpr double kTerrainRayAbove = 1;
constexpr double kTerrainRayAheadSeconds = 0.4;
// Ground that is this much farther down than the flying height counts as a drop. Over a drop, the
// drone takes its height from the player's feet.
constexpr double kDeepestTerrain = 2;
constexpr double kHeightStiffness = 5;  // Radians per second, critically damped.
constexpr double kCornerSpeedFraction = 0.4;
// It starts to make way for a head that would come too near within this time.
constexpr double kDodgeSeconds = 0.8;

// From top speed v, braking at twice this takes v² / (4 a): half the stop distance, whatever v is.
double Acceleration(const DroneSpec& spec) {
  return spec.top_speed * spec.top_speed / (2 * spec.stop_distance);
}

double Bob(const Drone& drone, std::int64_t tick) {
  const double time = static_cast<double>(std::max<std::int64_t>(tick, 0)) / drone.agents.tick_rate;
  const auto wave = [&](double height, double period) {
    return height * Sin(2 * kPi * std::fmod(time / period, 1.0));
  };
  return wave(drone.spec.bob_height, drone.spec.bob_period) +
         wave(drone.spec.flutter_height, drone.spec.flutter_period);
}

Vec3 Pursuit(const Drone& drone, const Vec3& way) {
  return ClampLength(way * drone.spec.top_speed + drone.state.lead * drone.spec.anticipation,
                     drone.spec.top_speed);
}

// How far the drone should rise, in metres. The terrain ray starts above and ahead of it, but never
// beyond a ceiling or a wall.
double WantedRise(const Drone& drone) {
  const DroneSpec& spec = drone.spec;
  const DroneState& state = drone.state;
  const auto reach = [&](const Vec3& from, const Vec3& move) {
    const std::optional<Hit> hit = drone.nearby.Ray(from, move);
    return hit ? Vec3(move * hit->fraction - ClampLength(move * hit->fraction, spec.radius / 2))
               : move;
  };
  const double headroom = spec.radius / 2 + kDroneClearance + spec.bob_height + spec.flutter_height;
  const Vec3 above = reach(state.position, state.up * (kTerrainRayAbove + headroom));
  Vec3 start = state.position + above;
  start += reach(start, drone.Horizontal(state.velocity) * kTerrainRayAheadSeconds);

  const double depth = above.norm() + spec.height + kDeepestTerrain;
  double rise = -Bob(drone, drone.agents.tick - 1);
  if (const std::optional<Hit> ground = drone.nearby.Ray(start, -state.up * depth)) {
    rise = Dot(ground->point - state.position, state.up) + spec.height;
  } else if (drone.player != nullptr) {
    rise = Dot(drone.player->state.body.feet - state.position, state.up) + spec.height;
  }
  return std::min(rise, above.norm() - headroom);
}

class Flight {
 public:
  explicit Flight(Drone& drone)
      : drone_(drone),
        spec_(drone.spec),
        velocity_(drone.state.velocity),
        substeps_(static_cast<int>(std::ceil(spec_.top_speed * drone.dt / kMaxSubstepDistance))),
        substep_dt_(drone.dt / substeps_) {}

  // OverTerrain and Toward each return the drone's displacement in this tick.
  Vec3 OverTerrain() {
    const Vec3& up = drone_.state.up;
    const double rise = WantedRise(drone_) + Bob(drone_, drone_.agents.tick - 1);
    for (int i = 0; i < substeps_; ++i) {
      const Vec3 level = drone_.Horizontal(velocity_);
      const std::optional<Vec3> wanted = WantedLevelVelocity(level, drone_.dt - i * substep_dt_);
      const double most = (wanted ? 1 : 2) * Acceleration(spec_) * substep_dt_;
      double climb = Dot(velocity_, up);
      climb += kHeightStiffness * (kHeightStiffness * (rise - Dot(moved_, up)) - 2 * climb) *
               substep_dt_;
      Advance(level + ClampLength(wanted.value_or(Vec3::Zero()) - level, most) +
              up * std::clamp(climb, -spec_.top_speed, spec_.top_speed));
    }
    return moved_;
  }

  // Flies to a waypoint, and arrives slowly enough to take a corner.
  Vec3 Toward(const Vec3& point) {
    const double corner = kCornerSpeedFraction * spec_.top_speed;
    for (int i = 0; i < substeps_; ++i) {
      const Vec3 way = point - drone_.state.position - moved_;
      const double speed = std::sqrt(corner * corner + Acceleration(spec_) * way.norm());
      const Vec3 wanted = UnitOr(way, Vec3::Zero()) * std::min(speed, spec_.top_speed);
      Advance(velocity_ + ClampLength(wanted - velocity_, 2 * Acceleration(spec_) * substep_dt_));
    }
    return moved_;
  }

 private:
  // Returns nothing when the drone should brake.
  std::optional<Vec3> WantedLevelVelocity(const Vec3& level, double time_left) const {
    if (drone_.state.mode != DroneMode::kFollowing) return std::nullopt;
    const PawnState& player = drone_.player->state;
    const Vec3 feet =
        player.body.feet - (player.body_motion.linear - drone_.state.frame_velocity) * time_left;
    const Vec3 gap = drone_.Horizontal(feet - drone_.state.position - moved_);
    const Vec3 way = UnitOr(gap, Vec3::Zero());
    const double opening = std::max(0.0, Dot(drone_.state.lead - level, way));
    if (gap.norm() + opening * kHeadStart <= spec_.stop_distance) return std::nullopt;
    return Pursuit(drone_, way);
  }

  void Advance(const Vec3& velocity) {
    moved_ += (velocity_ + velocity) * (substep_dt_ / 2);
    velocity_ = velocity;
  }

  Drone& drone_;
  const DroneSpec& spec_;
  Vec3& velocity_;
  int substeps_;
  double substep_dt_;
  Vec3 moved_;
};

// The move that keeps the drone clear of a head. It steps aside from the head's path in time, and
// is pushed straight out if it is too near all the same.
Vec3 Dodge(Drone& drone, const PawnState& pawn) {
  DroneState& state = drone.state;
  const double room = drone.spec.radius + drone.spec.head_clearance;
  const Vec3 apart = state.position - pawn.clear_head;
  const Vec3 head_velocity = ToVec3(WorldVelocity(pawn, pawn.head).linear) - state.frame_velocity;
  // It brakes by itself on its way to a player who is not coming.
  const Vec3 closing = Dot(head_velocity, apart) > kSlop ? head_velocity - state.velocity : Vec3();
  Vec3 move;
  const double seconds = Dot(apart, closing) / std::max(closing.squaredNorm(), kSlop);
  const Vec3 miss = apart - closing * seconds;
  if (seconds > 0 && seconds < kDodgeSeconds && miss.norm() < room) {
    const Vec3 right = UnitOr(closing.cross(state.up), Vec3::UnitX());
    move = SideFacing(right, {}, miss) *
           ((room - miss.norm()) * drone.dt / std::max(seconds / 2, drone.dt));
  }
  if (const double depth = room - (apart + move).norm(); depth > 0) {
    const Vec3 out = UnitOr(apart + move, state.up);
    move += out * depth;
    state.velocity -= out * std::min(0.0, Dot(state.velocity, out));
  }
  return ClampLength(move, 2 * drone.spec.top_speed * drone.dt);
}

}  // namespace

void AvoidHeads(Drone& drone) {
  if (drone.spec.head_clearance == 0) return;
  for (const Pawn& pawn : drone.agents.items.pawns) {
    if (pawn.player == nullptr) continue;
    const Capsule body = drone.BodyAt(drone.state.position);
    drone.state.position += drone.nearby.Slide(body, Dodge(drone, pawn.state)).moved;
  }
}

void Fly(Drone& drone) {
  DroneState& state = drone.state;
  Flight flight(drone);
  Vec3 move = state.mode == DroneMode::kDetouring ? flight.Toward(state.detour.route.back())
                                                  : flight.OverTerrain();
  move += state.up * (Bob(drone, drone.agents.tick) - Bob(drone, drone.agents.tick - 1));
  const SlideResult slid = drone.nearby.Slide(drone.BodyAt(state.position), move);
  state.position += slid.moved;
  if (!slid.first_hit) return;
  state.velocity = NearestFreeDirection(state.velocity,
                                        drone.nearby.Touching(drone.BodyAt(state.position), 1e-4));
}

void Face(Drone& drone) {
  DroneState& state = drone.state;
  state.facing = UnitOr(drone.Horizontal(state.facing),
                        RotationBetween(Vec3::UnitY(), state.up) * Vec3(0, 0, -1));
  const Vec3 gap = drone.player != nullptr
                       ? drone.Horizontal(drone.player->state.body.feet - state.position)
                       : Vec3::Zero();
  double angle = 0;
  if (gap.norm() > drone.spec.turn_distance) {
    const Vec3 wanted = Pursuit(drone, gap.normalized());
    angle = Atan2(Dot(state.facing.cross(wanted), state.up), Dot(state.facing, wanted));
  }
  // The rate is eased as well as the angle, so that the bank never jumps. Together they are
  // critically damped.
  const double change = angle / drone.spec.turn_time - state.yaw_rate;
  state.yaw_rate +=
      change * (std::fabs(change) > 1e-6 ? 1 - Exp(-4 * drone.dt / drone.spec.turn_time) : 1);
  state.facing = RotationAbout(state.up, state.yaw_rate * drone.dt) * state.facing;
}

}  // namespace playspace
