// Collision queries for one pawn, in world space. The triangles round the pawn are cached for its
// body, head and hands, until it moves away or they change. No result depends on what is cached.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "simulation/collision/triangle_cache.h"

namespace playspace {

inline constexpr std::uint32_t kAllLayers = UINT32_MAX;

// A query filter: the actors that a query passes through.
struct Ignoring {
  ActorId actor;
  bool changed_actors = false;            // Also those that were added or moved in this tick,
  const Pose* unless_moved_by = nullptr;  // except fixtures, and those whose move was this one.
  bool solids = false;                    // Also every item.
  const Pose* only_moved_by = nullptr;    // Also every actor whose move was not this one.
  std::optional<ActorId> all_but{};       // Also every actor other than this one.
};

// A contact with its triangle. The pointer is valid until the next query.
struct Touch : Contact {
  const Triangle* triangle = nullptr;
};

// The result of Nearby::Slide.
struct SlideResult {
  Vec3 moved;
  std::optional<Hit> first_hit;
};

// The displacement nearest to `wish` that ends clear of every contact's plane, if there is one.
std::optional<Vec3> NearestClearMove(const Vec3& wish, std::span<const Touch> touches);
// The vector nearest to `wish` that points into no contact's plane, whatever the gaps.
Vec3 NearestFreeDirection(const Vec3& wish, std::span<const Touch> touches);

class Nearby {
 public:
  explicit Nearby(const Scenery& scenery, const Viewer& who = {})
      : viewer(who), scenery_(&scenery) {}

  // Call on every tick, after the scenery has changed. `focus` is where most queries will be.
  void BeginTick(const Bounds& focus, std::uint32_t layers);
  // Forgets all that is cached. It serves in place of BeginTick for a user that skips ticks.
  void Reset(std::uint32_t layers);

  // The first hit of a capsule that moves by `move`. Empty if the way is clear.
  std::optional<Hit> Sweep(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring = {});
  // The same result as Sweep, but faster when the capsule is blocked at the start of the move.
  std::optional<Hit> SweepFromContact(const Capsule& capsule, const Vec3& move);
  std::optional<Hit> Ray(const Vec3& from, const Vec3& move, const Ignoring& ignoring = {});
  // Every contact whose gap is under `margin` metres, in a fixed order. Valid until the next query.
  std::span<const Touch> Touching(const Capsule& capsule, double margin);
  // The contact of Touching that has the smallest gap.
  std::optional<Contact> Closest(const Capsule& capsule, double margin);
  // Whether the capsule neither overlaps a surface nor lies inside a solid.
  bool Fits(const Capsule& capsule);
  // The first closed shape that has the point inside it.
  std::optional<ActorId> Enclosing(const Vec3& point) const;
  // Whether anything in the box that the viewer can meet may have changed in this tick.
  bool ChangedWithin(const Bounds& box) const {
    return scenery_->ChangedWithin(box) || SolidsChangedWithin(box);
  }
  bool SolidsChangedWithin(const Bounds& box) const {
    return SeesSolids() && scenery_->solids()->ChangedWithin(box, viewer);
  }

  // Collide and slide: how far the capsule gets along `move`, sliding along what it hits.
  SlideResult Slide(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring = {});

  const Scenery& scenery() const { return *scenery_; }

  Viewer viewer;

 private:
  bool SeesSolids() const {
    return viewer.kind != Viewer::Kind::kSceneryOnly && scenery_->solids() != nullptr;
  }
  bool Ignores(const Ignoring& ignoring, ActorId actor) const;
  // Visits, in no fixed order, the triangles that the capsule may meet before it is `fraction` of
  // the way along `move`. `visit` may lower `fraction`.
  template <class Visit>
  void ForEachAlong(const Capsule& capsule, const Vec3& move, const double& fraction,
                    const Ignoring& ignoring, const Visit& visit);
  const TriangleCache& PatchWith(const Bounds& box);
  std::optional<Hit> SweepUpTo(const Capsule& capsule, const Vec3& move, double fraction,
                               const Ignoring& ignoring);

  const Scenery* scenery_;
  std::uint32_t layers_ = 0;
  Bounds focus_;
  TriangleCache near_;
  TriangleCache
      far_;  // For distant queries, so that they do not enlarge the cache for the near ones.
  // Of the last query.
  std::vector<Triangle> uncached_;
  std::vector<Hit> hits_;
  std::vector<Touch> touches_;
};

// Whether no solid lies between a hand or the eyes and the point that they reach for. The actor
// that the point belongs to does not count, and nor does a surface that the point lies on.
bool CanReach(Nearby& nearby, const Vec3& from, const Vec3& to, ActorId own = {});

}  // namespace playspace
