// Takes a state from outside into a new simulation, and checks each part before anything uses it.
#include "simulation/base/limits.h"
#include "simulation/input/check_timeline.h"
#include "simulation/world/simulation.h"

namespace playspace {
namespace {

// Each is far beyond what play reaches, and small enough that no product of them overflows.
constexpr double kLargestNumber = 1e15;
constexpr double kFarthestPosition = 10 * kMaxCoordinate;
constexpr std::int64_t kLastTick = 10'000'000'000;

// The ranges that follow from a field's type alone.
struct RangeCheck {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    if constexpr (std::same_as<T, double>) {
      check.Range(name, value, -kLargestNumber, kLargestNumber);
    } else if constexpr (std::same_as<T, std::int64_t>) {
      const std::int64_t most = name.ends_with("_ns") ? kMaxTimeNs : kLastTick;
      check.That(value >= -most && value <= most, name, "is too far from 0");
    } else if constexpr (std::same_as<T, Vec3>) {
      for (const double part : value) (*this)(name, part);
    } else if constexpr (std::same_as<T, Quat>) {
      check.That(std::fabs(value.squaredNorm() - 1) <= 1e-6, name, "is not of length 1");
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      for (const auto& element : value) (*this)(name, element);
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) (*this)(name, *value);
    } else if constexpr (!Scalar<T> && !std::same_as<T, std::string>) {
      Fields(value, *this);
      if constexpr (std::same_as<T, Pose>) Place(name, value.position);
      if constexpr (std::same_as<T, Body>) Place("feet", value.feet);
    }
  }

  void Place(std::string_view name, const Vec3& position) {
    for (const double part : position)
      check.Range(name, part, -kFarthestPosition, kFarthestPosition);
  }

  StateCheck& check;
};

// Names the element of each of the state's own lists, so that a fault can be found.
struct ListCheck {
  template <class T>
  void operator()(std::string_view name, const T& value) {
    RangeCheck ranges{check};
    if constexpr (kIsA<T, std::vector>) {
      for (std::size_t i = 0; i < value.size(); ++i) {
        check.At(name, i);
        ranges("", value[i]);
      }
    } else {
      check.At("");
      ranges(name, value);
    }
  }

  StateCheck& check;
};

}  // namespace

Status Simulation::Adopt(State state, Pending pending, const Level::Meshes& meshes) {
  StateCheck check;
  ListCheck lists{check};
  Fields(std::as_const(state), lists);
  lists("tracks", pending.tracks);
  check.At("");
  if (!check.That(state.tick >= -1, "tick", "is negative")) return check.status();
  CheckTimeline(pending.timeline, state.tick, config_->tick_rate, check);

  const std::vector<Command> commands = std::exchange(pending.commands, {});
  state_ = std::move(state);
  pending_ = std::move(pending);
  level_.CheckChanges(meshes, check);
  if (check.ok()) level_.Redo(meshes);
  if (check.ok()) level_.CheckState(check);
  if (check.ok()) pawns_.CheckState(check);
  Systems::ForEachType([&]<class S>() {
    if (check.ok()) system<S>().CheckState(check);
    if (check.ok()) system<S>().Restore();
  });
  if (check.ok()) pawns_.Restore();
  for (std::size_t i = 0; i < commands.size() && check.ok(); ++i) {
    check.At("commands", i);
    if (check.Passes(Validate(commands[i]))) Queue(commands[i]);
  }
  return check.status();
}

void Simulation::Retune() {
  pawns_.Refit();
  system<Items>().WakeAll();
}

}  // namespace playspace
