#include "harness/explore/shrink.h"

#include "harness/explore/traps.h"

namespace playspace {
namespace {

constexpr double kShortSeconds = 9;
constexpr std::int64_t kShrinkBudgetTicks = 150'000;
// How many seconds before a chosen tick a shorter sequence may start, in the order tried.
constexpr auto kLeadInSeconds =
    std::to_array({0.5, 0.25, 1.0, 0.1, 2.0, 0.0, 3.0, 5.0, 8.0, 15.0, 30.0});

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
  Shrinker(const Scene& scene, const Fault& fault, InputSequence whole)
      : scene_(scene), best_{fault, whole}, whole_(std::move(whole)) {}

  // Plays the whole sequence once, to record the state at every tick where a shorter one could
  // start.
  void FindStartPoints(const Search& search, const std::vector<bool>& on_foot) {
    World world(scene_);
    ApplyInitialState(whole_.initial, world);
    for (const Frame& frame : whole_.frames) {
      TickWithFrame(world, frame);
      const PawnState& pawn = BotPawn(world);
      const std::optional<int> place = search.Find(SearchCell::Of(world));
      if (!InTrap(pawn)) {
        if (pawn.mode != Mode::kFalling) last_supported_ = std::ssize(initial_states_);
        if (place && on_foot[*place]) last_on_foot_ = std::ssize(initial_states_);
      }
      initial_states_.push_back(InitialStateOf(world, 0));
      if (std::ssize(initial_states_) + 1 == std::ssize(whole_.frames))
        break;  // The next frame faults.
    }
  }

  Repro Run() {
    const bool about_level = best_.fault.kind != Finding::Kind::kInvariant;
    if (about_level && last_on_foot_ && StartBefore(*last_on_foot_)) Simplify();
    if (TooLong() && StartBefore(last_supported_)) Simplify();
    if (TooLong() && StartBefore(std::ssize(initial_states_) - 1)) Simplify();
    if (TooLong()) Simplify();
    return best_;
  }

 private:
  bool TooLong() const {
    return !simplified_ || std::ssize(best_.sequence.frames) > Ticks(kShortSeconds);
  }
  std::ptrdiff_t Ticks(double seconds) const {
    return static_cast<std::ptrdiff_t>(seconds * scene_.tick_rate());
  }
  bool InTrap(const PawnState& pawn) const {
    return best_.fault.trap.Contains({pawn.body.feet, pawn.body.feet});
  }

  // If the sequence shows the same fault, cuts it off there, keeps it as the best and returns true.
  bool Try(InputSequence sequence) {
    World world(scene_);
    ApplyInitialState(sequence.initial, world);
    FaultDetector detector;
    const bool trap = best_.fault.kind == Finding::Kind::kTrap;
    for (std::size_t tick = 0; tick < sequence.frames.size(); ++tick, ++spent_) {
      TickWithFrame(world, sequence.frames[tick]);
      const std::optional<Fault> fault = detector.AfterTick(world);
      const PawnState& pawn = BotPawn(world);
      if (fault && !fault->SameAs(best_.fault)) return false;
      if (!fault && !(trap && InTrap(pawn) && pawn.mode != Mode::kFalling)) continue;
      if (trap && !IsCaught(world)) continue;
      if (fault) best_.fault.text = fault->text;
      sequence.frames.resize(tick + 1);
      best_.sequence = std::move(sequence);
      return true;
    }
    return false;
  }

  // Whether the feet are inside the trap without its margin, which may cover free ground.
  bool IsCaught(World& world) const {
    const Vec3& feet = BotPawn(world).body.feet;
    const Vec3 margin(kCellSize, 0, kCellSize);
    return Bounds{best_.fault.trap.min + margin, best_.fault.trap.max - margin}.Contains(
        {feet, feet});
  }

  bool StartBefore(std::ptrdiff_t tick) {
    return std::any_of(kLeadInSeconds.begin(), kLeadInSeconds.end(), [&](double lead_in) {
      const std::ptrdiff_t first = std::max<std::ptrdiff_t>(0, tick - Ticks(lead_in));
      return first < std::ssize(initial_states_) &&
             Try({initial_states_[first], {whole_.frames.begin() + first, whole_.frames.end()}});
    });
  }

  void Simplify() {
    simplified_ = true;
    spent_ = 0;
    for (const auto& simplify : kSimplifications) {
      InputSequence sequence = best_.sequence;
      for (Frame& frame : sequence.frames) simplify(frame, best_.sequence.frames[0]);
      Try(std::move(sequence));
    }
    for (auto span = std::ssize(best_.sequence.frames) / 2; span > Ticks(0.1); span /= 2) {
      for (std::ptrdiff_t at = 1; at + span < std::ssize(best_.sequence.frames);) {
        if (spent_ > kShrinkBudgetTicks) return;
        InputSequence sequence = best_.sequence;
        sequence.frames.erase(sequence.frames.begin() + at, sequence.frames.begin() + at + span);
        if (!Try(std::move(sequence))) at += span;
      }
    }
  }

  const Scene& scene_;
  Repro best_;
  InputSequence whole_;
  std::vector<InitialState> initial_states_;  // After each tick of the whole sequence.
  std::ptrdiff_t last_supported_ = 0;
  std::optional<std::ptrdiff_t> last_on_foot_;
  bool simplified_ = false;
  std::int64_t spent_ = 0;
};

bool EndsTrapped(const Scene& scene, const Repro& repro) {
  World world(scene);
  ApplyInitialState(repro.sequence.initial, world);
  for (const Frame& frame : repro.sequence.frames) TickWithFrame(world, frame);
  return !CanLeave(scene, InitialStateOf(world, 0), repro.fault.trap);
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

std::optional<Repro> Shrink(const Scene& scene, const Search& search,
                            const std::vector<bool>& on_foot, const Detection& detection) {
  Shrinker shrinker(scene, detection.fault, search.SequenceOf(detection.route));
  shrinker.FindStartPoints(search, on_foot);
  const Repro repro = shrinker.Run();
  if (repro.fault.kind == Finding::Kind::kTrap && !EndsTrapped(scene, repro)) return std::nullopt;
  return repro;
}

}  // namespace playspace
