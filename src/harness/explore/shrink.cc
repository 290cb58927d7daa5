#include "explore/shrink.h"

#include "explore/traps.h"

namespace playspace {
namespace {

constexpr double kShortSeconds = 9;
constexpr std::int64_t kShrinkBudgetTicks = 150'000;
// How long before the last footing a new start is tried, in this order.
constexpr auto kRunUps = std::to_array({0.5, 0.25, 1.0, 0.1, 2.0, 0.0, 3.0, 5.0, 8.0, 15.0, 30.0});

void HoldHands(Frame& frame, const Frame& first) {
  for (const Side side : {kLeft, kRight}) frame.hands[side].pose = first.hands[side].pose;
}

// Each takes one kind of input out of a frame.
constexpr auto kSimplifications = std::to_array<void (*)(Frame&, const Frame&)>({
    [](Frame& frame, const Frame& first) { frame.head = first.head; },
    [](Frame& frame, const Frame& first) { frame.head.position = first.head.position; },
    HoldHands,
    [](Frame& frame, const Frame& /*first*/) {
      for (Controller& hand : frame.hands) hand.grip = hand.trigger = 0;
    },
    [](Frame& frame, const Frame& /*first*/) { frame.hands[kRight].buttons = 0; },
    [](Frame& frame, const Frame& /*first*/) {
      frame.hands[kRight].stick_x = frame.hands[kRight].stick_y = 0;
    },
    [](Frame& frame, const Frame& /*first*/) {
      frame.hands[kLeft].stick_x = frame.hands[kLeft].stick_y = 0;
    },
});

class Shrinker {
 public:
  Shrinker(const Scene& scene, const Fault& fault, Trail whole)
      : scene_(scene), best_{fault, whole}, whole_(std::move(whole)) {}

  // Plays the whole trail once, to know every tick at which a shorter one could start.
  void Survey(const Search& search, const std::vector<bool>& on_foot) {
    World world(scene_);
    BeginAt(whole_.origin, world);
    for (const Frame& frame : whole_.frames) {
      Drive(world, frame);
      const PawnState& pawn = PawnOf(world);
      const std::optional<int> place = search.Find(Spot::Of(world));
      if (!InTrap(pawn)) {
        if (pawn.mode != Mode::kFalling) last_footing_ = std::ssize(origins_);
        if (place && on_foot[*place]) last_on_foot_ = std::ssize(origins_);
      }
      origins_.push_back(OriginOf(world, 0));
      if (std::ssize(origins_) + 1 == std::ssize(whole_.frames)) break;  // The next has the fault.
    }
  }

  Specimen Run() {
    const bool about_level = best_.fault.kind != Finding::Kind::kInvariant;
    if (about_level && last_on_foot_ && StartBefore(*last_on_foot_)) Simplify();
    if (TooLong() && StartBefore(last_footing_)) Simplify();
    if (TooLong() && StartBefore(std::ssize(origins_) - 1)) Simplify();
    if (TooLong()) Simplify();
    return best_;
  }

 private:
  bool TooLong() const {
    return !simplified_ || std::ssize(best_.trail.frames) > Ticks(kShortSeconds);
  }
  std::ptrdiff_t Ticks(double seconds) const {
    return static_cast<std::ptrdiff_t>(seconds * scene_.tick_rate());
  }
  bool InTrap(const PawnState& pawn) const {
    return best_.fault.trap.Contains({pawn.body.feet, pawn.body.feet});
  }

  // Takes the trail, up to the fault, if it shows the same one.
  bool Try(Trail trail) {
    World world(scene_);
    BeginAt(trail.origin, world);
    Lookout lookout;
    const bool trap = best_.fault.kind == Finding::Kind::kTrap;
    for (std::size_t tick = 0; tick < trail.frames.size(); ++tick, ++spent_) {
      Drive(world, trail.frames[tick]);
      const std::optional<Fault> fault = lookout.AfterTick(world);
      const PawnState& pawn = PawnOf(world);
      if (fault && !fault->SameAs(best_.fault)) return false;
      if (!fault && !(trap && InTrap(pawn) && pawn.mode != Mode::kFalling)) continue;
      if (trap && !IsCaught(world)) continue;
      if (fault) best_.fault.text = fault->text;
      trail.frames.resize(tick + 1);
      best_.trail = std::move(trail);
      return true;
    }
    return false;
  }

  // Well inside the trap's margin, which may take in some of the free ground round it.
  bool IsCaught(World& world) const {
    const Vec3& feet = PawnOf(world).body.feet;
    const Vec3 margin(kSpotSize, 0, kSpotSize);
    return Bounds{best_.fault.trap.min + margin, best_.fault.trap.max - margin}.Contains(
        {feet, feet});
  }

  bool StartBefore(std::ptrdiff_t tick) {
    return std::any_of(kRunUps.begin(), kRunUps.end(), [&](double run_up) {
      const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, tick - Ticks(run_up));
      return first < std::ssize(origins_) &&
             Try({origins_[first], {whole_.frames.begin() + first, whole_.frames.end()}});
    });
  }

  void Simplify() {
    simplified_ = true;
    spent_ = 0;
    for (const auto& simplify : kSimplifications) {
      Trail trail = best_.trail;
      for (Frame& frame : trail.frames) simplify(frame, best_.trail.frames[0]);
      Try(std::move(trail));
    }
    for (auto span = std::ssize(best_.trail.frames) / 2; span > Ticks(0.1); span /= 2) {
      for (std::ptrdiff_t at = 1; at + span < std::ssize(best_.trail.frames);) {
        if (spent_ > kShrinkBudgetTicks) return;
        Trail trail = best_.trail;
        trail.frames.erase(trail.frames.begin() + at, trail.frames.begin() + at + span);
        if (!Try(std::move(trail))) at += span;
      }
    }
  }

  const Scene& scene_;
  Specimen best_;
  Trail whole_;
  std::vector<Origin> origins_;  // After each tick of the whole trail.
  std::ptrdiff_t last_footing_ = 0;
  std::optional<std::ptrdiff_t> last_on_foot_;
  bool simplified_ = false;
  std::int64_t spent_ = 0;
};

bool EndsTrapped(const Scene& scene, const Specimen& specimen) {
  World world(scene);
  BeginAt(specimen.trail.origin, world);
  for (const Frame& frame : specimen.trail.frames) Drive(world, frame);
  return !CanLeave(scene, OriginOf(world, 0), specimen.fault.trap);
}

}  // namespace

std::vector<bool> PlacesOnFoot(const Search& search) {
  const std::vector<Place>& places = search.places();
  std::vector<std::vector<int>> exits(places.size());
  std::vector<int> open;
  for (int id = 0; id < std::ssize(places); ++id) {
    if (id < static_cast<int>(search.starting_places())) open.push_back(id);
    for (const auto& [entrance, on_foot] : places[id].entrances) {
      if (on_foot) exits[entrance].push_back(id);
    }
  }
  std::vector<bool> reached(places.size());
  while (!open.empty()) {
    const int id = open.back();
    open.pop_back();
    if (!reached[id]) open.insert(open.end(), exits[id].begin(), exits[id].end());
    reached[id] = true;
  }
  return reached;
}

std::optional<Specimen> Shrink(const Scene& scene, const Search& search,
                               const std::vector<bool>& on_foot, const Sighting& sighting) {
  Shrinker shrinker(scene, sighting.fault, search.TrailOf(sighting.route));
  shrinker.Survey(search, on_foot);
  const Specimen specimen = shrinker.Run();
  if (specimen.fault.kind == Finding::Kind::kTrap && !EndsTrapped(scene, specimen))
    return std::nullopt;
  return specimen;
}

}  // namespace playspace
