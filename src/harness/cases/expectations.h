// Checks a case's `expect` entries while it is replayed.
#pragma once

#include <optional>
#include <string>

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

class ExpectationChecker {
 public:
  // Fails if the expectation names something that the scene lacks.
  static Result<ExpectationChecker> Create(const schema::Expectation& expectation, int number,
                                           const Scene& scene);

  void AfterTick(World& world);
  // Returns why the expectation was not met, or nothing if it was. Call it after the last tick.
  std::optional<Failure> Finish(World& world);

 private:
  ExpectationChecker(const schema::Expectation& expectation, int number, const Scene& scene);
  void CheckState(World& world);
  std::optional<Failure> Evaluate(World& world) const;
  std::optional<Failure> EvaluateCount(const World& world) const;
  std::optional<Failure> EvaluateComfort() const;

  const schema::Expectation& expectation_;
  int number_;
  const Scene& scene_;
  const Volume* volume_ = nullptr;
  ComfortAudit comfort_;
  bool at_end_ = false;
  std::int64_t first_tick_ = 0;
  std::int64_t last_tick_ = 0;
  bool seen_player_ = false;
  std::int64_t count_ = 0;
  std::int64_t first_event_tick_ = 0;
  std::optional<Failure> failure_;
};

}  // namespace playspace
