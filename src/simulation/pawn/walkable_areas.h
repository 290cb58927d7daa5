// Divides a level's floors into the areas within which a pawn can walk, by flood fill over a grid.
// It is an estimate: it knows nothing of jumps, climbs, doors or movers' paths.
#pragma once

#include <array>
#include <map>
#include <optional>
#include <vector>

#include "simulation/level/config.h"
#include "simulation/pawn/collider.h"

namespace playspace {

// A level's scenery as it is at the start, for queries outside any world.
class StillScenery {
 public:
  StillScenery(const LevelConfig& level, std::uint32_t layers);
  StillScenery(const StillScenery&) = delete;
  StillScenery& operator=(const StillScenery&) = delete;

  Nearby& nearby() { return nearby_; }

 private:
  Scenery scenery_;
  Nearby nearby_{scenery_};
};

// The triangles that are flat enough to stand on from either side, the nearest to the origin first.
class FloorFaces {
 public:
  FloorFaces(const LevelConfig& level, const Collider& collider);

  std::size_t size() const { return floors_.size(); }
  Triangle operator[](std::size_t index) const;
  // The share of the level's triangles, of any slope, that are over or under the box.
  double ShareOfLevelIn(Bounds box, const Collider& collider) const;
  double distance(std::size_t index) const { return floors_[index].distance; }

 private:
  struct Floor {
    double distance;
    std::uint32_t actor;
    std::uint32_t face;

    auto operator<=>(const Floor&) const = default;
  };

  const LevelConfig& level_;
  std::vector<Floor> floors_;
};

struct WalkableArea {
  static constexpr double kCellSize = 0.5;

  double square_metres() const { return static_cast<double>(spots.size()) * kCellSize * kCellSize; }
  Bounds bounds() const;

  std::vector<Vec3> spots;  // On the floor, one in each cell.
  bool whole = true;        // False if it goes on beyond them.
  bool in_solid = false;    // It is the inside of a closed mesh.
  bool faces_down = false;  // It is the top of a ceiling, or a floor that is wound the wrong way.
};

class WalkableAreas {
 public:
  // An area is a main one unless another is more than this many times as large.
  static constexpr double kMainRatio = 4;

  // It follows no area for more than `largest` square metres.
  WalkableAreas(const Collider& collider, double largest);

  // The area of a point on a floor, or null if no pawn fits there. Valid until the next call.
  const WalkableArea* At(const Vec3& point);
  // Finds the areas of all these floors. False if it gave up, at an area that is not whole or after
  // `most_work` cells and tries.
  bool Survey(const FloorFaces& floors, std::size_t most_work);

  const std::vector<WalkableArea>& areas() const { return areas_; }
  // Of those that have been found and are not in a solid. Null if there is none.
  const WalkableArea* Largest() const;
  // Whether it is a place to play, beside the largest area: it is not much smaller, or it is a room
  // that has most of the level in it, as one on a wide and bare ground does.
  bool IsMain(const WalkableArea& area, const WalkableArea* largest,
              const FloorFaces& floors) const;

 private:
  using Cell = std::array<std::int64_t, 3>;

  Cell CellOf(const Vec3& point) const;
  std::optional<Vec3> Step(const Vec3& from, const Vec3& move);
  bool MeetsBackOfFace(const Vec3& from, const Vec3& direction);
  int Flood(const Vec3& first);

  const Collider& collider_;
  double largest_;
  Vec3 x_;  // With `z_`, the grid's axes.
  Vec3 z_;
  std::map<Cell, int> area_of_;
  std::vector<WalkableArea> areas_;
};

// A horizontal direction, which is +X where up is +Y.
inline Vec3 Across(const Vec3& up) { return RotationBetween(Vec3::UnitY(), up) * Vec3::UnitX(); }

}  // namespace playspace
