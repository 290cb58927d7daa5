// A game's own rules: code that runs after each tick, reads the world, and answers with commands.
// docs/rules.md explains them, and docs/examples/rules has four.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "playspace/result.h"

struct ps_rules;

namespace playspace {

class World;

// A number that tunes the rules. A scene sets it with `rules { name: "glide.drag" value: 2 }`, and
// SceneOptions or the command line with "rules.glide.drag=2".
struct RuleSetting {
  std::string name{};
  double value = 0;  // Where the scene does not set it.
  double min = -1e9;
  double max = 1e9;
};

// Give these to Scene::WithRules, or to the options of a run.
struct Rules {
  // Called after each tick, when World::events has that tick's events alone. It may read the world
  // and Submit commands, which apply on the next tick. It must keep its own state in the world,
  // with SetValue, and may be called for several worlds at once, on their threads.
  //
  // An error, an exception, a malformed command, or a call that would change the world in any other
  // way raises rules.failed. If this is empty, there are no rules.
  std::function<Status(World& world)> run{};
  std::vector<RuleSetting> settings{};
};

// Rules that run each of these in turn, until one fails, and have all their settings.
Rules CombineRules(std::vector<Rules> each);

// The rules of a handle from ps_rules_create. Fails for one that is not valid. It is in
// playspace::playspace, with the C interface.
Result<Rules> RulesOf(const ps_rules& handle);

}  // namespace playspace

// Makes a shared library one for `playspace --rules`. Write it once, outside any namespace, with an
// expression that gives the Rules. The name has the release in it, because a C++ library has to be
// built again for another one.
#define PLAYSPACE_RULES(...)                                                                \
  extern "C" PLAYSPACE_RULES_EXPORT void playspace_rules_0_2(::playspace::Rules* result_) { \
    *result_ = __VA_ARGS__;                                                                 \
  }

#ifdef _WIN32
#define PLAYSPACE_RULES_EXPORT __declspec(dllexport)
#else
#define PLAYSPACE_RULES_EXPORT __attribute__((visibility("default")))
#endif
