#include "simulation/pawn/default_spawn.h"

#include <limits>

#include "simulation/pawn/walkable_areas.h"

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

// An area of this many square metres is a main one, however large the others are.
constexpr double kAmpleArea = 250;
constexpr std::size_t kMostSurveyWork = 100'000;

// Tells whether a spot is on a main area. It surveys the level only if the spot's own is small.
class MainAreas {
 public:
  MainAreas(const Collider& collider, const FloorFaces& floors)
      : floors_(floors),
        near_(collider, kAmpleArea),
        all_(collider, kAmpleArea * WalkableAreas::kMainRatio) {}

  bool Contain(const Vec3& point) {
    const WalkableArea* area = near_.At(point);
    if (area == nullptr || area->in_solid) return false;
    if (!area->whole) return true;
    const auto [entry, is_new] = judged_.try_emplace(area - near_.areas().data());
    if (is_new) entry->second = near_.IsMain(*area, Largest(), floors_);
    return entry->second;
  }

  const WalkableArea* Largest() {
    if (!std::exchange(surveyed_, true)) {
      all_.Survey(floors_, kMostSurveyWork);
      largest_ = all_.Largest();
    }
    return largest_;
  }

 private:
  const FloorFaces& floors_;
  WalkableAreas near_;
  WalkableAreas all_;
  std::map<std::ptrdiff_t, bool> judged_;  // By the index in `near_`.
  bool surveyed_ = false;
  const WalkableArea* largest_ = nullptr;
};

class Search {
 public:
  // Without `main_areas`, any floor will do.
  Search(const Collider& collider, bool roomy, MainAreas* main_areas)
      : collider_(collider), roomy_(roomy), main_areas_(main_areas) {}

  std::optional<Vec3> Nearest(const FloorFaces& floors) {
    for (std::size_t i = 0; i < floors.size() && CanImproveOn(floors.distance(i)); ++i)
      TryTriangle(floors[i]);
    if (best_ || main_areas_ == nullptr || main_areas_->Largest() == nullptr) return best_;
    // The tries may have run out on the lesser areas that are nearer.
    tries_ = 0;
    for (const Vec3& spot : main_areas_->Largest()->spots) {
      const Vec3 above = spot + collider_.up * collider_.tuning.radius;
      if (const std::optional<Hit> floor = collider_.nearby.Ray(above, 2 * (spot - above)))
        Try(spot, floor->normal);
    }
    return best_;
  }

 private:
  void TryTriangle(const Triangle& triangle) {
    const Vec3 nearest = triangle.Nearest(Vec3::Zero());
    const Vec3 along = Flatten(Across(collider_.up), triangle.normal).normalized() * kGridStep;
    const Vec3 aside = triangle.normal.cross(along);
    const double size = (triangle.bounds.max - triangle.bounds.min).norm();
    const int reach = static_cast<int>(std::min<double>(kGridReach, size / kGridStep));
    Try(nearest, triangle.normal);
    for (int i = -reach; i <= reach; ++i) {
      for (int j = -reach; j <= reach; ++j) {
        const Vec3 point = nearest + along * i + aside * j;
        if (triangle.Covers(point)) Try(point, triangle.normal);
      }
    }
    Try((triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) / 3, triangle.normal);
  }

  bool CanImproveOn(double distance) const {
    return distance < distance_ && tries_ < kMaxSpawnTries;
  }

  void Try(const Vec3& point, const Vec3& normal) {
    if (!CanImproveOn(point.norm())) return;
    ++tries_;
    const Vec3& up = collider_.up;
    const double radius = collider_.tuning.radius;
    const double hover = radius / std::fabs(Dot(normal, up)) - radius;
    const Body body{point + up * hover, roomy_ ? kStandingHeight : collider_.tuning.min_height};
    if (!collider_.nearby.Fits(collider_.CapsuleOf(body)) || (roomy_ && !HasRoom(body))) return;
    if (main_areas_ != nullptr && !main_areas_->Contain(point)) return;
    best_ = body.feet;
    distance_ = point.norm();
  }

  // Whether the spot has floor on every side, and no near wall on at least one.
  bool HasRoom(const Body& body) const {
    const Vec3& up = collider_.up;
    const double radius = collider_.tuning.radius;
    const Vec3 centre = body.feet + up * radius;
    const Vec3 x = Across(up);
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
  MainAreas* main_areas_;
  std::optional<Vec3> best_;
  double distance_ = std::numeric_limits<double>::infinity();
  int tries_ = 0;
};

}  // namespace

Vec3 DefaultSpawn(const LevelConfig& level, const Tuning& tuning, bool in_open) {
  StillScenery scenery(level, tuning.layers);
  // A level is built with +Y up, whatever its gravity is set to.
  for (const Vec3& up : {Vec3(Vec3::UnitY()), UnitOr(-level.gravity, Vec3::UnitY())}) {
    const Collider collider{tuning, scenery.nearby(), up};
    const FloorFaces floors(level, collider);
    MainAreas main_areas(collider, floors);
    for (const bool on_main : {true, false}) {
      if (on_main && !in_open) continue;
      for (const bool roomy : {true, false}) {
        Search search(collider, roomy, on_main ? &main_areas : nullptr);
        if (const std::optional<Vec3> spot = search.Nearest(floors)) return *spot;
      }
    }
  }
  return Vec3::Zero();
}

}  // namespace playspace
