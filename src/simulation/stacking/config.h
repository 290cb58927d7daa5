// The sockets and crush shapes of a scene's kinds of item.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "simulation/items/kind.h"
#include "simulation/stacking/crush_shape.h"

namespace playspace {

// spec.proto documents the fields.
struct StackSettings {
  bool match_names = false;
  double reach = 0;
  double angle = 0;
  double snap_time = 0;
  bool topple = false;
  double least_margin = 0;
};
PS_FIELDS(StackSettings, match_names, reach, angle, snap_time, topple, least_margin);

struct StackSpec {
  StackSettings stacking;
};
PS_FIELDS(StackSpec, stacking);

struct Socket {
  std::string family;
  Pose pose;  // In the item's frame. Its +Y points out of the item.
  int headings = 0;
};

struct StackKind {
  bool stacks() const { return !sockets.empty() || crush; }

  std::vector<Socket> sockets;
  std::optional<CrushShape> crush;
};

struct StackConfig {
  StackSettings settings;
  std::vector<StackKind> kinds;  // One for each of the scene's kinds of item.
};

StackKind BuildStackKind(const ItemKind& kind);

}  // namespace playspace
