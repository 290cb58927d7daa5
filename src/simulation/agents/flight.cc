#include "agents/flight.h"

namespace playspace {
namespace {

// Motion is worked out in pieces this long at most, so that the tick rate does not show in it.
constexpr double kLongestPiece = 0.01;
// It sets off this long before the player would leave its stop distance. Without that it would
// surge and drop back behind a steady walker for ever.
constexpr double kHeadStart = 0.3;
constexpr double kTerrainRayAbove = 1;
constexpr double kTerrainRayAheadSeconds = 0.4;
// Ground that is this much below the height it flies at is a drop, and it keeps the player's level.
constexpr double kDeepestTerrain = 2;
constexpr double kHeightStiffness = 5;  // Radians per second, critically damped.
constexpr double kCornerSpeedShare = 0.4;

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

// How far up it should go. The ray starts above and ahead, but never beyond a ceiling or a wall.
double WantedRise(const Drone& drone) {
  const DroneSpec& spec = drone.spec;
  const DroneState& state = drone.state;
  const auto reach = [&](const Vec3& from, const Vec3& move) {
    const std::optional<Hit> hit = drone.nearby.Ray(from, move);
    return hit ? Vec3(move * hit->share - ClampLength(move * hit->share, spec.radius / 2)) : move;
  };
  const double headroom = spec.radius / 2 + kDroneClearance + spec.bob_height + spec.flutter_height;
  const Vec3 above = reach(state.position, state.up * (kTerrainRayAbove + headroom));
  Vec3 start = state.position + above;
  start += reach(start, drone.Level(state.velocity) * kTerrainRayAheadSeconds);

  const double depth = above.norm() + spec.height + kDeepestTerrain;
  double rise = -Bob(drone, drone.agents.tick - 1);
  if (const std::optional<Hit> ground = drone.nearby.Ray(start, -state.up * depth)) {
    rise = (ground->point - state.position).dot(state.up) + spec.height;
  } else if (drone.player != nullptr) {
    rise = (drone.player->state.body.feet - state.position).dot(state.up) + spec.height;
  }
  return std::min(rise, above.norm() - headroom);
}

class Flight {
 public:
  explicit Flight(Drone& drone)
      : drone_(drone),
        spec_(drone.spec),
        velocity_(drone.state.velocity),
        pieces_(static_cast<int>(std::ceil(spec_.top_speed * drone.dt / kLongestPiece))),
        piece_(drone.dt / pieces_) {}

  // Each returns how far it goes in this tick.
  Vec3 OverTerrain() {
    const Vec3& up = drone_.state.up;
    const double rise = WantedRise(drone_) + Bob(drone_, drone_.agents.tick - 1);
    for (int i = 0; i < pieces_; ++i) {
      const Vec3 level = drone_.Level(velocity_);
      const std::optional<Vec3> wanted = WantedLevelVelocity(level, drone_.dt - i * piece_);
      const double most = (wanted ? 1 : 2) * Acceleration(spec_) * piece_;
      double climb = velocity_.dot(up);
      climb += kHeightStiffness * (kHeightStiffness * (rise - moved_.dot(up)) - 2 * climb) * piece_;
      Advance(level + ClampLength(wanted.value_or(Vec3::Zero()) - level, most) +
              up * std::clamp(climb, -spec_.top_speed, spec_.top_speed));
    }
    return moved_;
  }

  // It arrives slowly enough to take a corner.
  Vec3 Toward(const Vec3& point) {
    const double corner = kCornerSpeedShare * spec_.top_speed;
    for (int i = 0; i < pieces_; ++i) {
      const Vec3 way = point - drone_.state.position - moved_;
      const double speed = std::sqrt(corner * corner + Acceleration(spec_) * way.norm());
      const Vec3 wanted = UnitOr(way, Vec3::Zero()) * std::min(speed, spec_.top_speed);
      Advance(velocity_ + ClampLength(wanted - velocity_, 2 * Acceleration(spec_) * piece_));
    }
    return moved_;
  }

 private:
  // Empty to brake.
  std::optional<Vec3> WantedLevelVelocity(const Vec3& level, double time_left) const {
    if (drone_.state.mode != DroneMode::kFollowing) return std::nullopt;
    const PawnState& player = drone_.player->state;
    const Vec3 feet = player.body.feet - player.body_motion.linear * time_left;
    const Vec3 gap = drone_.Level(feet - drone_.state.position - moved_);
    const Vec3 way = UnitOr(gap, Vec3::Zero());
    const double opening = std::max(0.0, (drone_.state.lead - level).dot(way));
    if (gap.norm() + opening * kHeadStart <= spec_.stop_distance) return std::nullopt;
    return Pursuit(drone_, way);
  }

  void Advance(const Vec3& velocity) {
    moved_ += (velocity_ + velocity) * (piece_ / 2);
    velocity_ = velocity;
  }

  Drone& drone_;
  const DroneSpec& spec_;
  Vec3& velocity_;
  int pieces_;
  double piece_;
  Vec3 moved_;
};

}  // namespace

void Fly(Drone& drone) {
  DroneState& state = drone.state;
  Flight flight(drone);
  Vec3 move = state.mode == DroneMode::kDetouring ? flight.Toward(state.detour.route.back())
                                                  : flight.OverTerrain();
  move += state.up * (Bob(drone, drone.agents.tick) - Bob(drone, drone.agents.tick - 1));
  const Slid slid = drone.nearby.Slide(drone.BodyAt(state.position), move);
  state.position += slid.moved;
  if (!slid.first_hit) return;
  state.velocity = NearestFreeDirection(state.velocity,
                                        drone.nearby.Touching(drone.BodyAt(state.position), 1e-4));
}

void Face(Drone& drone) {
  DroneState& state = drone.state;
  state.facing =
      UnitOr(drone.Level(state.facing), RotationBetween(Vec3::UnitY(), state.up) * Vec3(0, 0, -1));
  const Vec3 gap = drone.player != nullptr
                       ? drone.Level(drone.player->state.body.feet - state.position)
                       : Vec3::Zero();
  double angle = 0;
  if (gap.norm() > drone.spec.turn_distance) {
    const Vec3 wanted = Pursuit(drone, gap.normalized());
    angle = Atan2(state.facing.cross(wanted).dot(state.up), state.facing.dot(wanted));
  }
  // The rate is eased as well as the angle, so that the bank never jumps. Together they are
  // critically damped.
  const double change = angle / drone.spec.turn_time - state.yaw_rate;
  state.yaw_rate +=
      change * (std::fabs(change) > 1e-6 ? 1 - Exp(-4 * drone.dt / drone.spec.turn_time) : 1);
  state.facing = RotationAbout(state.up, state.yaw_rate * drone.dt) * state.facing;
}

}  // namespace playspace
