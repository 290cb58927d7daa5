// The list of the gameplay systems. system/system.h says what each has to declare.
#pragma once

#include <memory>
#include <tuple>

#include "simulation/agents/agents.h"
#include "simulation/game/game.h"
#include "simulation/health/health.h"
#include "simulation/items/items.h"
#include "simulation/panels/panels.h"
#include "simulation/router/router.h"
#include "simulation/stacking/stacks.h"
#include "simulation/story/story.h"
#include "simulation/volumes/volumes.h"

namespace playspace {

template <class... Each>
struct SystemList {
  using Specs = std::tuple<typename Each::Spec...>;
  using Configs = std::tuple<typename Each::Config...>;
  using States = std::tuple<typename Each::State...>;
  using Instances = std::tuple<std::unique_ptr<Each>...>;
  template <class... First>
  using With = TypeList<First..., Each...>;

  // Calls `visit.operator()<S>()` for each system S, in order.
  static void ForEachType(const auto& visit) { (visit.template operator()<Each>(), ...); }
};

// A system comes after those that it uses. Saves store the states in this order, so add at the end.
using Systems = SystemList<Items, Router, Stacks, Health, Agents, Story, Game, Panels, Volumes>;

}  // namespace playspace
