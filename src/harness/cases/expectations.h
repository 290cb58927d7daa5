// What a person means by a replay going right, checked as it runs.
#pragma once

#include <optional>
#include <string>

#include "core/region.h"
#include "playspace/harness.h"
#include "playspace/schema/case.pb.h"
#include "playspace/world.h"
#include "replay/comfort.h"
#include "scene/document.h"

namespace playspace {

// Refuses an expectation that is ambiguous, or that could not fail.
Status CheckExpectation(const schema::Expectation& expectation, const std::string& path,
                        const Document& document);

class ExpectationWatch {
 public:
  // Fails if the expectation names something that the scene lacks.
  static Result<ExpectationWatch> Create(const schema::Expectation& expectation, int number,
                                         const Scene& scene);

  void AfterTick(World& world);
  // Why it was not met, if it was not. The world is at its last tick.
  std::optional<Failure> Finish(World& world);

 private:
  ExpectationWatch(const schema::Expectation& expectation, int number, const Scene& scene);
  void CheckState(World& world);
  std::optional<Failure> Judge(World& world) const;
  std::optional<Failure> JudgeCount(const World& world) const;
  std::optional<Failure> JudgeComfort() const;

  const schema::Expectation& expectation_;
  int number_;
  const Scene& scene_;
  const Region* volume_ = nullptr;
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
