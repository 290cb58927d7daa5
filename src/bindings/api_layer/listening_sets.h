// The action sets through which the layer reads every control, without taking one from the game.
//
// A runtime gives a control only to the active sets of the highest priority that bind it. So the
// base set has priority 0, and takes nothing. A game's set above that takes controls from it, and
// so gets a twin of the same priority, which binds those controls and is active at the same times.
#pragma once

#include "bindings/api_layer/game_actions.h"
#include "bindings/openxr/action_set.h"

namespace playspace::api_layer {

class ListeningSets {
 public:
  using Set = std::shared_ptr<const openxr::ActionSet>;

  // `priorities_change` is true if the game can give a set another priority at each sync.
  ListeningSets(XrInstance instance, bool priorities_change)
      : instance_(instance), priorities_change_(priorities_change) {}

  // Suggests the game's bindings again, with ours. We add no profile of our own, since the runtime
  // might then choose it over the game's.
  Status SuggestBeside(const XrInteractionProfileSuggestedBinding& games,
                       const std::string& profile, const GameActions& game);
  // For a game that has no bindings.
  Status SuggestAlone(openxr::Extensions extensions);

  // Returns ours, to be attached with those of the game. They then cannot take more bindings, so
  // the next suggestion starts new sets.
  std::vector<Set> AttachBeside(std::span<const XrActionSet> games);
  // Syncs the game's sets and those of ours that were last attached.
  XrResult Sync(XrSession session, const XrActionsSyncInfo& games);

 private:
  // By the game's set that each is the twin of. The base is under the null handle.
  using Sets = std::map<XrActionSet, Set>;
  using Suggested = std::vector<XrActionSuggestedBinding>;

  Result<Set> SetFor(XrActionSet games, std::uint32_t priority);
  Status Bind(const Set& set, Action action, Side side, std::string_view path,
              Suggested& all) const;
  Status BindTwins(const std::string& profile, const GameActions& game, Suggested& all);

  XrInstance instance_;
  bool priorities_change_;
  Sets sets_;
  bool frozen_ = false;
  int made_ = 0;
  Sets attached_;
  // Kept, so that a sync allocates nothing.
  std::vector<XrActiveActionSet> active_;
  std::vector<openxr::SetPriorities::Entry> priorities_;
};

}  // namespace playspace::api_layer
