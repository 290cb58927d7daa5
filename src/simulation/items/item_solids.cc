#include "simulation/items/item_solids.h"

#include "simulation/items/coordinator.h"
#include "simulation/math/crossing.h"
#include "simulation/pawn/carry.h"

namespace playspace {

void ItemSolids::Reset() {
  moves_.clear();
  ahead_ = false;
  lead_ = 0;
}

bool ItemSolids::StopsPawns(int item) const {
  if (!items_.tuning.solid_items || items_.IsStowed(item)) return false;
  const ItemKind& kind = items_.KindOf(item);
  if (kind.spec.solid) return *kind.spec.solid;
  const int root = items_.RootOf(item);
  return kind.climbable || items_.KindOf(root).spec.fixed ||
         items_.TreeMass(root) >= items_.tuning.solid_mass;
}

bool ItemSolids::YieldsTo(const PawnState& pawn, int root) const {
  if (items_.KindOf(root).spec.fixed || items_[root].grab ||
      items_.TreeMass(root) < items_.tuning.mass)
    return true;
  // What comes from above could only press the view into the floor.
  const Bounds& box = items_.BoundsOf(root);
  const double lowest = Dot((box.min + box.max) / 2 - pawn.body.feet, pawn.up) -
                        Dot(box.max - box.min, pawn.up.cwiseAbs()) / 2;
  return lowest > pawn.body.height / 2;
}

void ItemSolids::Note(int root) {
  if (items_[root].children.empty() && !StopsPawns(root)) return;
  if (!items_.tuning.solid_items || MoveOf({root, 0}) != nullptr) return;
  tree_.clear();
  items_.AppendTree(root, tree_);
  noted_at_.resize(items_.state.items.size());
  for (const int item : tree_) {
    if (MoveOf({item, 0}) != nullptr) continue;
    noted_at_[item] = moves_.size();
    for (int component = 0; component < std::ssize(items_[item].components); ++component) {
      const Pose pose = items_.PoseOf({item, component});
      moves_.push_back({{item, component}, pose, pose});
    }
  }
}

const ItemSolids::Move* ItemSolids::MoveOf(ComponentId id) const {
  if (id.item >= std::ssize(noted_at_)) return nullptr;
  const std::size_t at = noted_at_[id.item] + id.component;
  return at < moves_.size() && moves_[at].id == id ? &moves_[at] : nullptr;
}

const Pose* ItemSolids::StartPose(ComponentId id) const {
  const Move* move = MoveOf(id);
  return move != nullptr ? &move->start : nullptr;
}

void ItemSolids::LookAhead() {
  for (const int item : items_.state.awake_items) Note(items_.RootOf(item));
  for (const Cargo& cargo : items_.state.cargo) Note(cargo.body);
  for (Move& move : moves_) {
    Predict(move);
    const Pose now = items_.PoseOf(move.id);
    lead_ =
        std::max(lead_, (move.expected.position - now.position).norm() +
                            2 * (move.expected.rotation * now.rotation.conjugate()).vec().norm() *
                                items_.KindOf(move.id.item).reach);
  }
  ahead_ = true;
}

// A parent's move is in the list before its children's.
void ItemSolids::Predict(Move& move) const {
  const auto [item, component] = move.id;
  const double dt = items_.tuning.dt;
  const ItemKind& kind = items_.KindOf(item);
  if (component > 0) {
    const Component& own = items_[move.id];
    Vec3 travel = own.travel;
    if (own.swing) {
      const double range = RangeOf(*kind.spec.components[component].travel);
      travel.x() = std::clamp(travel.x() + own.swing->speed * dt / range, 0.0, 1.0);
    }
    move.expected =
        MoveOf({item, kind.parents[component]})->expected * TravelledPose(kind, component, travel);
  } else if (const std::optional<Mount>& mount = items_[item].mount) {
    move.expected = MoveOf({mount->item, mount->component})->expected * mount->pose;
  } else {
    const Pose& pose = move.expected = items_[item].pose;
    const Motion& motion = items_[item].motion;
    if (kind.spec.fixed || (IsZero(motion.linear) && IsZero(motion.angular))) return;
    const Vec3 centre = items_.CentreOf(item);
    const Quat turn = RotationOf(motion.angular * dt);
    move.expected = {centre + motion.linear * dt + turn * (pose.position - centre),
                     turn * pose.rotation};
  }
}

bool ItemSolids::Exists(ComponentId id) const {
  return id.item < std::ssize(items_.state.items) && id.component >= 0 &&
         id.component < std::ssize(items_[id.item].components);
}

Pose ItemSolids::ShownPose(ComponentId id) const {
  const Move* move = ahead_ ? MoveOf(id) : nullptr;
  return move != nullptr ? move->expected : items_.PoseOf(id);
}

const Actor* ItemSolids::Find(ActorId id) const {
  const ComponentId own = ComponentOf(id);
  if (!Exists(own)) return nullptr;
  if (own.item >= std::ssize(actors_)) actors_.resize(own.item + 1);
  std::vector<Actor>& components = actors_[own.item];
  components.resize(std::max(components.size(), items_[own.item].components.size()));
  Actor& actor = components[own.component];
  actor.name = items_[own.item].name;
  actor.tag = items_.SpecOf(own).name;
  actor.pose = ShownPose(own);
  return &actor;
}

const Pose* ItemSolids::PoseBeforeMove(ActorId id) const {
  const ComponentId own = ComponentOf(id);
  const Move* move = Exists(own) ? MoveOf(own) : nullptr;
  if (move == nullptr) return nullptr;
  const Pose& before = ahead_ ? move->start : move->expected;
  return before == ShownPose(own) ? nullptr : &before;
}

bool ItemSolids::Changed(ActorId id) const {
  const int item = ComponentOf(id).item;
  return Exists({item, 0}) && (MoveOf({item, 0}) != nullptr || items_.previous_poses.Changed(item));
}

bool ItemSolids::IsSolidTo(int item, const Viewer& viewer) const {
  const int root = items_.RootOf(item);
  const Item& tree = items_[root];
  if (tree.stow) return false;
  if (viewer.kind == Viewer::Kind::kSentry)
    return viewer.target < 0 || root != items_.RootOf(viewer.target);
  if (viewer.kind == Viewer::Kind::kDrone) return tree.carried_by < 0;
  if (!StopsPawns(item) || viewer.pawn >= std::ssize(items_.players.states())) return false;

  const PawnState& pawn = items_.players.states()[viewer.pawn];
  // The solver trades momentum between a floating pawn and whatever can move.
  if (ahead_ && pawn.mode == Mode::kFloating && !items_.KindOf(root).spec.fixed) return false;
  if (pawn.player < 0) return true;
  if (tree.carried_by == pawn.player) return false;
  return viewer.hand < 0 ||
         (tree.passes_through != pawn.player &&
          !HasHandOn(items_, root, {pawn.player, static_cast<Side>(viewer.hand)}));
}

// What the pawn will stop is not shown coming at it, or it would shove the view first.
Pose ItemSolids::ShownPose(int item, std::size_t part, const Viewer& viewer) const {
  const Part& spec = items_.KindOf(item).parts[part];
  const ComponentId id{item, spec.component};
  Pose shown = ShownPose(id) * spec.pose;
  const Move* move = ahead_ && viewer.kind == Viewer::Kind::kPawn ? MoveOf(id) : nullptr;
  if (move == nullptr || move->start == move->expected) return shown;
  const PawnState& pawn = items_.players.states()[viewer.pawn];
  const int root = items_.RootOf(item);
  const ComponentId carrier = ComponentOf(CarrierOf(pawn, items_.surroundings));
  if (!items_.dynamics.IsFree(items_.LinkOf(id)) || !YieldsTo(pawn, root) ||
      (carrier && Exists(carrier) && items_.RootOf(carrier.item) == root))
    return shown;

  // The pawn is taken where it began the tick, so that the answer holds for all of its move.
  const Journal& journal = items_.players.journal(viewer.pawn);
  const Vec3& carried = journal.Of(Cause::kCarry).root;
  const Capsule body =
      BodyCapsule(items_.tuning, {journal.feet_before + carried, pawn.body.height}, pawn.up);
  const Capsule head = Capsule::Sphere(journal.rig_before.root * journal.head_before + carried,
                                       items_.tuning.head_radius);
  const auto gap_at = [&](const Pose& pose) {
    const PosedShape shape(spec.shape, pose);
    return std::min(Separation(shape, PosedShape(body)).gap,
                    Separation(shape, PosedShape(head)).gap);
  };
  Pose held = move->start * spec.pose;
  held.position += carried;
  return gap_at(shown) < gap_at(held) ? held : shown;
}

ItemSolids::PlacedMesh ItemSolids::Place(int item, std::size_t part, const Viewer& viewer) const {
  PlacedMesh placed{ShownPose(item, part, viewer), Vec3::Ones()};
  if (part != 0 || !items_.crushed_hulls[item].used) return placed;
  const Bounds& whole = items_.KindOf(item).parts[part].shape.bounds();
  const Bounds& crushed = items_.crushed_hulls[item].hull.bounds();
  const Vec3 middle = (whole.min + whole.max) / 2;
  placed.scale = (crushed.max - crushed.min).cwiseQuotient(whole.max - whole.min);
  placed.pose.position = placed.pose * (middle - middle.cwiseProduct(placed.scale));
  return placed;
}

bool ItemSolids::AnySolid(const Bounds& box, const Viewer& viewer, const auto& visit) const {
  if (!items_.tuning.solid_items || items_.by_name.empty()) return false;
  // A list of its own, since a caller may be going through the broad phase's.
  items_.dynamics.broad_phase.Overlapping(ahead_ ? box.Grown(lead_) : box, found_items_);
  return std::any_of(found_items_.begin(), found_items_.end(), [&](std::uint32_t item) {
    return IsSolidTo(static_cast<int>(item), viewer) && visit(static_cast<int>(item));
  });
}

bool ItemSolids::ChangedWithin(const Bounds& box, const Viewer& viewer) const {
  return AnySolid(box, viewer, [&](int item) { return Changed(SolidOf({item, 0})); });
}

void ItemSolids::Gather(const Bounds& box, const Vec3& move, const Viewer& viewer,
                        std::vector<Triangle>& triangles) const {
  const Bounds swept = box.Swept(move);
  AnySolid(swept, viewer, [&](int item) {
    if (!Crossing(box, move, items_.BoundsOf(item).Grown(lead_))) return false;
    const ItemKind& kind = items_.KindOf(item);
    for (std::size_t part = 0; part < kind.parts.size(); ++part) {
      const Part& spec = kind.parts[part];
      const auto [pose, scale] = Place(item, part, viewer);
      const Bounds local = Transformed(pose.Inverse(), swept).Grown(kSlop);
      const Bounds unscaled{local.min.cwiseQuotient(scale), local.max.cwiseQuotient(scale)};
      if (!unscaled.Overlaps(spec.surface->bounds())) continue;
      found_faces_.clear();
      spec.surface->tree().Find(unscaled, found_faces_);
      std::sort(found_faces_.begin(), found_faces_.end());
      for (const std::uint32_t face : found_faces_) {
        std::array<Vec3, 3> corners = spec.surface->corners(face);
        for (Vec3& corner : corners) corner = pose * corner.cwiseProduct(scale);
        Triangle& triangle = triangles.emplace_back(corners);
        triangle.actor = SolidOf({item, spec.component});
        triangle.climbable = kind.spec.components[spec.component].climbable;
        if (!triangle.bounds.Overlaps(swept)) triangles.pop_back();
      }
    }
    return false;
  });
}

std::optional<ActorId> ItemSolids::Enclosing(const Vec3& point, const Viewer& viewer) const {
  std::optional<ActorId> found;
  AnySolid({point, point}, viewer, [&](int item) {
    const std::vector<Part>& parts = items_.KindOf(item).parts;
    for (std::size_t part = 0; part < parts.size() && !found; ++part) {
      const auto [pose, scale] = Place(item, part, viewer);
      if (parts[part].surface->Encloses(pose.ToLocal(point).cwiseQuotient(scale)))
        found = SolidOf({item, parts[part].component});
    }
    return found.has_value();
  });
  return found;
}

}  // namespace playspace
