#include "simulation/stacking/survey.h"

#include "simulation/stacking/crushing.h"
#include "simulation/stacking/stacks.h"

namespace playspace {
namespace {

constexpr double kRestingGap = 0.0015;
// How far upward the side of a wedge faces, at the least.
constexpr double kWedgeCos = 0.3;
// Across a gap a smaller patch, in m², is only a neighbour's edge, which a box would slide past.
constexpr double kLeastLanding = 1e-3;

double AreaOf(const Patch& patch) {
  const auto corner = [&](int i) { return patch.points[std::min(i, patch.count - 1)]; };
  // The corners are in no order, so try each pairing. The diagonals give the largest cross product,
  // which is twice the area.
  double twice = 0;
  for (const auto& [a, b, c] : {std::array{1, 2, 3}, {2, 1, 3}, {3, 1, 2}})
    twice = std::max(twice, (corner(a) - corner(0)).cross(corner(c) - corner(b)).norm());
  return twice / 2;
}

// An attached item counts as a piece of its parent.
bool IsAttached(const Items& items, int item) {
  return items[item].mount.value_or(Mount{}).attach_point >= 0;
}

int OwnerOf(const Items& items, int item) {
  while (IsAttached(items, item)) item = items[item].mount.value_or(Mount{}).item;
  return item;
}

void ListPieces(const Items& items, int item, std::vector<int>& pieces) {
  pieces.assign(1, item);
  for (std::size_t next = 0; next < pieces.size(); ++next) {
    for (const int child : items[pieces[next]].children) {
      if (IsAttached(items, child)) pieces.push_back(child);
    }
  }
}

// Held up by something that is not under it, such as a joint, or friction at its sides.
bool IsSuspended(const Items& items, int item, std::vector<int>& joints) {
  joints.clear();
  items.AppendJoints(item, joints);
  const int root = items.RootOf(item);
  return !joints.empty() || !items.IsAwake(root) || items[root].still_time > 0;
}

}  // namespace

Structure& Survey::Around(const Stacks& stacks, int item, const Trial& trial) {
  Begin(stacks, item, trial);
  grows_ = true;
  for (int index = 0; index < std::ssize(structure_.members); ++index) {
    const StackedBox& box = stacks[structure_.members[index].item];
    for (const Support& support : box.supports) Enlist(support.item);
    for (const int rider : box.riders) Enlist(rider);
    Describe(index);
    FindPatches(index);
  }
  grows_ = false;
  Order();
  return structure_;
}

Structure& Survey::Under(const Stacks& stacks, const Trial& trial) {
  Begin(stacks, trial.item, trial);
  Describe(0);
  FindPatches(0);
  Order();
  return structure_;
}

void Survey::LookAcross(double gap) {
  gap_ = kRestingGap + gap;
  structure_.patches.clear();
  for (int index = 0; index < std::ssize(structure_.members); ++index) FindPatches(index);
  Order();
}

int Survey::MemberOf(int item) const {
  const int index = members_[item];
  return index < std::ssize(structure_.members) && structure_.members[index].item == item ? index
                                                                                          : -1;
}

void Survey::Begin(const Stacks& stacks, int item, const Trial& trial) {
  stacks_ = &stacks;
  trial_ = trial;
  gap_ = kRestingGap;
  members_.resize(stacks.state.boxes.size());
  structure_.members.clear();
  structure_.patches.clear();
  structure_.frame = {stacks.items[item].pose.position,
                      RotationBetween(Vec3::UnitY(), stacks.UpAt(item))};
  Enlist(item);
}

int Survey::Enlist(int item) {
  if (MemberOf(item) < 0) {
    members_[item] = static_cast<int>(structure_.members.size());
    structure_.members.push_back({item});
  }
  return members_[item];
}

Pose Survey::ShiftOf(int item) const {
  const Items& items = stacks_->items;
  if (items.RootOf(item) == trial_.item) return trial_.pose * items[trial_.item].pose.Inverse();
  return stacks_->ShiftOf(item);
}

void Survey::Describe(int index) {
  const Items& items = stacks_->items;
  const int item = structure_.members[index].item;
  if (items[item].name.empty()) return;
  const std::optional<Mount>& mount = items[item].mount;
  const int strapped_to = mount && grows_ && !IsAttached(items, item) ? Enlist(mount->item) : -1;
  if (grows_) {
    for (const int child : items[item].children) Enlist(OwnerOf(items, child));
  }
  Member& member = structure_.members[index];
  member.strapped_to = strapped_to;
  ListPieces(items, item, pieces_);
  Vec3 moment;
  for (const int piece : pieces_) {
    member.mass += items.KindOf(piece).spec.mass;
    moment += items.CentreOf(piece) * items.KindOf(piece).spec.mass;
  }
  member.centre = structure_.frame.ToLocal(ShiftOf(item) * (moment / member.mass));
  const Vec3 up = ShiftOf(item).rotation.conjugate() * structure_.frame.Up();
  member.height = stacks_->ExtentAlong(item, up) + stacks_->ExtentAlong(item, -up);
  member.yield = YieldOf(*stacks_, item, up);
}

void Survey::FindPatches(int index) {
  const Items& items = stacks_->items;
  const int item = structure_.members[index].item;
  std::vector<Patch>& patches = structure_.patches;
  const auto first = std::ssize(patches);
  if (items[item].name.empty() || IsAttached(items, item) || stacks_->IsWeightless(item)) return;
  ListPieces(items, item, pieces_);
  for (const auto add : {&Survey::AddItemPatches, &Survey::AddSceneryPatches}) {
    for (const int piece : pieces_) {
      for (std::size_t part = 0; part < items.KindOf(piece).parts.size(); ++part) {
        PosedShape shape = items.PosedPart(piece, part);
        shape.pose = ShiftOf(item) * shape.pose;
        (this->*add)(index, shape);
      }
    }
  }

  // A box that leans on a steep face stands on its foot. With no foot, it is wedged.
  const auto is_steep = [](const Patch& patch) { return patch.steep; };
  if (!std::all_of(patches.begin() + first, patches.end(), is_steep))
    patches.erase(std::remove_if(patches.begin() + first, patches.end(), is_steep), patches.end());
  const bool held = (stacks_->IsHeld(item) && item != trial_.item) || items.KindOf(item).spec.fixed;
  if (held) patches.resize(first);
  if (!held && std::ssize(patches) == first && items[item].mount) AddSocketPatch(index);
  structure_.members[index].borne = held || IsSuspended(items, item, pieces_);
}

void Survey::AddItemPatches(int index, const PosedShape& shape) {
  const Items& items = stacks_->items;
  const int item = structure_.members[index].item;
  // A box that is still on its way to a socket is found where it is.
  const double astray =
      stacks_->state.easing_boxes.empty() && trial_.item < 0 ? 0 : stacks_->config.settings.reach;
  for (const std::uint32_t found : items.Near(shape.bounds().Grown(gap_ + astray))) {
    const int piece = static_cast<int>(found);
    const int other = OwnerOf(items, piece);
    if (other == item || items.IsStowed(other)) continue;
    const Pose shift = ShiftOf(other);
    for (std::size_t part = 0; part < items.KindOf(piece).parts.size(); ++part) {
      PosedShape theirs = items.PosedPart(piece, part);
      theirs.pose = shift * theirs.pose;
      const std::optional<Manifold> manifold = narrow_phase_.Collide(shape, theirs, {}, gap_);
      if (!manifold || manifold->LeastGap() > gap_) continue;
      if (grows_ && Dot(manifold->normal, structure_.frame.Up()) <= -kWedgeCos) Enlist(other);
      std::optional<Patch> patch = shape.is_box() && theirs.is_box()
                                       ? PatchOf(*manifold)
                                       : PatchOf(*manifold, narrow_phase_.overlap());
      if (!patch || !IsAtRestOn(item, other, manifold->points[0].on_first)) continue;
      patch->upper = index;
      patch->lower = grows_ ? Enlist(other) : MemberOf(other);
      structure_.patches.push_back(*patch);
    }
  }
}

void Survey::AddSceneryPatches(int index, const PosedShape& shape) {
  const Items& items = stacks_->items;
  const Bounds reach = shape.bounds().Grown(kRestingGap).Swept(-structure_.frame.Up() * gap_);
  items.scenery.Gather(reach, items.KindOf(structure_.members[index].item).spec.layers, triangles_);
  for (const MeshContact& contact : mesh_contacts_.Find(shape, reach, triangles_, {}, gap_)) {
    std::optional<Patch> patch = PatchOf(contact.manifold);
    if (!patch) continue;
    patch->upper = index;
    structure_.patches.push_back(*patch);
  }
}

// A socket may lie outside its item's shape, so a box that is strapped to it may touch nothing.
void Survey::AddSocketPatch(int index) {
  const int item = structure_.members[index].item;
  Patch patch{index, MemberOf(stacks_->ParentOf(item))};
  patch.points[patch.count++] = structure_.members[index].centre;
  structure_.patches.push_back(patch);
}

std::optional<Patch> Survey::PatchOf(const Manifold& manifold,
                                     std::span<const Manifold::Point> outline) const {
  const double upward = Dot(manifold.normal, structure_.frame.Up());
  Patch patch{.steep = upward < kLevelCos};
  const auto take = [&](std::span<const Manifold::Point> points) {
    patch.count = 0;
    for (const auto& [point, gap] : points) {
      if (gap > gap_) continue;
      patch.gaps[patch.count] = gap > kRestingGap ? gap : 0;
      patch.points[patch.count++] = structure_.frame.ToLocal(point);
    }
  };
  if (upward >= kWedgeCos) take(std::span(manifold.points).first(manifold.count));
  if (patch.count == 0) return std::nullopt;
  patch.area = AreaOf(patch);
  // Four corners would make a drum's footing a square.
  if (outline.size() > 4 && outline.size() <= Patch::kCapacity) take(outline);
  if (manifold.LeastGap() > kRestingGap && (patch.steep || patch.area < kLeastLanding))
    return std::nullopt;
  return patch;
}

bool Survey::IsAtRestOn(int item, int support, const Vec3& point) const {
  const std::vector<Support>& known = (*stacks_)[item].supports;
  return item == trial_.item || support == trial_.item || (*stacks_)[item].snap ||
         std::any_of(known.begin(), known.end(),
                     [&](const Support& one) { return one.item == support; }) ||
         stacks_->SpeedOn(item, support, point) < kRestingSpeed;
}

void Survey::DropPatches(const auto& is_dropped) {
  std::erase_if(structure_.patches, is_dropped);
  for (Member& member : structure_.members) member.first_patch = member.patch_count = 0;
  for (std::size_t i = structure_.patches.size(); i-- > 0;) {
    Member& upper = structure_.members[structure_.patches[i].upper];
    upper.first_patch = i;
    ++upper.patch_count;
  }
}

// Kahn's topological sort, which goes layer by layer.
void Survey::Order() {
  std::vector<Member>& members = structure_.members;
  std::vector<int>& order = structure_.top_down;
  DropPatches([](const Patch& /*patch*/) { return false; });
  rider_counts_.assign(members.size(), 0);
  for (const Patch& patch : structure_.patches) {
    if (patch.lower != Patch::kGround) ++rider_counts_[patch.lower];
  }
  order.clear();
  for (int index = 0; index < std::ssize(members); ++index) {
    if (rider_counts_[index] == 0) order.push_back(index);
  }
  for (std::size_t next = 0; next < members.size(); ++next) {
    if (next == order.size()) {
      // The rest lie on each other in a ring, or under one. The highest of them counts as on top.
      int top = -1;
      for (int index = 0; index < std::ssize(members); ++index) {
        if (rider_counts_[index] > 0 &&
            (top < 0 || members[index].centre.y() > members[top].centre.y()))
          top = index;
      }
      rider_counts_[top] = 0;
      order.push_back(top);
    }
    for (Patch& patch : structure_.PatchesUnder(members[order[next]])) {
      if (patch.lower == Patch::kGround) continue;
      if (rider_counts_[patch.lower] == 0) {
        patch.count = 0;
      } else if (--rider_counts_[patch.lower] == 0) {
        order.push_back(patch.lower);
      }
    }
  }

  // Things that fall together put no load on each other.
  for (auto index = order.rbegin(); index != order.rend(); ++index) {
    for (Patch& patch : structure_.PatchesUnder(members[*index])) {
      if (patch.lower != Patch::kGround && !members[patch.lower].borne) patch.count = 0;
      if (patch.count > 0) members[*index].borne = true;
    }
  }
  DropPatches([](const Patch& patch) { return patch.count == 0; });
}

}  // namespace playspace
