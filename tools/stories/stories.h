// The scripted input of each case under replays/.
#pragma once

#include <map>
#include <string>

#include "playspace/script.h"

namespace playspace {

// By the name of the case's folder.
std::map<std::string, Script> Stories();
// The part of those that is about items and buttons.
std::map<std::string, Script> ItemStories();
// The part that is about sentries, drones and the story, and the showcase.
std::map<std::string, Script> TaleStories();

// Stretches that the showcase shares with other stories.
Script& StackLightThenHeavy(Script& player);
Script& ClimbHandOverHand(Script& player);

}  // namespace playspace
