#include "harness/explore/search.h"

#include "harness/explore/parallel.h"
#include "simulation/pawn/volumes.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// A rollout goes on until the pawn has landed, but no longer than this.
constexpr int kLongestFlightSeconds = 30;
// Offsets the grid, since floors tend to lie at round heights and must not fall between two cubes.
constexpr std::array kCubeOffset = {0.0, 0.37, 0.0};

bool IsInDeadEnd(World& world) {
  const Level& level = Internals::Of(world).level();
  const std::vector<Volume>& volumes = level.config().volumes;
  return std::any_of(volumes.begin(), volumes.end(), [&](const Volume& volume) {
    return volume.dead_end && IsInside(BotPawn(world), volume, level.scenery());
  });
}

}  // namespace

SearchCell SearchCell::Of(World& world) {
  const PawnState& pawn = BotPawn(world);
  SearchCell cell{.mode = pawn.mode, .feature = AffordanceOf(world).feature};
  for (int axis = 0; axis < 3; ++axis) {
    cell.cube[axis] =
        static_cast<int>(std::floor(pawn.body.feet[axis] / kCellSize + kCubeOffset[axis]));
  }
  for (const Function& function : Internals::Of(world).system<Router>().state().functions) {
    cell.switches = cell.switches * 3 + (function.status.on ? 1 : 0);
  }
  return cell;
}

Bounds SearchCell::bounds() const {
  const Vec3 min = (Vec3(cube[0], cube[1], cube[2]) - Vec3(kCubeOffset.data())) * kCellSize;
  return {min, min + Vec3::Constant(kCellSize)};
}

// Plays one rollout, and records the cells that it reaches.
class Search::RolloutRunner {
 public:
  RolloutRunner(const Search& search, Rollout& rollout, World& world)
      : search_(search), rollout_(rollout), world_(world) {
    if (rollout.route.from < 0) return;
    last_ = search.places_[rollout.route.from].cell;
    on_foot_ = last_->mode == Mode::kWalking;
    last_feet_ = search.places_[rollout.route.from].feet;
  }

  // Runs one tick, and returns whether the rollout may go on.
  bool Step(const Frame& frame) {
    TickWithFrame(world_, frame);
    ++rollout_.route.ticks;
    rollout_.fault = detector_.AfterTick(world_);
    if (rollout_.fault) return false;
    if (detector_.respawned()) {
      rollout_.edge_fall = last_feet_;
      rollout_.arrivals.push_back({.by_respawn = true});
      return false;
    }
    const PawnState& pawn = BotPawn(world_);
    if (!Internals::Of(world_).system<Health>().IsAlive(pawn)) {
      rollout_.arrivals.push_back({.by_respawn = true});
      return false;
    }
    const int rate = search_.scene_.tick_rate();
    on_foot_ = on_foot_ && pawn.mode == Mode::kWalking;
    // A pawn that is wedged in mid-air for a second counts as landed, since that may be a trap.
    if (!airborne_ || (pawn.body.feet - stalled_at_).norm() > kCellSize / 10) stalled_ticks_ = 0;
    if (stalled_ticks_++ == 0) stalled_at_ = pawn.body.feet;
    airborne_ = pawn.mode == Mode::kFalling && stalled_ticks_ < rate;
    if (pawn.mode == Mode::kFloating && !InLevel(pawn.body.feet)) return false;
    if (!airborne_) Arrive(pawn, frame);
    return rollout_.route.ticks < kLongestFlightSeconds * rate;
  }

  bool airborne() const { return airborne_; }

 private:
  bool InLevel(const Vec3& feet) const {
    return Internals::Of(world_).level().scenery().bounds().Grown(2).Contains({feet, feet});
  }

  void Arrive(const PawnState& pawn, const Frame& frame) {
    last_feet_ = pawn.body.feet;
    const SearchCell cell = SearchCell::Of(world_);
    if (cell != last_) {
      const bool known = search_.index_.contains(cell) ||
                         std::any_of(rollout_.arrivals.begin(), rollout_.arrivals.end(),
                                     [&](const Arrival& earlier) { return earlier.cell == cell; });
      rollout_.arrivals.push_back({cell, on_foot_});
      if (!known) {
        rollout_.arrivals.back().place = {cell,  last_feet_,     world_.TakeSnapshot(),
                                          frame, rollout_.route, AffordanceOf(world_)};
        rollout_.arrivals.back().place->in_dead_end = IsInDeadEnd(world_);
      }
    }
    last_ = cell;
    on_foot_ = pawn.mode == Mode::kWalking;
  }

  const Search& search_;
  Rollout& rollout_;
  World& world_;
  FaultDetector detector_;
  std::optional<SearchCell> last_;
  Vec3 last_feet_;
  bool on_foot_ = false;
  bool airborne_ = false;
  Vec3 stalled_at_;
  int stalled_ticks_ = 0;
};

Search::Search(const Scene& scene, std::span<const MotionClip> clips, std::uint64_t seed,
               int workers)
    : scene_(scene), clips_(clips), random_(seed) {
  for (int worker = 0; worker < workers; ++worker) worlds_.emplace_back(scene);
}

// The route of an initial state stores that state's index in `seed`.
void Search::AddInitialState(const InitialState& initial) {
  Rollout rollout{{.seed = initial_states_.size()}};
  initial_states_.push_back(initial);
  World world(scene_);
  ApplyInitialState(initial, world);
  RolloutRunner runner(*this, rollout, world);
  while (runner.Step(StandingFrame()) && runner.airborne()) continue;
  if (rollout.edge_fall) rollout.edge_fall = ToVec3(initial.start.feet);
  Merge(rollout);
  starting_places_ = places_.size();
}

void Search::PlayRound(int rollouts) {
  std::vector<Rollout> round = ChooseRollouts(rollouts);
  ParallelFor(round.size(), static_cast<int>(worlds_.size()),
              [&](std::size_t rollout, int worker) { Play(round[rollout], worlds_[worker]); });
  for (Rollout& rollout : round) Merge(rollout);
}

// Picks start places at random, favouring the least visited. Each mode and feature gets a share
// that grows only slowly with its number of places, so that a rare one is well tried.
std::vector<Search::Rollout> Search::ChooseRollouts(int count) {
  struct Group {
    double places = 0;
    double novelty = 0;
  };
  const auto novelty = [](const Place& place) {
    return 1 / static_cast<double>(place.visits * place.visits);
  };
  std::map<std::tuple<Mode, Feature, std::uint64_t>, Group> groups;
  for (const Place& place : places_) {
    Group& group = groups[{place.cell.mode, place.cell.feature, place.cell.switches}];
    ++group.places;
    group.novelty += novelty(place);
  }
  std::vector<double> running_total;
  double total = 0;
  for (const Place& place : places_) {
    const Group& group = groups[{place.cell.mode, place.cell.feature, place.cell.switches}];
    total += novelty(place) / group.novelty * std::sqrt(std::sqrt(group.places));
    running_total.push_back(total);
  }
  std::vector<Rollout> rollouts(count);
  for (Rollout& rollout : rollouts) {
    const double drawn = random_.Between(0, total);
    const auto chosen = std::lower_bound(running_total.begin(), running_total.end(), drawn);
    rollout.route = {static_cast<int>(chosen - running_total.begin()), random_.Bits()};
  }
  return rollouts;
}

Bot Search::BotFor(const Route& route) const {
  const Place& from = places_[route.from];
  return {route.seed, from.frame, from.cell.mode, from.affordance, clips_, scene_.tick_rate()};
}

void Search::Play(Rollout& rollout, World& world) const {
  // Same scene, so it fits.
  static_cast<void>(world.Restore(places_[rollout.route.from].snapshot));
  Bot bot = BotFor(rollout.route);
  RolloutRunner runner(*this, rollout, world);
  while (runner.Step(bot.Next()) && (runner.airborne() || rollout.route.ticks < bot.ticks())) {
  }
}

void Search::Merge(Rollout& rollout) {
  ticks_ += rollout.route.ticks;
  int last = rollout.route.from;
  if (last >= 0) ++places_[last].visits;
  std::vector<int> met = {last};
  for (Arrival& arrival : rollout.arrivals) {
    if (arrival.by_respawn && last >= 0) places_[last].leads_to_spawn = true;
    if (arrival.place && !index_.contains(arrival.cell) && places_.size() < kMaxPlaces) {
      index_[arrival.cell] = static_cast<int>(places_.size());
      places_.push_back(*std::move(arrival.place));
    }
    const std::optional<int> here = Find(arrival.cell);
    if (arrival.by_respawn || !here) continue;
    // A place counts one visit for each rollout, since sliding along a wall flickers between
    // features.
    if (std::find(met.begin(), met.end(), *here) == met.end())
      ++places_[met.emplace_back(*here)].visits;
    if (last >= 0) places_[*here].entrances[last] |= arrival.on_foot;
    last = *here;
  }
  if (rollout.fault && rollout.fault->kind == Finding::Kind::kHole && last >= 0) {
    places_[last].leads_to_spawn = true;
  }
  if (rollout.fault) detections_.push_back({*rollout.fault, rollout.route});
  if (rollout.edge_fall) edge_falls_.push_back(*rollout.edge_fall);
}

std::optional<int> Search::Find(const SearchCell& cell) const {
  const auto found = index_.find(cell);
  return found == index_.end() ? std::nullopt : std::optional(found->second);
}

InputSequence Search::SequenceOf(const Route& route) const {
  std::vector<Route> routes = {route};
  while (routes.back().from >= 0) routes.push_back(places_[routes.back().from].route);
  InputSequence sequence{initial_states_[routes.back().seed],
                         std::vector(routes.back().ticks, StandingFrame())};
  for (auto rollout = routes.rbegin() + 1; rollout != routes.rend(); ++rollout) {
    Bot bot = BotFor(*rollout);
    for (int tick = 0; tick < rollout->ticks; ++tick) sequence.frames.push_back(bot.Next());
  }
  return sequence;
}

}  // namespace playspace
