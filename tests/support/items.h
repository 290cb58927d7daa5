// For tests of items and buttons.
#pragma once

#include <functional>

#include <map>
#include "support/play.h"

namespace playspace::test {

// An entry of an SCL, from "STATE RELATION INPUT FUNCTION" and any more fields.
std::string Rule(const std::string& entry, const std::string& more = "");
// Anyone may take it, and it drops when the grip opens.
std::string PlainLogic(const std::string& more = "");
// A kind of that name with one shape, and one item of it.
std::string Thing(const std::string& name, const std::string& shape, const Vector3& position,
                  const std::string& item = "", const std::string& kind = "",
                  const std::string& logic = "");

// A kind of box with that name, and one item of it at each place: "name0", "name1" and so on.
std::string Boxes(const std::string& name, const Vector3& size, const std::vector<Vector3>& places,
                  const std::string& kind = "");
// A fixed item, "door", whose leaf is 0.9 m wide and 30 kg. It is hinged at -0.45, -1 and opens
// away from the origin. Its handle is at 0.35, 1, -1. `travel` is more fields of the leaf's.
std::string Door(const std::string& travel = "");

// A playthrough that keeps its world, and every item on every tick. A broken invariant fails the
// test.
struct ItemRun {
  ItemRun(const std::string& text, const Script& script, const Settings& settings = {});

  const ItemView& At(double seconds, const std::string& item) const;
  const ItemView& End(const std::string& item) const { return items.at(item).back(); }
  const PlayerView& PlayerAt(double seconds) const;
  Vector3 Position(const std::string& item) const { return End(item).pose.position; }
  std::vector<Event> Events(EventType type) const;
  int Count(EventType type) const { return static_cast<int>(Events(type).size()); }
  // The details of the refusals of items, commands and the router.
  std::vector<std::string> Refusals() const;
  // The most that a point of the item moved in a tick, from that time on.
  double LargestMove(const std::string& item, const Vector3& point, double from_seconds) const;

  Scene scene;
  World world;
  std::map<std::string, std::vector<ItemView>> items;
  std::vector<Event> events;
  std::vector<PlayerView> player;  // Player 0 on every tick.
};

// For things that stay where they are put.
inline const Settings kWeightless = {"gravity=0,0,0"};

}  // namespace playspace::test
