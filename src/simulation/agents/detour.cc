#include "simulation/agents/detour.h"

namespace playspace {
namespace {

constexpr double kCrumbSpacing = 0.5;
constexpr double kCrumbReach = 3;
// A short detour is better than retracing the player's path, so the trail is used only after this
// many nodes have been tried.
constexpr int kTriesBeforeTrail = 12;

constexpr double kLookPastBraking = 1.5;
constexpr double kFarthestOpenWay = 12;
// A detour must end this many metres nearer to the player than the obstacle, so that it cannot lead
// back to the obstacle.
constexpr double kLeastGain = 1;

constexpr double kTriesInSecond = 180;
constexpr double kRestSeconds = 2;

constexpr double kArrival = 0.2;
constexpr double kStuckSeconds = 1;

const Vec3& Goal(const Drone& drone) { return drone.player->state.clear_head; }

// Returns the point, within `distance`, where scenery blocks level flight or hides the player.
std::optional<Vec3> ObstacleWithin(const Drone& drone, double distance) {
  const Vec3& position = drone.state.position;
  const Vec3 gap = drone.Horizontal(Goal(drone) - position);
  const double to_fly = std::min(distance, gap.norm() - drone.spec.stop_distance);
  // In flight, a walkable slope is no obstacle, because height control climbs it.
  const auto blocks = [&](const std::optional<Hit>& hit) {
    return hit &&
           (to_fly <= 0 || Dot(hit->normal, drone.state.up) < drone.agents.items.tuning.slope_cos);
  };
  if (to_fly > 0) {
    const Vec3 move = ClampLength(gap, to_fly);
    const std::optional<Hit> hit =
        drone.nearby.Sweep(drone.BodyAt(position, kDroneClearance / 2), move);
    if (blocks(hit)) return position + move * hit->fraction;
  }
  const Vec3 sight = Goal(drone) - position;
  const std::optional<Hit> hit =
      drone.nearby.Ray(position, to_fly > 0 ? ClampLength(sight, distance) : sight);
  return blocks(hit) ? std::optional(hit->point) : std::nullopt;
}

class Searcher {
 public:
  explicit Searcher(Drone& drone)
      : drone_(drone), detour_(drone.state.detour), nodes_(detour_.nodes), goal_(Goal(drone)) {}

  SearchOutcome TryNext() {
    if (nodes_.empty()) nodes_.push_back({drone_.state.position});
    const int best = MostPromising();
    if (best < 0) return Restart();
    nodes_[best].tried = true;
    if (!EndStraight(nodes_[best].position) && !EndByTrail(nodes_[best].position)) {
      Branch(best);
      return SearchOutcome::kInProgress;
    }
    for (int at = best; at >= 0; at = nodes_[at].parent)
      detour_.route.push_back(nodes_[at].position);
    nodes_.clear();
    detour_.nearest = kMaxCoordinate;
    return SearchOutcome::kFound;
  }

 private:
  int MostPromising() const {
    int best = -1;
    double least = 0;
    for (int i = 0; i < std::ssize(nodes_); ++i) {
      const double cost = nodes_[i].travelled / 2 + (goal_ - nodes_[i].position).norm();
      if (nodes_[i].tried || (best >= 0 && cost >= least)) continue;
      best = i;
      least = cost;
    }
    return best;
  }

  bool EndStraight(const Vec3& from) {
    const Vec3 way = goal_ - from;
    const double to_gain = way.norm() - (goal_ - detour_.obstacle).norm() + kLeastGain;
    const double to_stop = way.norm() - drone_.spec.stop_distance;
    const Vec3 end = from + ClampLength(way, std::max(0.0, std::min(to_gain, to_stop)));
    if (to_stop <= to_gain && drone_.nearby.Ray(from, way)) return false;
    if (!drone_.CanFly(from, end, kDroneClearance)) return false;
    detour_.route.assign(1, end);
    return true;
  }

  bool EndByTrail(const Vec3& from) {
    const auto tries = std::count_if(nodes_.begin(), nodes_.end(),
                                     [](const SearchNode& one) { return one.tried; });
    if (tries <= kTriesBeforeTrail) return false;
    const std::vector<Vec3>& trail = drone_.state.trail;
    // Tries the newest crumbs first. The newest is at the player, and may be the only one.
    for (auto crumb = trail.rbegin(); crumb != trail.rend(); ++crumb) {
      if ((*crumb - from).norm() > kCrumbReach || !drone_.CanFly(from, *crumb, 0)) continue;
      detour_.route.assign(trail.rbegin(), crumb + 1);
      return true;
    }
    return false;
  }

  void Branch(int parent) {
    const SearchNode from = nodes_[parent];
    const std::vector<Vec3>& lattice = drone_.agents.config.lattice;
    std::array<std::pair<double, std::size_t>, kLatticeDirections> order;
    for (std::size_t i = 0; i < order.size(); ++i)
      order[i] = {Dot(lattice[i], from.position - goal_), i};
    std::sort(order.begin(), order.end());
    const double step = kSearchSteps.at(detour_.attempt);
    for (const auto& [away, direction] : order) {
      if (nodes_.size() == kMaxSearchNodes) return;
      const Vec3 to = from.position + lattice[direction] * step;
      const bool known = std::any_of(nodes_.rbegin(), nodes_.rend(), [&](const SearchNode& one) {
        return (one.position - to).squaredNorm() < step * step / 2;
      });
      if (!known && drone_.CanFly(from.position, to, kDroneClearance))
        nodes_.push_back({to, parent, from.travelled + step});
    }
  }

  SearchOutcome Restart() {
    nodes_.clear();
    if (++detour_.attempt < std::ssize(kSearchSteps)) return SearchOutcome::kInProgress;
    detour_.attempt = 0;
    detour_.since = drone_.agents.tick + drone_.Ticks(kRestSeconds);
    return SearchOutcome::kNoWay;
  }

  Drone& drone_;
  Detour& detour_;
  std::vector<SearchNode>& nodes_;
  Vec3 goal_;
};

}  // namespace

void RecordTrail(Drone& drone) {
  std::vector<Vec3>& trail = drone.state.trail;
  const Vec3 crumb = drone.player->capsule().high;
  if (drone.player->journal.Has(Cause::kPlacement)) trail.clear();
  if (!trail.empty() && (crumb - trail.back()).norm() < kCrumbSpacing) return;
  // Cuts out a loop of the trail. No wall fits between two crumbs that are within the pawn's radius
  // of each other.
  trail.erase(std::find_if(trail.begin(), trail.end(),
                           [&](const Vec3& old) {
                             return (old - crumb).norm() < drone.player->tuning.radius;
                           }),
              trail.end());
  if (trail.size() == kMostCrumbs) trail.erase(trail.begin());
  trail.push_back(crumb);
}

std::optional<Vec3> ObstacleAhead(const Drone& drone) {
  return ObstacleWithin(drone, drone.spec.stop_distance / 2 + kLookPastBraking);
}

bool WayIsOpen(const Drone& drone) {
  return (Goal(drone) - drone.state.position).norm() < kFarthestOpenWay &&
         !drone.nearby.Ray(drone.state.position, Goal(drone) - drone.state.position) &&
         !ObstacleWithin(drone, kFarthestOpenWay);
}

void BeginSearch(Drone& drone, const Vec3& obstacle) {
  Detour& detour = drone.state.detour;
  detour.obstacle = obstacle;
  detour.attempt = 0;
  detour.since = drone.agents.tick;
}

SearchOutcome ContinueSearch(Drone& drone) {
  SearchOutcome outcome = SearchOutcome::kInProgress;
  if (drone.agents.tick < drone.state.detour.since) return outcome;
  const auto tries = static_cast<int>(std::ceil(kTriesInSecond / drone.agents.tick_rate));
  for (int i = 0; i < tries && outcome == SearchOutcome::kInProgress; ++i)
    outcome = Searcher(drone).TryNext();
  if (outcome == SearchOutcome::kFound && !FollowRoute(drone))
    drone.state.detour.route.assign(1, drone.state.position);
  return outcome;
}

bool FollowRoute(Drone& drone) {
  Detour& detour = drone.state.detour;
  std::vector<Vec3>& route = detour.route;
  const Vec3& position = drone.state.position;
  const double arrival = std::max(kArrival, drone.state.velocity.norm() * drone.dt);
  while ((route.back() - position).norm() < arrival ||
         (route.size() > 1 && drone.CanFly(position, route[route.size() - 2], kDroneClearance))) {
    route.pop_back();
    detour.nearest = kMaxCoordinate;
    if (route.empty()) return false;
  }
  if (const double left = (route.back() - position).norm(); left < detour.nearest - 0.01) {
    detour.nearest = left;
    detour.since = drone.agents.tick;
  }
  // A slow drone takes longer to turn round.
  const double patience = kStuckSeconds + 2 * drone.spec.stop_distance / drone.spec.top_speed;
  if (drone.agents.tick - detour.since < drone.Ticks(patience)) return true;
  drone.state.trail.clear();
  return false;
}

}  // namespace playspace
