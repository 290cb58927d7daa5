// Checks a case's `expect` entries while it is replayed.
#pragma once

#include <optional>
#include <string>

#include "harness/cases/case_file.h"
#include "harness/cases/comfort.h"
#include "io/scene/document.h"
#include "playspace/harness.h"
#include "playspace/harness/schema/case.pb.h"
#include "playspace/world.h"
#include "simulation/level/surroundings.h"
#include "simulation/math/region.h"

namespace playspace {

// Refuses an expectation that is ambiguous, or that could not fail.
Status CheckExpectation(const schema::Expectation& expectation, const std::string& path,
                        const Document& document);

// Whether the event meets the expectation's filters, at whatever time.
bool Matches(const schema::Expectation& expectation, const Event& event);

class ExpectationChecker {
 public:
  // For the case's expectation of that number. Fails if it names a volume that the scene lacks.
  static Result<ExpectationChecker> Create(const Case& played, int number, const Scene& scene);

  void AfterTick(World& world);
  // Returns why the expectation was not met, or nothing if it was. Call it after the last tick.
  std::optional<Failure> Finish(World& world);
  // Says so if the run has checked less than the expectation asks.
  std::optional<std::string> Note(const World& world) const;

 private:
  ExpectationChecker(const Case& played, int number, const Scene& scene);
  void CheckState(World& world);
  std::optional<Failure> Evaluate(World& world) const;
  std::optional<Failure> EvaluateCount(const World& world) const;
  std::vector<std::int64_t> TicksInBaseline() const;
  std::optional<Failure> EvaluateComfort() const;

  const Case& played_;
  const schema::Expectation& expectation_;
  int number_;
  const Scene& scene_;
  const Volume* volume_ = nullptr;
  ComfortAudit comfort_;
  bool at_end_ = false;
  std::int64_t first_tick_ = 0;
  std::int64_t last_tick_ = 0;
  bool seen_player_ = false;
  bool entered_ = false;  // The feet have been in the box of `can_leave`.
  std::int64_t count_ = 0;
  std::vector<std::int64_t> event_ticks_;  // The first thousand.
  std::optional<Failure> failure_;
};

}  // namespace playspace
