// The names that a run could mention: the scene's, and those that its commands bring in.
#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "simulation/world/simulation.h"

namespace playspace {

class KnownNames {
 public:
  // A bit for each, so that a field may hold several.
  enum Kind : std::uint32_t {
    kActor = 1U << 0U,
    kActorTag = 1U << 1U,
    kItem = 1U << 2U,
    kComponent = 1U << 3U,
    kLogic = 1U << 4U,
    kRuleAction = 1U << 5U,
    kCounter = 1U << 6U,
    kAttachPoint = 1U << 7U,
    kJoint = 1U << 8U,
    kButton = 1U << 9U,
    kTarget = 1U << 10U,
    kFunction = 1U << 11U,
    kRemote = 1U << 12U,
    kSentry = 1U << 13U,
    kDrone = 1U << 14U,
    kDroneTag = 1U << 15U,
    kSequence = 1U << 16U,
    kSubtitle = 1U << 17U,
    kAudio = 1U << 18U,
    kLineEvent = 1U << 19U,
    kRope = 1U << 20U,
    kAction = 1U << 21U,
    kActionState = 1U << 22U,
    kInteractable = 1U << 23U,
    kPawn = 1U << 24U,
    kSpawn = 1U << 25U,
    kSeat = 1U << 26U,
    kStowPoint = 1U << 27U,
    kPanel = 1U << 28U,
    kVolume = 1U << 29U,
    kVolumeTag = 1U << 30U,
    kOtherText = 1U << 31U,  // What only a reason may mention: a stat, a flag, a host's answer.
  };

  // Adds what the scene has, and what the world has now.
  void Add(const Simulation& simulation);
  void Add(const Command& command);
  void Add(const Event& event);

  // Of any of these kinds, sorted.
  std::vector<std::string> Of(std::uint32_t kinds) const;
  // The players who have been in the world.
  const std::set<int>& players() const { return players_; }
  bool Is(const std::string& name, std::uint32_t kinds) const;
  // Those of the actors that have had this name. Empty if there were none.
  std::vector<std::string> TagsOf(const std::string& actor) const;
  // Empty for an item that has never been there.
  std::vector<std::string> ComponentsOf(const std::string& item,
                                        const Simulation& simulation) const;

 private:
  void Add(Kind kind, const std::string& name);
  void AddEach(Kind kind, const auto& elements);
  void AddTagged(const auto& actor);
  void AddKind(const KindSpec& kind);
  void AddStory(const StoryConfig& story);

  std::map<std::string, std::uint32_t> kinds_;  // By name.
  std::map<std::string, std::string> item_kinds_;
  std::map<std::string, std::set<std::string>> actor_tags_;
  std::set<int> players_;
};

}  // namespace playspace
