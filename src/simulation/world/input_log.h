// Passes a world's input on to its recorder and its flight recorder. In a world that rolls back, it
// holds the recorder's share until that is confirmed.
#pragma once

#include <deque>
#include <memory>

#include "simulation/world/flight_log.h"
#include "simulation/world/simulation.h"

namespace playspace {

class InputLog {
 public:
  InputLog(const Scene& scene, std::shared_ptr<InputSink> recorder);

  // Call before the world takes the input.
  void Note(const World& world, const auto& input) {
    if (recorder_ && !holding_) recorder_->Write(input);
    flight_.Note(world, input);
    Count(world, input, nullptr);
  }
  void Note(const World& world, const AddActor& command, const PreparedShape& shape);

  // Passes on all that came before the end of that tick, and holds what comes from now on.
  void Confirm(std::int64_t tick);
  InputMark Mark() const { return {identity_, held_.empty() ? passed_ : held_.back().serial}; }
  // Fails if a recording could not follow the world to a snapshot with that mark.
  Status CheckReturn(const InputMark& mark) const;
  // Call once the world has gone there.
  void Return(const InputMark& mark, const World& world);

  FlightLog& flight() { return flight_; }

 private:
  struct Held {
    std::uint64_t serial = 0;
    std::int64_t tick = 0;         // The last that had run when it came.
    std::optional<Input> input{};  // Empty if there is no recorder.
    std::optional<PreparedShape> shape{};
  };

  void Count(const World& world, const auto& input, const PreparedShape* shape) {
    ++serial_;
    if (!holding_) {
      passed_ = serial_;
      return;
    }
    Held& held = held_.emplace_back(Held{serial_, world.tick()});
    if (recorder_) held.input.emplace(input);
    if (recorder_ && shape != nullptr) held.shape = *shape;
  }
  // How many inputs have come since the mark. Empty unless all of those are held.
  std::optional<std::size_t> HeldSince(const InputMark& mark) const;

  std::shared_ptr<InputSink> recorder_;
  FlightLog flight_;
  std::shared_ptr<const void> identity_ = std::make_shared<char>();
  bool holding_ = false;
  std::deque<Held> held_;
  // No serial is used twice, so a mark from a timeline that was rolled back matches nothing.
  std::uint64_t serial_ = 0;
  std::uint64_t passed_ = 0;  // The serial of the last input that can no longer be taken back.
};

}  // namespace playspace
