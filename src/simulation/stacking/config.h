// The sockets and crush shapes of a scene's kinds of item.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "items/kind.h"
#include "stacking/crush_shape.h"

namespace playspace {

// As in schema/scene.proto.
struct StackSettings {
  bool match_names = false;
  double reach = 0;
  double angle = 0;
  double snap_time = 0;
};

void Fields(Is<StackSettings> auto& s, auto& field) {
  field("match_names", s.match_names);
  field("reach", s.reach);
  field("angle", s.angle);
  field("snap_time", s.snap_time);
}

struct Socket {
  std::string family;
  Pose pose;  // In the item. Its +Y looks outward.
  int headings = 0;
};

struct StackKind {
  std::vector<Socket> sockets;
  std::optional<CrushShape> crush;
};

struct StackConfig {
  StackSettings settings;
  std::vector<StackKind> kinds;  // One for each kind of item, or none if nothing stacks.
};

MaybeMistake CheckStacking(const std::vector<KindSpec>& kinds);
StackConfig BuildStacking(const StackSettings& settings, const std::vector<ItemKind>& kinds);

}  // namespace playspace
