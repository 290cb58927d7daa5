// Touching items as statics sees them: rigid members, and the patches where one rests on another.
// Points are in a frame whose +Y is up. Forces are weights, in kg, and are all vertical: friction
// is taken to hold, and it is for the rigid bodies to find out whether it does.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "simulation/math/pose.h"

namespace playspace {

// How a box shortens under a load.
struct Yield {
  // The crush factor, from 0 to 1, at which it comes to rest under that load.
  double CrushUnder(double load) const {
    return std::clamp((load - gives_at) / (crushed_at - gives_at), kept, 1.0);
  }

  double gives_at = 0;
  double crushed_at = 0;
  double depth = 0;  // The metres that it has lost at a factor of 1.
  double now = 0;    // Its present factor.
  double kept = 0;   // The factor that it would spring back to.
};

struct Patch {
  static constexpr int kGround = -1;
  static constexpr std::size_t kCapacity = 24;

  int upper = 0;
  int lower = kGround;
  std::array<Vec3, kCapacity> points{};
  std::array<double, kCapacity> gaps{};  // Zero where it touches.
  int count = 0;
  double area = 0;
  bool steep = false;
  double share = 0;  // Of the upper member's weight and load. Statics finds it.
};

struct Member {
  int item = 0;
  double mass = 0;
  Vec3 centre{};
  double height = 0;
  std::optional<Yield> yield{};
  int strapped_to = -1;
  bool borne = false;  // Something holds it up. If it has no patches, that is a hand or the like.
  std::size_t first_patch = 0;
  std::size_t patch_count = 0;

  // Statics finds these: the mass on top of it, and where that and its own weight come down.
  double load = 0;
  Vec3 thrust{};
};

struct Structure {
  std::span<const Patch> PatchesUnder(const Member& member) const {
    return std::span(patches).subspan(member.first_patch, member.patch_count);
  }
  std::span<Patch> PatchesUnder(const Member& member) {
    return std::span(patches).subspan(member.first_patch, member.patch_count);
  }

  Pose frame;  // In the world.
  std::vector<Member> members;
  std::vector<Patch> patches;  // In the order of their upper members.
  std::vector<int> top_down;   // Each member comes before all that it rests on.
};

}  // namespace playspace
