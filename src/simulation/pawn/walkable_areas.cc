#include "simulation/pawn/walkable_areas.h"

namespace playspace {
namespace {

constexpr double kAreaCell = WalkableArea::kCellSize;
// Floors tend to lie at round heights, and must not fall between two cells.
constexpr double kHeightOffset = 0.37;
// How far to look for the walls of a closed mesh, in metres.
constexpr double kLargestSolid = 500;
// A large triangle may have several areas on it, so it is tried at up to this many points each way.
constexpr int kMostTriesAcross = 32;
constexpr double kTrySpacing = 1;
constexpr double kSmallestRoom = 20;  // Square metres.
constexpr double kThickestWall = 2;

Triangle PlacedTriangle(const Actor& actor, std::size_t face) {
  std::array<Vec3, 3> corners = actor.mesh->corners(face);
  for (Vec3& corner : corners) corner = actor.pose * corner;
  return Triangle(corners);
}

// Calls `visit` with points that are spread over the triangle, until it returns false.
bool ForEachPointOn(const Triangle& triangle, const auto& visit) {
  const auto& [a, b, c] = triangle.corners;
  const double size = (triangle.bounds.max - triangle.bounds.min).norm();
  const int rows = static_cast<int>(std::clamp<double>(size / kTrySpacing, 1, kMostTriesAcross));
  for (int i = 0; i < rows; ++i) {
    for (int j = 0; i + j < rows; ++j) {
      if (!visit(a + ((b - a) * (i + 1.0 / 3) + (c - a) * (j + 1.0 / 3)) / rows)) return false;
    }
  }
  return true;
}

}  // namespace

Bounds WalkableArea::bounds() const {
  Bounds box;
  for (const Vec3& spot : spots) box.Add(spot);
  return box;
}

StillScenery::StillScenery(const LevelConfig& level, std::uint32_t layers) {
  for (int slot = 0; slot < std::ssize(level.actors); ++slot)
    scenery_.Put({slot}, level.actors[slot]);
  nearby_.BeginTick({}, layers);
}

FloorFaces::FloorFaces(const LevelConfig& level, const Collider& collider) : level_(level) {
  for (std::uint32_t index = 0; index < level.actors.size(); ++index) {
    const Actor& actor = level.actors[index];
    if ((actor.layers & collider.tuning.layers) == 0) continue;
    for (std::uint32_t face = 0; face < actor.mesh->size(); ++face) {
      const Triangle triangle = PlacedTriangle(actor, face);
      if (!collider.Walkable(triangle.normal) && !collider.Walkable(-triangle.normal)) continue;
      floors_.push_back({triangle.Nearest(Vec3::Zero()).norm(), index, face});
    }
  }
  std::sort(floors_.begin(), floors_.end());
}

Triangle FloorFaces::operator[](std::size_t index) const {
  return PlacedTriangle(level_.actors[floors_[index].actor], floors_[index].face);
}

double FloorFaces::ShareOfLevelIn(Bounds box, const Collider& collider) const {
  std::size_t all = 0;
  for (const Actor& actor : level_.actors)
    all += (actor.layers & collider.tuning.layers) != 0 ? actor.mesh->size() : 0;
  box = box.Swept(collider.up * kLargestSolid).Swept(collider.up * -kLargestSolid);
  std::vector<Triangle> near;
  collider.nearby.scenery().Gather(box, collider.tuning.layers, near);
  const auto inside = std::count_if(near.begin(), near.end(),
                                    [&](const Triangle& one) { return box.Contains(one.bounds); });
  return static_cast<double>(inside) / static_cast<double>(all);
}

WalkableAreas::WalkableAreas(const Collider& collider, double largest)
    : collider_(collider), largest_(largest), x_(Across(collider.up)), z_(x_.cross(collider.up)) {}

WalkableAreas::Cell WalkableAreas::CellOf(const Vec3& point) const {
  const auto index = [&](const Vec3& axis, double offset) {
    return static_cast<std::int64_t>(std::floor(Dot(point, axis) / kAreaCell + offset));
  };
  return {index(x_, 0), index(collider_.up, kHeightOffset), index(z_, 0)};
}

// The floor that a step leads to, if nothing is in the way and there is room to crouch there.
std::optional<Vec3> WalkableAreas::Step(const Vec3& from, const Vec3& move) {
  const Tuning& tuning = collider_.tuning;
  const Vec3& up = collider_.up;
  Nearby& nearby = collider_.nearby;
  const double rise = std::max(tuning.step_height, kAreaCell) + 0.05;
  // Thinner than the body, since the grid need not run through the middle of a doorway.
  const Vec3 knee = from + up * rise;
  if (nearby.Sweep(Capsule::Sphere(knee, tuning.radius / 2), move)) return std::nullopt;
  const std::optional<Hit> floor = nearby.Ray(knee + move, up * (-2 * rise));
  if (!floor || !collider_.Walkable(floor->normal)) return std::nullopt;
  const Vec3 feet = knee + move - up * (2 * rise * floor->fraction);
  if (nearby.Ray(feet + up * (rise / 4), up * (tuning.min_height - rise / 4))) return std::nullopt;
  return feet;
}

bool WalkableAreas::MeetsBackOfFace(const Vec3& from, const Vec3& direction) {
  const std::optional<Hit> hit = collider_.nearby.Ray(from, direction * kLargestSolid);
  return hit && Dot(collider_.nearby.scenery().TriangleAt(*hit).normal, direction) > 0;
}

int WalkableAreas::Flood(const Vec3& first) {
  const auto index = static_cast<int>(areas_.size());
  WalkableArea& area = areas_.emplace_back();
  const std::array<Vec3, 4> ways = {x_, z_, -x_, -z_};
  const Vec3 above = first + collider_.up * collider_.tuning.radius;
  area.faces_down = MeetsBackOfFace(above, -collider_.up);
  area.in_solid = MeetsBackOfFace(above, collider_.up) &&
                  std::all_of(ways.begin(), ways.end(),
                              [&](const Vec3& way) { return MeetsBackOfFace(above, way); });
  area_of_[CellOf(first)] = index;
  area.spots = {first};
  for (std::size_t next = 0; next < area.spots.size() && area.whole; ++next) {
    for (const Vec3& way : ways) {
      const Vec3 from = area.spots[next];
      const auto level = area_of_.find(CellOf(from + way * kAreaCell));
      if (level != area_of_.end() && level->second == index) continue;
      const std::optional<Vec3> spot = Step(from, way * kAreaCell);
      if (!spot) continue;
      const auto [entry, is_new] = area_of_.try_emplace(CellOf(*spot), index);
      if (is_new) area.spots.push_back(*spot);
      area.whole = areas_[entry->second].whole && area.whole && area.square_metres() < largest_;
    }
  }
  return index;
}

const WalkableArea* WalkableAreas::At(const Vec3& point) {
  if (collider_.nearby.Enclosing(point + collider_.up * collider_.tuning.radius)) return nullptr;
  const Cell own = CellOf(point);
  const auto offset = [&](const Vec3& axis, std::int64_t index) {
    return (static_cast<double>(index) + 0.5) * kAreaCell - Dot(point, axis);
  };
  // The middle of its own cell may be in a wall, so the three next nearest are tried too.
  const double x = offset(x_, own[0]);
  const double z = offset(z_, own[2]);
  for (const double along : {x, x - std::copysign(kAreaCell, x)}) {
    for (const double aside : {z, z - std::copysign(kAreaCell, z)}) {
      const std::optional<Vec3> spot = Step(point, x_ * along + z_ * aside);
      if (!spot) continue;
      const auto known = area_of_.find(CellOf(*spot));
      const int index = known != area_of_.end() ? known->second : Flood(*spot);
      return &areas_[index];
    }
  }
  return nullptr;
}

bool WalkableAreas::Survey(const FloorFaces& floors, std::size_t most_work) {
  std::size_t tries = 0;
  const auto visit = [&](const Vec3& point) {
    if (area_of_.contains(CellOf(point))) return true;
    const WalkableArea* area = At(point);
    return (area == nullptr || area->whole || area->in_solid) &&
           ++tries + area_of_.size() < most_work;
  };
  for (std::size_t floor = 0; floor < floors.size(); ++floor) {
    if (!ForEachPointOn(floors[floor], visit)) return false;
  }
  return true;
}

const WalkableArea* WalkableAreas::Largest() const {
  const WalkableArea* largest = nullptr;
  for (const WalkableArea& area : areas_) {
    if (!area.in_solid && (largest == nullptr || area.spots.size() > largest->spots.size()))
      largest = &area;
  }
  return largest;
}

bool WalkableAreas::IsMain(const WalkableArea& area, const WalkableArea* largest,
                           const FloorFaces& floors) const {
  if (area.in_solid) return false;
  if (largest == nullptr || area.square_metres() * kMainRatio >= largest->square_metres())
    return true;
  return area.square_metres() >= kSmallestRoom &&
         floors.ShareOfLevelIn(area.bounds().Grown(kThickestWall), collider_) > 0.5;
}

}  // namespace playspace
