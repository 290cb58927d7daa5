// Rollback for two players. Each runs ahead on a guess of the other's input, and goes back to run
// those ticks again when the real input comes.
#pragma once

#include <playspace/network.h>

#include <array>
#include <map>
#include <stdexcept>

namespace example {

// This example gives up at the first error. A game would drop the peer that caused it.
template <class T>
T Must(playspace::Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}
inline void Must(const playspace::Status& status) {
  if (!status) throw std::runtime_error(status.error().message);
}

// One player's input for one tick.
struct TickInput {
  std::string packet;     // From a TickPacker.
  std::string command{};  // From EncodeCommand, or empty.
};

class Rollback {
 public:
  explicit Rollback(playspace::World world);

  // The player's input begins at that tick, which has not run yet.
  void Admit(int player, std::int64_t first_tick);
  // Takes the player's next input, and ignores that of any other tick.
  void Add(int player, std::int64_t tick, TickInput input);
  // Runs again whatever was guessed wrong, and then on to that tick.
  void RunTo(std::int64_t tick);

  // The tick of the player's next input.
  std::int64_t Wanted(int player) const { return players_.at(player).wanted; }
  const TickInput& InputOf(int player, std::int64_t tick) const {
    return players_.at(player).inputs.at(tick);
  }
  const playspace::World& world() const { return world_; }
  int rollbacks() const { return rollbacks_; }

 private:
  struct Player {
    std::int64_t wanted = 0;
    std::map<std::int64_t, TickInput> inputs{};
  };

  void Step();

  playspace::World world_;
  std::map<int, Player> players_;
  std::map<std::int64_t, playspace::Snapshot> snapshots_;  // By the last tick that each has run.
  std::int64_t right_until_;  // The world has run with no wrong guess up to this tick.
  int rollbacks_ = 0;
};

}  // namespace example
