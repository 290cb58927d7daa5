// Collision queries for one pawn. The triangles round it are gathered once and reused, by its body,
// head and hands, until it moves on or they change. No answer depends on what happens to be kept.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "physics/patch.h"

namespace playspace {

// What a query passes through.
struct Ignoring {
  ActorId actor;
  bool changed_actors = false;  // Those that were put or moved in this tick.
};

struct Touch : Contact {
  const Triangle* triangle = nullptr;
};

struct Slid {
  Vec3 moved;
  std::optional<Hit> first_hit;
};

// The displacement nearest the wish that ends in overlap with none of the touches' planes.
std::optional<Vec3> NearestClearMove(const Vec3& wish, std::span<const Touch> touches);
// The direction nearest the wish that leads into none of them, whatever their gaps.
Vec3 NearestFreeDirection(const Vec3& wish, std::span<const Touch> touches);

class Nearby {
 public:
  explicit Nearby(const Scenery& scenery) : scenery_(&scenery) {}

  // Call on every tick, after the scenery has changed. `focus` is where most queries will be.
  void BeginTick(const Bounds& focus, std::uint32_t layers);

  std::optional<Hit> Sweep(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring = {});
  // The same answer, sooner where the way is nearly always blocked at once.
  std::optional<Hit> SweepFromContact(const Capsule& capsule, const Vec3& move);
  std::optional<Hit> Ray(const Vec3& from, const Vec3& move, const Ignoring& ignoring = {});
  // Everything within `margin`, in a fixed order. Valid until the next query.
  std::span<const Touch> Touching(const Capsule& capsule, double margin);
  // The nearest of those.
  std::optional<Contact> Closest(const Capsule& capsule, double margin);
  // Whether it neither overlaps a surface nor lies inside a solid.
  bool Fits(const Capsule& capsule);
  std::optional<ActorId> Enclosing(const Vec3& point) const;

  // Moves as far as it can toward the goal, sliding along what it meets.
  Slid Slide(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring = {});

  const Scenery& scenery() const { return *scenery_; }

 private:
  template <class Visit>
  void ForEachIn(const Bounds& box, const Ignoring& ignoring, const Visit& visit);
  const Patch& PatchWith(const Bounds& box);
  std::optional<Hit> SweepShare(const Capsule& capsule, const Vec3& move, double share,
                                const Ignoring& ignoring);

  const Scenery* scenery_;
  std::uint32_t layers_ = 0;
  Bounds focus_;
  Patch near_;
  Patch far_;  // So that one long query does not leave every short one a large patch to search.
  std::vector<Touch> touches_;
};

}  // namespace playspace
