#include "simulation/collision/scenery.h"

#include <utility>

namespace playspace {
namespace {

// Covers the rounding between a box in the world and the same box in an actor's frame.
constexpr double kBoundsMargin = 1e-4;

}  // namespace

void Scenery::BeginTick() {
  for (const std::int32_t slot : changed_slots_) {
    slots_[slot].pose_before_move.reset();
    slots_[slot].changed = false;
  }
  changed_slots_.clear();
  changes_.clear();
}

void Scenery::Put(ActorId id, const Actor& actor) {
  if (static_cast<std::size_t>(id.slot) >= slots_.size()) slots_.resize(id.slot + 1);
  Slot& slot = slots_[id.slot];
  slot.actor = actor;
  slot.generation = id.generation;
  slot.pose_before_move.reset();
  Refit(id.slot);
}

void Scenery::Move(ActorId id, const Pose& pose) {
  Slot& slot = slots_[id.slot];
  if (slot.actor.pose == pose) return;
  if (!slot.pose_before_move) slot.pose_before_move = slot.actor.pose;
  slot.actor.pose = pose;
  Refit(id.slot);
}

void Scenery::Remove(ActorId id) { Put(id, {}); }

void Scenery::Refit(std::int32_t index) {
  Slot& slot = slots_[index];
  Change before{slot.bounds};
  if (slot.actor.mesh && slot.actor.mesh->size() > 0) {
    const Pose& now = slot.actor.pose;
    const Bounds& own = slot.actor.mesh->bounds();
    slot.bounds = Transformed(now, own).Grown(kBoundsMargin);
    Change& after = changes_.emplace_back(Change{slot.bounds});
    const std::optional<Pose>& start = slot.pose_before_move;
    if (start && (now.position - start->position).norm() <= kLongestCarry) {
      // A thin floor may have passed right through something.
      after.region.Add(std::exchange(before.region, {}));
      const double turn = 2 * (now.rotation * start->rotation.conjugate()).vec().norm();
      const double radius = own.max.cwiseMax(-own.min).norm();
      after.travel =
          std::min((now.position - start->position).norm() + turn * radius, kLongestCarry);
    }
    tree_.Set(index, slot.bounds);
  } else {
    slot.bounds = {};
    tree_.Remove(index);
  }
  if (!before.region.Empty()) changes_.push_back(before);
  if (!slot.changed) changed_slots_.push_back(index);
  slot.changed = true;
}

const Scenery::Slot* Scenery::FindSlot(ActorId id) const {
  if (id.slot < 0 || static_cast<std::size_t>(id.slot) >= slots_.size()) return nullptr;
  const Slot& slot = slots_[id.slot];
  return slot.actor.mesh && slot.generation == id.generation ? &slot : nullptr;
}

const Actor* Scenery::Find(ActorId id) const {
  if (id.is_solid()) return solids_->Find(id);
  const Slot* slot = FindSlot(id);
  return slot != nullptr ? &slot->actor : nullptr;
}

const Pose* Scenery::PoseBeforeMove(ActorId id) const {
  if (id.is_solid()) return solids_->PoseBeforeMove(id);
  const Slot* slot = FindSlot(id);
  return slot != nullptr && slot->pose_before_move ? &*slot->pose_before_move : nullptr;
}

bool Scenery::Changed(ActorId id) const {
  if (id.is_solid()) return solids_->Changed(id);
  const Slot* slot = FindSlot(id);
  return slot != nullptr && slot->changed;
}

bool Scenery::ChangedWithin(const Bounds& box) const {
  return std::any_of(changes_.begin(), changes_.end(),
                     [&](const Change& change) { return change.region.Overlaps(box); });
}

double Scenery::LongestMoveWithin(const Bounds& box) const {
  double longest = 0;
  for (const auto& [region, travel] : changes_) {
    if (travel > longest && region.Overlaps(box)) longest = travel;
  }
  return longest;
}

std::span<const std::uint32_t> Scenery::SlotsNear(const Bounds& box) const {
  found_slots_.clear();
  tree_.Find(box, found_slots_);
  std::sort(found_slots_.begin(), found_slots_.end());
  return found_slots_;
}

void Scenery::Gather(const Bounds& box, std::uint32_t layers,
                     std::vector<Triangle>& triangles) const {
  triangles.clear();
  for (const std::uint32_t index : SlotsNear(box)) {
    const Slot& slot = slots_[index];
    const Actor& actor = slot.actor;
    if ((actor.layers & layers) == 0) continue;
    const bool at_origin = actor.pose == Pose{};
    found_faces_.clear();
    actor.mesh->tree().Find(Transformed(actor.pose.Inverse(), box).Grown(kBoundsMargin),
                            found_faces_);
    std::sort(found_faces_.begin(), found_faces_.end());
    for (const std::uint32_t face : found_faces_) {
      std::array<Vec3, 3> corners = actor.mesh->corners(face);
      if (!at_origin) {
        for (Vec3& corner : corners) corner = actor.pose * corner;
      }
      Triangle& triangle = triangles.emplace_back(corners);
      triangle.actor = {static_cast<std::int32_t>(index), slot.generation};
      triangle.climbable = actor.climbable || actor.mesh->climbable(face);
    }
  }
}

std::optional<ActorId> Scenery::Enclosing(const Vec3& point, std::uint32_t layers) const {
  for (const std::uint32_t index : SlotsNear({point, point})) {
    const Actor& actor = slots_[index].actor;
    if ((actor.layers & layers) != 0 && actor.mesh->Encloses(actor.pose.ToLocal(point))) {
      return ActorId{static_cast<std::int32_t>(index), slots_[index].generation};
    }
  }
  return std::nullopt;
}

}  // namespace playspace
