// Finds the mistakes in a set of actions, and above all any state that a player could not leave.
#include <fmt/format.h>

#include "simulation/story/config.h"

namespace playspace {
namespace {

constexpr std::size_t kMostActionStates = 1000;

MaybeMistake CheckNeeded(const std::string& path, std::string_view what, const std::string& name,
                         const std::vector<std::string>& names) {
  return name.empty() ? Mistake{path, "is needed"} : CheckReference(path, what, name, names);
}

struct ActionChecker {
  MaybeMistake CheckState(const std::string& path, const ActionStateSpec& state) const {
    for (std::size_t i = 0; i < state.next.size(); ++i) {
      const std::string next = Element(path, "next", i);
      PS_CHECK(CheckNeeded(next + ".state", "state", state.next[i].state, states));
      PS_CHECK(CheckReference(next + ".inside", "volume", state.next[i].inside, places));
      PS_CHECK(CheckReference(next + ".outside", "volume", state.next[i].outside, places));
    }
    if (!state.animated() ||
        (!state.next.empty() && (state.next.back().inside + state.next.back().outside).empty()))
      return std::nullopt;
    return Mistake{path,
                   Quoted(state.name) +
                       " is an animation with no way back: its last `next` has to fit anywhere"};
  }

  MaybeMistake CheckAction(const std::string& path, const ActionSpec& action) const {
    if (action.from.empty()) return Mistake{path + ".from", "is needed"};
    for (const std::string& from : action.from)
      PS_CHECK(CheckNeeded(path + ".from", "state", from, states));
    PS_CHECK(CheckNeeded(path + ".to", "state", action.to, states));
    for (std::size_t i = 0; i < action.needs.size(); ++i)
      PS_CHECK(
          CheckNeeded(Element(path, "needs", i) + ".stat", "stat", action.needs[i].stat, stats));
    for (std::size_t i = 0; i < action.changes.size(); ++i)
      PS_CHECK(CheckNeeded(Element(path, "changes", i) + ".stat", "stat", action.changes[i].stat,
                           stats));
    return CheckCalls(signals, action.calls, path);
  }

  MaybeMistake CheckInteractable(const std::string& path, const InteractableSpec& thing) const {
    PS_CHECK(CheckNeeded(path + ".action", "action", thing.action, NamesOf(set.actions)));
    if (set.actions[IndexNamed(set.actions, thing.action)].at_interactable) return std::nullopt;
    return Mistake{path + ".action", Quoted(thing.action) + " has to be at_interactable"};
  }

  // For each state, the states that lead to it. Actions that need a stat, an interactable or the
  // host are left out, since a player cannot count on them.
  std::vector<std::vector<int>> WaysInto() const {
    std::vector<std::vector<int>> ways(states.size());
    for (int state = 0; state < std::ssize(states); ++state) {
      for (const NextSpec& next : set.states[state].next)
        ways[IndexNamed(set.states, next.state)].push_back(state);
    }
    for (const ActionSpec& action : set.actions) {
      if (action.button == ActionButton::kNone || action.at_interactable || !action.needs.empty())
        continue;
      for (const std::string& from : action.from)
        ways[IndexNamed(set.states, action.to)].push_back(IndexNamed(set.states, from));
    }
    return ways;
  }

  MaybeMistake CheckWaysBack() const {
    const std::vector<std::vector<int>> ways = WaysInto();
    std::vector<bool> leads_back(states.size());
    for (std::vector<int> open = {StartStateOf(set)}; !open.empty();) {
      const int state = open.back();
      open.pop_back();
      if (!leads_back[state]) open.insert(open.end(), ways[state].begin(), ways[state].end());
      leads_back[state] = true;
    }
    const std::size_t stuck =
        std::find(leads_back.begin(), leads_back.end(), false) - leads_back.begin();
    if (stuck == states.size()) return std::nullopt;
    return Mistake{Element("actions", "states", stuck),
                   fmt::format("{} has no way back to {}: give it a `next`, or an action on a "
                               "button that needs no stat and no interactable",
                               Quoted(states[stuck]), Quoted(states[StartStateOf(set)]))};
  }

  const ActionSetSpec& set;
  const SignalChecker& signals;
  std::vector<std::string> places;
  std::vector<std::string> states = NamesOf(set.states);
  std::vector<std::string> stats = NamesOf(set.stats);
};

}  // namespace

MaybeMistake CheckActions(const ActionSetSpec& set, const SignalChecker& signals,
                          std::vector<std::string> places) {
  if (set.states.size() > kMostActionStates)
    return Mistake{"actions.states", fmt::format("is over the limit of {}", kMostActionStates)};
  PS_CHECK(CheckNamed(set.stats, "actions", "stats"));
  PS_CHECK(CheckNamed(set.states, "actions", "states"));
  PS_CHECK(CheckNamed(set.actions, "actions", "actions"));
  PS_CHECK(CheckNamed(set.interactables, "actions", "interactables"));
  // The desert preset refers to a "sandstorm" volume, which a scene need not have.
  if (set.preset == ActionSetSpec::Preset::kDesert) places.emplace_back("sandstorm");
  const ActionChecker checker{set, signals, std::move(places)};
  PS_CHECK(CheckReference("actions.start", "state", set.start, checker.states));
  for (std::size_t i = 0; i < set.stats.size(); ++i) {
    if (set.stats[i].start > set.stats[i].max)
      return Mistake{Element("actions", "stats", i) + ".start", "is more than its max"};
  }
  for (std::size_t i = 0; i < set.states.size(); ++i)
    PS_CHECK(checker.CheckState(Element("actions", "states", i), set.states[i]));
  for (std::size_t i = 0; i < set.actions.size(); ++i)
    PS_CHECK(checker.CheckAction(Element("actions", "actions", i), set.actions[i]));
  for (std::size_t i = 0; i < set.interactables.size(); ++i)
    PS_CHECK(
        checker.CheckInteractable(Element("actions", "interactables", i), set.interactables[i]));
  if (!set.states.empty()) return checker.CheckWaysBack();
  return set.stats.empty() ? MaybeMistake() : Mistake{"actions", "has stats, and needs a state"};
}

}  // namespace playspace
