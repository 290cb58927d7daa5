#include "simulation/router/check_router.h"

namespace playspace {
namespace {

constexpr std::string_view kLaterHint = " (for a target that the host adds, say later: true)";

}  // namespace

RouterChecker::RouterChecker(const RouterSpec& spec, const LevelSpec& level)
    : spec_(spec), actors_(NamesOf(level.actors)), zones_(NamesOf(level.gravity_zones)) {
  for (const ActorDescription& actor : level.actors) {
    if (!actor.path.keys.empty() && !actor.name.empty()) movers_.push_back(actor.name);
  }
}

MaybeMistake RouterChecker::CheckLink(const std::string& path, const Link& link,
                                      const std::string& actor) const {
  std::vector<std::string> names;
  std::vector<std::string> functions;
  const std::string& wanted = link.by == Link::By::kOwnActor ? actor : link.target;
  for (const TargetSpec& target : spec_.targets) {
    const std::string& name = link.by == Link::By::kNickname ? target.nickname : target.name;
    if (!name.empty()) names.push_back(name);
    if (link.by != Link::By::kFunctionName && name != wanted) continue;
    for (const FunctionSpec& function : target.functions) functions.push_back(function.name);
  }
  MaybeMistake mistake;
  if (link.by != Link::By::kFunctionName) {
    mistake = CheckReference(path + (link.by == Link::By::kOwnActor ? ".actor" : ".target"),
                             link.by == Link::By::kNickname ? "nickname" : "target", wanted, names);
  }
  if (mistake) mistake->cause += kLaterHint;
  if (!mistake) mistake = CheckReference(path + ".function", "function", link.function, functions);
  if (std::count(functions.begin(), functions.end(), link.function) < 2) return mistake;
  return Mistake{path + ".function", "more than one target has " + Quoted(link.function) +
                                         "; find it by a name or a nickname"};
}

MaybeMistake RouterChecker::CheckCall(const std::string& path, const CallSpec& call) const {
  if (call.target.empty() || call.function.empty())
    return Mistake{path, "needs a target and a function"};
  return call.later ? std::nullopt
                    : CheckLink(path, {Link::By::kActorName, call.target, call.function}, "");
}

MaybeMistake RouterChecker::CheckCondition(const std::string& path,
                                           const Condition& condition) const {
  if (condition.flag.empty() == (condition.target + condition.function).empty()) {
    return Mistake{path, "needs either a flag, or a target and a function"};
  }
  if (condition.flag.empty())
    return CheckCall(path, {condition.target, condition.function, Wish::kOn, condition.later});
  if (condition.is > Condition::Test::kOff) return Mistake{path + ".is", "a flag is ON or OFF"};
  return std::nullopt;
}

MaybeMistake RouterChecker::CheckFunction(const std::string& path, const FunctionSpec& function,
                                          std::set<std::string>& driven) const {
  const std::array absent = {function.runs.empty(), function.opens.empty(),
                             function.switches.empty()};
  if (std::count(absent.begin(), absent.end(), false) > 1)
    return Mistake{path, "has more than one of runs, opens and switches"};
  PS_CHECK(CheckReference(path + ".runs", "mover", function.runs, movers_));
  PS_CHECK(CheckReference(path + ".opens", "mover", function.opens, movers_));
  PS_CHECK(CheckReference(path + ".switches", "gravity zone", function.switches, zones_));
  const std::string thing = function.runs + function.opens + function.switches;
  if (!thing.empty() &&
      !driven.insert((function.switches.empty() ? "mover " : "zone ") + thing).second) {
    return Mistake{path, Quoted(thing) + " is already driven by another function"};
  }
  for (std::size_t i = 0; i < function.filter.size(); ++i)
    PS_CHECK(CheckCondition(Element(path, "filter", i), function.filter[i]));
  return CheckCalls(*this, function.calls, path);
}

MaybeMistake RouterChecker::Check() const {
  const auto& [targets, buttons] = spec_;
  PS_CHECK(CheckNamed(targets, "", "targets"));
  PS_CHECK(CheckNamed(buttons, "", "buttons"));
  std::set<std::string> nicknames;
  std::set<std::string> driven;
  for (std::size_t i = 0; i < targets.size(); ++i) {
    const TargetSpec& target = targets[i];
    const std::string path = Element("", "targets", i);
    if (!target.nickname.empty() && !nicknames.insert(target.nickname).second) {
      return Mistake{path + ".nickname", Quoted(target.nickname) + " is used twice"};
    }
    PS_CHECK(CheckNamed(target.functions, path, "functions"));
    for (std::size_t k = 0; k < target.functions.size(); ++k)
      PS_CHECK(CheckFunction(Element(path, "functions", k), target.functions[k], driven));
  }
  for (std::size_t i = 0; i < buttons.size(); ++i) {
    const ButtonSpec& button = buttons[i];
    const Link& link = button.link;
    const std::string path = Element("", "buttons", i);
    const bool by_target = link.by == Link::By::kActorName || link.by == Link::By::kNickname ||
                           link.by == Link::By::kManual;
    PS_CHECK(CheckReference(path + ".actor", "actor", button.actor, actors_));
    if (link.function.empty()) return Mistake{path + ".function", "is needed"};
    if (by_target == link.target.empty())
      return Mistake{path + ".target",
                     "is needed for ACTOR_NAME, NICKNAME and MANUAL, and for nothing else"};
    if (link.by == Link::By::kOwnActor && button.actor.empty())
      return Mistake{path + ".actor", "is needed for OWN_ACTOR"};
    if (!button.later && link.by != Link::By::kPawn) PS_CHECK(CheckLink(path, link, button.actor));
  }
  return std::nullopt;
}

}  // namespace playspace
