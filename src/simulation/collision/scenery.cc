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
  if (!id.is_added()) scene_slots_ = std::max(scene_slots_, id.slot + 1);
  const std::int32_t index = IndexOf(id);
  if (index >= std::ssize(slots_)) slots_.resize(index + 1);
  Slot& slot = slots_[index];
  slot.actor = actor;
  slot.id = id;
  // Whatever was here has gone, even if it had moved first.
  if (std::exchange(slot.pose_before_move, std::nullopt)) {
    for (Change& change : changes_) change.swept &= change.actor.slot != id.slot;
  }
  Refit(index);
}

void Scenery::Move(ActorId id, const Pose& pose, bool on_path) {
  Slot& slot = slots_[IndexOf(id)];
  if (slot.actor.pose == pose) return;
  if (!slot.pose_before_move) slot.pose_before_move = slot.actor.pose;
  slot.actor.pose = pose;
  Refit(IndexOf(id), on_path);
}

void Scenery::Remove(ActorId id) { Put(id, {}); }

void Scenery::Refit(std::int32_t index, bool on_path) {
  Slot& slot = slots_[index];
  Change before{slot.bounds};
  slot.at_origin = slot.actor.pose == Pose{};
  if (slot.actor.mesh && slot.actor.mesh->size() > 0) {
    const Pose& now = slot.actor.pose;
    const Bounds& own = slot.actor.mesh->bounds();
    slot.bounds = Transformed(now, own).Grown(kBoundsMargin);
    Change& after = changes_.emplace_back(Change{slot.bounds, 0, slot.id});
    const std::optional<Pose>& start = slot.pose_before_move;
    after.swept = start && (now.position - start->position).norm() <=
                               (on_path ? kMaxCarryDistance : kLongestCarry);
    if (after.swept) {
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
  if (id.slot < 0 || IndexOf(id) >= std::ssize(slots_)) return nullptr;
  const Slot& slot = slots_[IndexOf(id)];
  return slot.actor.mesh && slot.id == id ? &slot : nullptr;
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

Pose Scenery::MoveOf(ActorId id) const {
  const Pose* before = PoseBeforeMove(id);
  return before != nullptr ? Find(id)->pose * before->Inverse() : Pose{};
}

bool Scenery::MovedBy(ActorId id, const Pose& move) const {
  const Pose* before = PoseBeforeMove(id);
  if (before == nullptr && Changed(id)) return false;
  const Pose now = before != nullptr ? Find(id)->pose : Pose{};
  const Pose expected = before != nullptr ? move * *before : move;
  return (expected.position - now.position).norm() < kSlop &&
         (expected.rotation * now.rotation.conjugate()).vec().norm() < kSlop;
}

Vec3 Scenery::Carried(ActorId id, const Vec3& point) const {
  const Pose* before = PoseBeforeMove(id);
  return before != nullptr ? Find(id)->pose * before->ToLocal(point) : point;
}

Vec3 Scenery::MoveTo(ActorId id, const Vec3& point) const {
  const Pose* before = PoseBeforeMove(id);
  if (before == nullptr) return {};
  const Vec3 move = point - *before * Find(id)->pose.ToLocal(point);
  return move.norm() > kMaxCarryDistance ? Vec3() : move;
}

std::optional<Pose> Scenery::PoseOn(ActorId id, const Pose& local) const {
  if (id == ActorId{}) return local;
  const Actor* actor = Find(id);
  return actor != nullptr ? std::optional(actor->pose * local) : std::nullopt;
}

bool Scenery::ChangedWithin(const Bounds& box) const {
  return std::any_of(changes_.begin(), changes_.end(),
                     [&](const Change& change) { return change.region.Overlaps(box); });
}

double Scenery::LongestMoveWithin(const Bounds& box) const {
  double longest = 0;
  for (const Change& change : changes_) {
    if (change.travel > longest && change.region.Overlaps(box)) longest = change.travel;
  }
  return longest;
}

std::span<const std::uint32_t> Scenery::SlotsNear(const Bounds& box) const {
  found_slots_.clear();
  tree_.Find(box, found_slots_);
  std::sort(found_slots_.begin(), found_slots_.end());
  return found_slots_;
}

Triangle Scenery::TriangleOf(std::uint32_t index, std::uint32_t face) const {
  const Slot& slot = slots_[index];
  std::array<Vec3, 3> corners = slot.actor.mesh->corners(face);
  if (!slot.at_origin) {
    for (Vec3& corner : corners) corner = slot.actor.pose * corner;
  }
  Triangle triangle(corners);
  triangle.actor = slot.id;
  triangle.order = std::uint64_t{index} << 32U | face;
  triangle.climbable = slot.actor.climbable || slot.actor.mesh->climbable(face);
  return triangle;
}

bool Scenery::AppendTriangles(std::uint32_t index, const Bounds& box, std::size_t most,
                              std::vector<Triangle>& triangles) const {
  const Actor& actor = slots_[index].actor;
  found_faces_.clear();
  const Bounds local = Transformed(actor.pose.Inverse(), box).Grown(kBoundsMargin);
  if (!actor.mesh->tree().Find(local, found_faces_, most)) return false;
  std::sort(found_faces_.begin(), found_faces_.end());
  for (const std::uint32_t face : found_faces_) triangles.push_back(TriangleOf(index, face));
  return true;
}

void Scenery::Gather(const Bounds& box, std::uint32_t layers,
                     std::vector<Triangle>& triangles) const {
  triangles.clear();
  for (const std::uint32_t index : SlotsNear(box)) {
    if ((slots_[index].actor.layers & layers) != 0)
      AppendTriangles(index, box, SIZE_MAX, triangles);
  }
}

void Scenery::GatherSparse(const Bounds& box, std::uint32_t layers, std::size_t most,
                           std::vector<Triangle>& triangles, std::vector<ActorId>& dense) const {
  triangles.clear();
  dense.clear();
  for (const std::uint32_t index : SlotsNear(box)) {
    if ((slots_[index].actor.layers & layers) != 0 && !AppendTriangles(index, box, most, triangles))
      dense.push_back(slots_[index].id);
  }
}

void Scenery::Cast(ActorId id, const Capsule& capsule, const Vec3& move, const double& fraction,
                   const std::function<void(const Triangle&)>& visit) const {
  const std::int32_t index = IndexOf(id);
  const Actor& actor = slots_[index].actor;
  const auto visit_face = [&](std::uint32_t face) { visit(TriangleOf(index, face)); };
  actor.mesh->tree().Cast(
      {actor.pose.ToLocal(capsule.low), actor.pose.ToLocal(capsule.high), capsule.radius},
      actor.pose.rotation.conjugate() * move, fraction, std::cref(visit_face));
}

std::optional<ActorId> Scenery::Enclosing(const Vec3& point, std::uint32_t layers) const {
  for (const std::uint32_t index : SlotsNear({point, point})) {
    const Actor& actor = slots_[index].actor;
    if ((actor.layers & layers) != 0 && actor.mesh->Encloses(actor.pose.ToLocal(point)))
      return slots_[index].id;
  }
  return std::nullopt;
}

}  // namespace playspace
