// Fits a state from a baseline's run to a scene that may have been edited since. Things are matched
// by name. What has no match is dropped, and what is new or was never touched is as the scene has
// it.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "harness/compare/anchors.h"

namespace playspace {

// An item that is this near to where it began, in metres, has only settled.
inline constexpr double kSettling = 0.25;

class Grafter {
 public:
  // `then` describes the baseline's scene.
  Grafter(const schema::AnchorScene& then, const Scene& scene);

  void Graft(const AnchorState& anchor, Simulation& live);
  // What cannot be restarted from the baseline, because of how it was edited.
  std::vector<std::string> Notes() const;

 private:
  // For each index in the baseline's scene, the index here or -1.
  using Matches = std::vector<int>;

  // An index past the scene's is of something that a command has added.
  int Match(std::string_view list, int index) const;
  bool Fits(std::string_view whole) const { return Match(whole, 0) == 0; }
  int ItemNow(int index, const AnchorState& anchor) const;
  // Returns false if the item has lost its holster or its snap zone.
  bool RenumberStow(Item& item) const;
  void GraftItems(const AnchorState& anchor, const State& live, State& state);
  void GraftOthers(const State& old, const State& live, State& state) const;
  // Whether the scene now starts the item elsewhere, and the baseline had left it where it began.
  bool WasMovedInEdit(int old_index, int index, const Item& stored) const;

  schema::AnchorScene then_;
  schema::AnchorScene now_;
  std::map<std::string, Matches, std::less<>> matches_;
  std::map<std::string, int, std::less<>> counts_now_;
  // The scene's items and boxes before any player: as it starts, or once they have come to rest.
  ItemsState home_items_;
  StackState home_boxes_;
};

}  // namespace playspace
