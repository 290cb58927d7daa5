// What a person means by a replay going right, checked as it runs.
#pragma once

#include <optional>
#include <string>

#include "playspace/schema/case.pb.h"
#include "playspace/world.h"
#include "scene/document.h"

namespace playspace {

// Refuses an expectation that is ambiguous, or that could not fail.
Status CheckExpectation(const schema::Expectation& expectation, const std::string& path,
                        const Document& document);

class ExpectationWatch {
 public:
  ExpectationWatch(const schema::Expectation& expectation, int number, int tick_rate);

  void AfterTick(const World& world);
  // Why it was not met, if it was not. The world is at its last tick.
  std::optional<std::string> Finish(const World& world);

 private:
  void CheckState(const World& world);
  std::optional<std::string> JudgeCount() const;

  const schema::Expectation& expectation_;
  int number_;
  bool at_end_ = false;
  std::int64_t first_tick_ = 0;
  std::int64_t last_tick_ = 0;
  bool seen_player_ = false;
  std::int64_t count_ = 0;
  double first_event_time_ = 0;
  std::optional<std::string> failure_;
};

}  // namespace playspace
