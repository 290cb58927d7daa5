// The scripted input of each case under replays/.
#pragma once

#include <map>
#include <string>

#include "playspace/script.h"

namespace playspace {

// Every story, keyed by the name of its case's folder.
std::map<std::string, Script> Stories();
// The stories about items and buttons.
std::map<std::string, Script> ItemStories();
// The stories about stacking a pallet, well and badly.
std::map<std::string, Script> WarehouseStories();
// The stories about sentries, drones and narrative, and the showcase.
std::map<std::string, Script> AgentAndNarrativeStories();
// The stories about holsters, panels, pointing and the ways to walk.
std::map<std::string, Script> InteractionStories();

// Those of the cases under docs/examples/rules/cases, which need the rules beside them.
std::map<std::string, Script> RuleStories();

// Stretches that the showcase shares with other stories.
Script& StackLightThenHeavy(Script& player);
Script& ClimbHandOverHand(Script& player);

}  // namespace playspace
