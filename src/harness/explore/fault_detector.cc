#include "harness/explore/fault_detector.h"

#include <fmt/format.h>

#include "harness/explore/input_sequence.h"
#include "simulation/base/nearest_name.h"
#include "simulation/pawn/volumes.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr double kSameFaultReach = 3;
// Seen from above, a drop is a hole if scenery within this reach leaves no opening of three
// sixteenths of a turn. Anything more open is the level's outer edge.
constexpr double kRimReach = 20;
constexpr int kDirections = 16;
constexpr int kOpenDirections = 3;

bool IsEnclosed(Nearby& nearby, const Vec3& point, const Vec3& up, double depth) {
  const Capsule plumb_line{point - up * depth, point + up * 0.5, 1e-3};
  const Vec3 across = RotationBetween(Vec3::UnitY(), up) * Vec3(kRimReach, 0, 0);
  int open = 0;
  for (int i = 0; i < kDirections + kOpenDirections && open < kOpenDirections; ++i) {
    const Vec3 direction = RotationAbout(up, 2 * kPi * i / kDirections) * across;
    open = nearby.Sweep(plumb_line, direction) ? 0 : open + 1;
  }
  return open < kOpenDirections;
}

// Returns where a fall out of the world stopped having scenery under it, or nothing if that point
// is at the level's outer edge.
std::optional<Vec3> FindHole(const Simulation& simulation, std::span<const Vec3> fall,
                             const Vec3& up) {
  Nearby nearby(simulation.level().scenery());
  nearby.BeginTick({}, simulation.pawns().tuning().layers);
  const Bounds level = nearby.scenery().bounds();
  if (level.Empty() || fall.empty()) return std::nullopt;
  const double size = (level.max - level.min).norm();
  const auto depth = [&](const Vec3& point) {
    return size + (level.Nearest(point) - point).norm();
  };
  std::size_t first = fall.size() - 1;
  for (; first > 0; --first) {
    const Vec3 centre = fall[first - 1] + up * simulation.pawns().tuning().radius;
    if (nearby.Ray(centre, -up * depth(centre))) break;
  }
  if (!IsEnclosed(nearby, fall[first], up, depth(fall[first]))) return std::nullopt;
  return fall[first];
}

std::string WithoutNumbers(std::string text) {
  const auto is_numeric = [](char c) { return (c >= '0' && c <= '9') || c == '.' || c == '-'; };
  text.erase(std::remove_if(text.begin(), text.end(), is_numeric), text.end());
  return text;
}

}  // namespace

std::string PlaceText(const Vec3& position) {
  const Vec3 rounded = Rounded(position, 100);
  return fmt::format("({}, {}, {})", rounded.x(), rounded.y(), rounded.z());
}

bool Fault::SameAs(const Fault& other) const {
  return kind == other.kind && subject == other.subject &&
         (kind == Finding::Kind::kForbidden ||
          (position - other.position).norm() < kSameFaultReach);
}

std::optional<Fault> FaultDetector::AfterTick(World& world) {
  const Simulation& simulation = Internals::Of(world);
  const PawnState& pawn = BotPawn(world);
  if (const std::vector<std::string> broken = world.CheckInvariants(); !broken.empty()) {
    return Fault{Finding::Kind::kInvariant, WithoutNumbers(broken[0]), broken[0], pawn.body.feet};
  }
  for (const Volume& volume : simulation.config().level.volumes) {
    if (!volume.forbidden || !IsInside(pawn, volume, simulation.level().scenery())) continue;
    return Fault{Finding::Kind::kForbidden, volume.name,
                 "a pawn gets into the forbidden volume " + Quoted(volume.name), pawn.body.feet};
  }

  respawned_ = std::any_of(world.events().begin(), world.events().end(),
                           [](const Event& event) { return event.type == EventType::kRespawned; });
  const std::optional<Vec3> hole = respawned_ ? FindHole(simulation, fall_, up_) : std::nullopt;
  if (respawned_ || pawn.mode != Mode::kFalling) fall_.clear();
  if (pawn.mode == Mode::kFalling) fall_.push_back(pawn.body.feet);
  up_ = pawn.up;
  if (!hole) return std::nullopt;
  return Fault{Finding::Kind::kHole, "", "a pawn falls through a hole and out of the world", *hole};
}

}  // namespace playspace
