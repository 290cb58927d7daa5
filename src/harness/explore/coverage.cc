#include "harness/explore/coverage.h"

#include <fmt/format.h>

#include <set>

#include "simulation/pawn/walkable_areas.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// In square metres. The search's own limit of places covers a quarter of this.
constexpr double kLargestSurvey = 250'000;
constexpr std::size_t kMostCoverageWork = 2'000'000;
// How far beyond an area's spots, in metres, a pawn can be that is still shut in it.
constexpr double kEnclosureMargin = 1.5;

// Of the areas that it entered, a finished search has covered this much.
constexpr double kFinishedShare = 0.8;
// An area that was missed gets a note if it is this large, beside all that was reached.
constexpr double kNotableShare = 0.02;

// Floors tend to lie at round heights, and must not fall between two cubes.
constexpr double kCubeLift = 0.37;

using Cube = std::array<std::int64_t, 3>;

Cube CubeOf(const Vec3& point) {
  const Vec3 cube = (point / kCellSize + Vec3(0, kCubeLift, 0)).array().floor();
  return {static_cast<std::int64_t>(cube.x()), static_cast<std::int64_t>(cube.y()),
          static_cast<std::int64_t>(cube.z())};
}

// Those within `reach` cubes of a place.
std::set<Cube> CubesNear(const std::vector<Place>& places, int reach) {
  std::set<Cube> cubes;
  const int side = 2 * reach + 1;
  for (const Place& place : places) {
    const Cube own = CubeOf(place.feet);
    for (int i = 0; i < side * side * side; ++i) {
      cubes.insert({own[0] + i % side - reach, own[1] + i / side % side - reach,
                    own[2] + i / side / side - reach});
    }
  }
  return cubes;
}

// A small room is told from a pillar by what there is to do or to die of in it, or by a volume that
// its walls are meant to keep the pawn from.
bool IsMeantForPlay(const LevelConfig& level, const Search& search) {
  return std::any_of(level.volumes.begin(), level.volumes.end(),
                     [](const Volume& volume) { return volume.forbidden; }) ||
         std::any_of(search.places().begin(), search.places().end(), [](const Place& place) {
           return place.cell.feature > Feature::kLowWall || place.leads_to_spawn;
         });
}

// There is one if every spawn is shut in, and no place is outside those spots.
void FindEnclosure(const Search& search, WalkableAreas& areas, const FloorFaces& floors,
                   double largest_spot, Coverage& coverage) {
  std::vector<Bounds> spots;
  std::string enclosure;
  bool shut_in = true;
  for (const Place& start : std::span(search.places()).first(search.starting_places())) {
    const WalkableArea* area = areas.At(start.feet);
    // A level with no floor is floated through.
    if (area == nullptr && start.cell.mode != Mode::kWalking) return;
    const double size = area != nullptr ? area->square_metres() : 0;
    const bool in_solid = area != nullptr && area->in_solid;
    if (area != nullptr && areas.IsMain(*area, areas.Largest(), floors)) return;
    shut_in = shut_in && (in_solid || size <= largest_spot);
    const Bounds bounds = area != nullptr ? area->bounds() : Bounds{start.feet, start.feet};
    spots.push_back(bounds.Grown(kEnclosureMargin));
    enclosure =
        fmt::format("{} at {}",
                    in_solid ? "the inside of a closed mesh"
                             : fmt::format("an enclosed spot of about {} m²", std::ceil(size)),
                    PlaceText(start.feet));
  }
  const bool stayed =
      std::all_of(search.places().begin(), search.places().end(), [&](const Place& place) {
        return std::any_of(spots.begin(), spots.end(), [&](const Bounds& spot) {
          return spot.Contains({place.feet, place.feet});
        });
      });
  if (!stayed || !search.edge_falls().empty()) return;
  coverage.enclosure = enclosure;
  coverage.shut_in = shut_in;
}

}  // namespace

Coverage CoverageOf(const Scene& scene, const Search& search, double largest_spot) {
  const Config& config = *Internals::Of(scene);
  const Tuning tuning(config.pawn, config.tick_rate);
  StillScenery scenery(config.level, tuning.layers);
  const Vec3 up = UnitOr(-config.level.gravity, Vec3::UnitY());
  const Collider collider{tuning, scenery.nearby(), up};
  WalkableAreas areas(collider, kLargestSurvey);
  const FloorFaces floors(config.level, collider);
  Coverage coverage{.whole = areas.Survey(floors, kMostCoverageWork)};
  FindEnclosure(search, areas, floors, IsMeantForPlay(config.level, search) ? 0 : largest_spot,
                coverage);

  // The body keeps its feet from walls and edges, so a place stands for the cubes round it too, but
  // only in an area that the pawn was in.
  const std::set<Cube> visited = CubesNear(search.places(), 0);
  const std::set<Cube> near = CubesNear(search.places(), 1);
  double entered = 0;
  const WalkableArea* missed = nullptr;  // The largest that was never entered.
  for (const WalkableArea& area : areas.areas()) {
    const auto spots_in = [&](const std::set<Cube>& cubes) {
      return std::count_if(area.spots.begin(), area.spots.end(),
                           [&](const Vec3& spot) { return cubes.contains(CubeOf(spot)); });
    };
    const auto reached = spots_in(visited) > 0 ? spots_in(near) : 0;
    if (area.in_solid || (area.faces_down && reached == 0)) continue;
    coverage.walkable += area.square_metres();
    coverage.reached += area.square_metres() * static_cast<double>(reached) /
                        static_cast<double>(area.spots.size());
    if (reached > 0) {
      entered += area.square_metres();
    } else if (missed == nullptr || area.spots.size() > missed->spots.size()) {
      missed = &area;
    }
  }
  if (coverage.reached < kFinishedShare * entered) {
    if (!coverage.shut_in) coverage.enclosure.clear();
    coverage.notes.push_back(
        fmt::format("it covered {:.0f} of the {:.0f} m² that it could walk to; give it more ticks",
                    coverage.reached, entered));
  }
  if (missed != nullptr && missed->square_metres() >= kNotableShare * coverage.reached) {
    coverage.notes.push_back(
        fmt::format("it never entered an area of {:.0f} m² at {}; if players can be there, "
                    "explore from that spawn too",
                    missed->square_metres(), PlaceText(missed->spots.front())));
  }
  return coverage;
}

}  // namespace playspace
