// Makes sure that whatever a case names exists, since a check of something that does not would pass
// whatever happened.
#pragma once

#include <set>

#include "harness/cases/case_file.h"
#include "harness/cases/known_names.h"

namespace playspace {

class CaseNameCheck {
 public:
  // `simulation` has had no input yet.
  CaseNameCheck(const Case& played, const Simulation& simulation);

  // For the seats and ropes of its starts, which no command can bring in.
  Status CheckBeforeRun() const;
  void Add(const Input& input);
  void AfterTick(std::span<const Event> events);
  // Call it after the last tick, since any command may bring in a name. Returns notes.
  Result<std::vector<std::string>> Finish();

 private:
  Status CheckStart(const schema::Start& start, const std::string& path);
  Status CheckExpectation(const schema::Expectation& expectation, const std::string& path);
  Status CheckTogether(const schema::Expectation& e, const std::string& path) const;
  Status CheckEvent(const schema::Expectation& expectation, const std::string& path);
  Status CheckDetail(const schema::Expectation& expectation, const std::string& path);
  Status CheckPlayer(int player, const std::string& path) const;
  Status CheckName(const std::string& name, std::string_view what,
                   const std::vector<std::string>& names, const std::string& path) const;
  void Note(const std::string& path, const std::string& text);

  const Case& played_;
  const Simulation& simulation_;
  KnownNames known_;
  std::vector<bool> matched_;  // For each expectation: whether an event has met its filters.
  std::set<std::string> free_details_;  // Those of refused commands, which no list could give.
  std::vector<std::string> notes_;
};

}  // namespace playspace
