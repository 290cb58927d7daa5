#include "simulation/pawn/default_spawn.h"

#include <limits>

#include "simulation/pawn/ground.h"

namespace playspace {
namespace {

constexpr double kStandingHeight = 2;
// Spots are tried on a grid this fine and this wide round each triangle's nearest point.
constexpr double kGridStep = 0.25;
constexpr int kGridReach = 20;
// A level with no room anywhere must still load quickly.
constexpr int kMaxSpawnTries = 50'000;
// Walls this near on every side mean the inside of a pillar or a crate.
constexpr double kBoxedIn = 1.5;

struct Floor {
  double distance;
  std::uint32_t actor;
  std::uint32_t face;

  auto operator<=>(const Floor&) const = default;
};

Triangle TriangleOf(const Actor& actor, std::size_t face) {
  std::array<Vec3, 3> corners = actor.mesh->corners(face);
  for (Vec3& corner : corners) corner = actor.pose * corner;
  return Triangle(corners);
}

std::vector<Floor> FloorsByDistance(const LevelConfig& level, const Collider& collider) {
  std::vector<Floor> floors;
  for (std::uint32_t index = 0; index < level.actors.size(); ++index) {
    const Actor& actor = level.actors[index];
    if ((actor.layers & collider.tuning.layers) == 0) continue;
    for (std::uint32_t face = 0; face < actor.mesh->size(); ++face) {
      const Triangle triangle = TriangleOf(actor, face);
      if (!collider.Walkable(triangle.normal) && !collider.Walkable(-triangle.normal)) continue;
      floors.push_back({triangle.Nearest(Vec3::Zero()).norm(), index, face});
    }
  }
  std::sort(floors.begin(), floors.end());
  return floors;
}

class Search {
 public:
  Search(const Collider& collider, bool roomy) : collider_(collider), roomy_(roomy) {}

  void TryTriangle(const Triangle& triangle) {
    const Vec3 nearest = triangle.Nearest(Vec3::Zero());
    const Vec3 along = Flatten(Across(), triangle.normal).normalized() * kGridStep;
    const Vec3 aside = triangle.normal.cross(along);
    const double size = (triangle.bounds.max - triangle.bounds.min).norm();
    const int reach = static_cast<int>(std::min<double>(kGridReach, size / kGridStep));
    Try(nearest, triangle);
    for (int i = -reach; i <= reach; ++i) {
      for (int j = -reach; j <= reach; ++j) {
        const Vec3 point = nearest + along * i + aside * j;
        if (triangle.Covers(point)) Try(point, triangle);
      }
    }
    Try((triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) / 3, triangle);
  }

  bool CanImproveOn(double distance) const {
    return distance < distance_ && tries_ < kMaxSpawnTries;
  }
  const std::optional<Vec3>& best() const { return best_; }

 private:
  Vec3 Across() const { return RotationBetween(Vec3::UnitY(), collider_.up) * Vec3::UnitX(); }

  void Try(const Vec3& point, const Triangle& triangle) {
    if (!CanImproveOn(point.norm())) return;
    ++tries_;
    const Vec3& up = collider_.up;
    const double radius = collider_.tuning.radius;
    const double hover = radius / std::fabs(Dot(triangle.normal, up)) - radius;
    const Body body{point + up * hover, roomy_ ? kStandingHeight : collider_.tuning.min_height};
    if (!collider_.nearby.Fits(collider_.CapsuleOf(body)) || (roomy_ && !HasRoom(body))) return;
    best_ = body.feet;
    distance_ = point.norm();
  }

  // Whether the spot has floor on every side, and no near wall on at least one.
  bool HasRoom(const Body& body) const {
    const Vec3& up = collider_.up;
    const double radius = collider_.tuning.radius;
    const Vec3 centre = body.feet + up * radius;
    const Vec3 x = Across();
    const Vec3 z = x.cross(up);
    bool open = false;
    for (const Vec3& way : {x, z, Vec3(-x), Vec3(-z)}) {
      if (!collider_.nearby.Ray(centre + way * (0.9 * radius), up * (-3 * radius))) return false;
      open = open || !collider_.nearby.Ray(centre, way * kBoxedIn);
    }
    return open;
  }

  const Collider& collider_;
  bool roomy_;
  std::optional<Vec3> best_;
  double distance_ = std::numeric_limits<double>::infinity();
  int tries_ = 0;
};

}  // namespace

Vec3 DefaultSpawn(const LevelConfig& level, const Tuning& tuning) {
  Scenery scenery;
  for (int slot = 0; slot < static_cast<int>(level.actors.size()); ++slot) {
    scenery.Put({slot}, level.actors[slot]);
  }
  Nearby nearby(scenery);
  nearby.BeginTick({}, tuning.layers);

  // A level is built with +Y up, whatever its gravity is set to.
  for (const Vec3& up : {Vec3(Vec3::UnitY()), UnitOr(-level.gravity, Vec3::UnitY())}) {
    const Collider collider{tuning, nearby, up};
    const std::vector<Floor> floors = FloorsByDistance(level, collider);
    for (const bool roomy : {true, false}) {
      Search search(collider, roomy);
      for (const Floor& floor : floors) {
        if (!search.CanImproveOn(floor.distance)) break;
        search.TryTriangle(TriangleOf(level.actors[floor.actor], floor.face));
      }
      if (search.best()) return *search.best();
    }
  }
  return Vec3::Zero();
}

}  // namespace playspace
