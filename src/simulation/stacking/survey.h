// Finds what rests on what, from where the items are.
#pragma once

#include "simulation/collision/mesh_contacts.h"
#include "simulation/stacking/structure.h"

namespace playspace {

struct Stacks;

// Things that move apart more slowly than this, in m/s, are at rest on each other.
inline constexpr double kRestingSpeed = 0.1;

// An item as if it had been put down at a pose in the world.
struct Trial {
  int item = -1;
  Pose pose;
};

// It holds only scratch space, and the last structure.
class Survey {
 public:
  // The item, and all that is linked to it by resting on or under, now or at the last survey.
  Structure& Around(const Stacks& stacks, int item, const Trial& trial = {});
  // Just the item, with all that it rests on as ground.
  Structure& Under(const Stacks& stacks, const Trial& trial);
  // Finds the patches of the last structure again, with those across a gap of up to `gap` metres.
  void LookAcross(double gap);

  // The item's index in the last structure, or -1.
  int MemberOf(int item) const;
  // From where the item is to where it counts as being in that structure.
  Pose ShiftOf(int item) const;

 private:
  void Begin(const Stacks& stacks, int item, const Trial& trial);
  int Enlist(int item);
  void Describe(int index);
  void FindPatches(int index);
  void AddItemPatches(int index, const PosedShape& shape);
  void AddSceneryPatches(int index, const PosedShape& shape);
  void AddSocketPatch(int index);
  // The part of a manifold that bears weight, if any does. `outline` has all its corners, or none.
  std::optional<Patch> PatchOf(const Manifold& manifold,
                               std::span<const Manifold::Point> outline = {}) const;
  bool IsAtRestOn(int item, int support, const Vec3& point) const;
  void Order();
  void DropPatches(const auto& is_dropped);

  const Stacks* stacks_ = nullptr;
  Trial trial_;
  bool grows_ = false;  // Whatever a member touches becomes a member.
  double gap_ = 0;
  Structure structure_;
  std::vector<int> members_;  // For each item. MemberOf detects a stale entry.
  std::vector<int> pieces_;
  std::vector<int> rider_counts_;
  std::vector<Triangle> triangles_;
  NarrowPhase narrow_phase_;
  MeshContacts mesh_contacts_;
};

}  // namespace playspace
