#include "explore/search.h"

#include "core/parallel.h"
#include "world/internals.h"

namespace playspace {
namespace {

// A leg goes on until the pawn has landed, but no longer than this.
constexpr int kLongestFlightSeconds = 30;
// Floors tend to lie at round heights, which must not be where two cubes meet.
constexpr std::array kCubeOffset = {0.0, 0.37, 0.0};

}  // namespace

Spot Spot::Of(World& world) {
  const PawnState& pawn = PawnOf(world);
  Spot spot{.mode = pawn.mode, .feature = ProspectOf(world).feature};
  for (int axis = 0; axis < 3; ++axis) {
    spot.cube[axis] =
        static_cast<int>(std::floor(pawn.body.feet[axis] / kSpotSize + kCubeOffset[axis]));
  }
  for (const Function& function : Internals::Of(world).state().router.functions) {
    spot.switches = spot.switches * 3 + (function.status.on ? 1 : 0);
  }
  return spot;
}

Bounds Spot::bounds() const {
  const Vec3 min = (Vec3(cube[0], cube[1], cube[2]) - Vec3(kCubeOffset.data())) * kSpotSize;
  return {min, min + Vec3::Constant(kSpotSize)};
}

// Plays one leg, and notes where it comes.
class Search::Walker {
 public:
  Walker(const Search& search, Leg& leg, World& world) : search_(search), leg_(leg), world_(world) {
    if (leg.route.from < 0) return;
    last_ = search.places_[leg.route.from].spot;
    on_foot_ = last_->mode == Mode::kWalking;
    last_feet_ = search.places_[leg.route.from].feet;
  }

  // Returns whether the leg may go on.
  bool Step(const Frame& frame) {
    Drive(world_, frame);
    ++leg_.route.ticks;
    leg_.fault = lookout_.AfterTick(world_);
    if (leg_.fault) return false;
    if (lookout_.respawned()) {
      leg_.edge_fall = last_feet_;
      leg_.arrivals.push_back({.by_respawn = true});
      return false;
    }
    const PawnState& pawn = PawnOf(world_);
    if (!Internals::Of(world_).health().IsAlive(pawn)) {
      leg_.arrivals.push_back({.by_respawn = true});
      return false;
    }
    const int rate = search_.scene_.tick_rate();
    on_foot_ = on_foot_ && pawn.mode == Mode::kWalking;
    // A pawn that is wedged in mid-air is at a place too, and one that it may not be able to leave.
    if (!airborne_ || (pawn.body.feet - stalled_at_).norm() > kSpotSize / 10) stalled_ticks_ = 0;
    if (stalled_ticks_++ == 0) stalled_at_ = pawn.body.feet;
    airborne_ = pawn.mode == Mode::kFalling && stalled_ticks_ < rate;
    if (pawn.mode == Mode::kFloating && !InLevel(pawn.body.feet)) return false;
    if (!airborne_) Arrive(pawn, frame);
    return leg_.route.ticks < kLongestFlightSeconds * rate;
  }

  bool airborne() const { return airborne_; }

 private:
  bool InLevel(const Vec3& feet) const {
    return Internals::Of(world_).level().scenery().bounds().Grown(2).Contains({feet, feet});
  }

  void Arrive(const PawnState& pawn, const Frame& frame) {
    last_feet_ = pawn.body.feet;
    const Spot spot = Spot::Of(world_);
    if (spot != last_) {
      const bool known = search_.index_.contains(spot) ||
                         std::any_of(leg_.arrivals.begin(), leg_.arrivals.end(),
                                     [&](const Arrival& earlier) { return earlier.spot == spot; });
      leg_.arrivals.push_back({spot, on_foot_});
      if (!known) {
        leg_.arrivals.back().place = {spot,  last_feet_, world_.TakeSnapshot(),
                                      frame, leg_.route, ProspectOf(world_)};
      }
    }
    last_ = spot;
    on_foot_ = pawn.mode == Mode::kWalking;
  }

  const Search& search_;
  Leg& leg_;
  World& world_;
  Lookout lookout_;
  std::optional<Spot> last_;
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

// The route of an origin has its index for a seed.
void Search::AddOrigin(const Origin& origin) {
  Leg leg{{.seed = origins_.size()}};
  origins_.push_back(origin);
  World world(scene_);
  BeginAt(origin, world);
  Walker walker(*this, leg, world);
  while (walker.Step(StandingFrame()) && walker.airborne()) continue;
  if (leg.edge_fall) leg.edge_fall = ToVec3(origin.start.feet);
  Merge(leg);
  starting_places_ = places_.size();
}

void Search::PlayRound(int legs) {
  std::vector<Leg> round = ChooseLegs(legs);
  ParallelFor(round.size(), static_cast<int>(worlds_.size()),
              [&](std::size_t leg, int worker) { Play(round[leg], worlds_[worker]); });
  for (Leg& leg : round) Merge(leg);
}

// A place counts for more the less it has been visited. Each mode and feature gets a share that
// grows only slowly with its number of places, so that a rare one is well tried.
std::vector<Search::Leg> Search::ChooseLegs(int count) {
  struct Group {
    double places = 0;
    double novelty = 0;
  };
  const auto novelty = [](const Place& place) {
    return 1 / static_cast<double>(place.visits * place.visits);
  };
  std::map<std::tuple<Mode, Feature, std::uint64_t>, Group> groups;
  for (const Place& place : places_) {
    Group& group = groups[{place.spot.mode, place.spot.feature, place.spot.switches}];
    ++group.places;
    group.novelty += novelty(place);
  }
  std::vector<double> running_total;
  double total = 0;
  for (const Place& place : places_) {
    const Group& group = groups[{place.spot.mode, place.spot.feature, place.spot.switches}];
    total += novelty(place) / group.novelty * std::sqrt(std::sqrt(group.places));
    running_total.push_back(total);
  }
  std::vector<Leg> legs(count);
  for (Leg& leg : legs) {
    const double drawn = random_.Between(0, total);
    const auto chosen = std::lower_bound(running_total.begin(), running_total.end(), drawn);
    leg.route = {static_cast<int>(chosen - running_total.begin()), random_.Bits()};
  }
  return legs;
}

Puppet Search::PuppetFor(const Route& route) const {
  const Place& from = places_[route.from];
  return {route.seed, from.frame, from.spot.mode, from.prospect, clips_, scene_.tick_rate()};
}

void Search::Play(Leg& leg, World& world) const {
  static_cast<void>(world.Restore(places_[leg.route.from].snapshot));  // It is of this scene.
  Puppet puppet = PuppetFor(leg.route);
  Walker walker(*this, leg, world);
  while (walker.Step(puppet.Next()) && (walker.airborne() || leg.route.ticks < puppet.ticks())) {
  }
}

void Search::Merge(Leg& leg) {
  ticks_ += leg.route.ticks;
  int last = leg.route.from;
  if (last >= 0) ++places_[last].visits;
  std::vector<int> met = {last};
  for (Arrival& arrival : leg.arrivals) {
    if (arrival.by_respawn && last >= 0) places_[last].leads_to_spawn = true;
    if (arrival.place && !index_.contains(arrival.spot) && places_.size() < kMaxPlaces) {
      index_[arrival.spot] = static_cast<int>(places_.size());
      places_.push_back(*std::move(arrival.place));
    }
    const std::optional<int> here = Find(arrival.spot);
    if (arrival.by_respawn || !here) continue;
    // Sliding along a wall flickers between features, and is one visit.
    if (std::find(met.begin(), met.end(), *here) == met.end())
      ++places_[met.emplace_back(*here)].visits;
    if (last >= 0) places_[*here].entrances[last] |= arrival.on_foot;
    last = *here;
  }
  if (leg.fault && leg.fault->kind == Finding::Kind::kHole && last >= 0) {
    places_[last].leads_to_spawn = true;
  }
  if (leg.fault) sightings_.push_back({*leg.fault, leg.route});
  if (leg.edge_fall) edge_falls_.push_back(*leg.edge_fall);
}

std::optional<int> Search::Find(const Spot& spot) const {
  const auto found = index_.find(spot);
  return found == index_.end() ? std::nullopt : std::optional(found->second);
}

Trail Search::TrailOf(const Route& route) const {
  std::vector<Route> routes = {route};
  while (routes.back().from >= 0) routes.push_back(places_[routes.back().from].route);
  Trail trail{origins_[routes.back().seed], std::vector(routes.back().ticks, StandingFrame())};
  for (auto leg = routes.rbegin() + 1; leg != routes.rend(); ++leg) {
    Puppet puppet = PuppetFor(*leg);
    for (int tick = 0; tick < leg->ticks; ++tick) trail.frames.push_back(puppet.Next());
  }
  return trail;
}

}  // namespace playspace
