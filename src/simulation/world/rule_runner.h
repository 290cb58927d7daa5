// Runs a game's rules for one world, between its ticks.
#pragma once

#include <memory>
#include <optional>

#include "playspace/rules.h"
#include "simulation/world/simulation.h"

namespace playspace {

// The same rules, with the values that the scene gives their settings. Fails if a setting is
// declared twice, or if the scene has one that is unknown or out of range.
Result<Rules> TunedRules(Rules rules, const Config& config);

class RuleRunner {
 public:
  RuleRunner(std::shared_ptr<const Rules> rules, std::int64_t first_tick)
      : rules_(std::move(rules)), first_tick_(first_tick) {}

  // Call after a tick, whose events begin at that index.
  void Run(World& world, Simulation& simulation, std::size_t first_event);
  // Fails the present run, unless it has failed already.
  void Fail(std::string cause);

  bool running() const { return running_; }
  std::size_t first_event() const { return first_event_; }
  const Rules& rules() const { return *rules_; }

 private:
  std::shared_ptr<const Rules> rules_;
  std::int64_t first_tick_;
  bool running_ = false;
  std::size_t first_event_ = 0;
  std::optional<std::string> failure_;
};

// For a call of World that rules may not make. If they are making it, they fail too. `runner` may
// be null.
Status CheckOutsideRules(RuleRunner* runner, std::string_view call);

}  // namespace playspace
