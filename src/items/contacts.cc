// What each rigid body meets in a tick: pawns, scenery and other items, always in that order.
#include "items/bodies.h"

namespace playspace {
namespace {

// A hand or a body pushes like a thing of this mass that is given its speed back on every tick. So
// it shoves what is light, and cannot force anything into a wall.
constexpr double kHandMass = 3;
constexpr double kBodyMass = 70;
constexpr Surface kSkin{.friction = 0.3, .fastest_parting = 0.1};
// Things this near touch, for waking and sleeping.
constexpr double kTouchingGap = 0.002;
// An actor that moves farther in one tick was put there, and throws nothing.
constexpr double kLongestCarry = 1;

bool Closes(const Manifold& manifold, const Vec3& move, double swing) {
  return manifold.LeastGap() + move.dot(manifold.normal) - swing < kTouchingGap;
}

// What nothing can move, going from one pose to another in a tick, as it is felt at that point.
RigidBody MovingGround(const Pose& before, const Pose& now, const Vec3& point, double dt) {
  if (before == now) return {{point}};
  return {{point},
          (now * before.ToLocal(point) - point) / dt,
          RotationVector(now.rotation * before.rotation.conjugate()) / dt};
}

}  // namespace

void Bodies::ListPushers() {
  pushers_.clear();
  for (Pawn& pawn : items_.pawns) {
    if (pawn.player == nullptr || pawn.state.mode == Mode::kWaiting) continue;
    const bool cut = pawn.journal.Has(Cause::kPlacement);
    const Vec3 move = cut ? Vec3() : Vec3(pawn.state.body.feet - pawn.journal.feet_before);
    if (pawn.state.seat < 0) pushers_.push_back({&pawn, pawn.capsule().Moved(-move), move, true});
    for (const Side side : {kLeft, kRight}) {
      const HandState& hand = pawn.state.hands[side];
      if (!hand.tracked.seen) continue;
      const Vec3 from = HandTravelled(items_, pawn, side)
                            ? items_.MemoryOf({pawn.player->id, side}).position
                            : hand.position;
      pushers_.push_back(
          {&pawn, Capsule::Sphere(from, pawn.tuning.hand_radius), hand.position - from, false});
    }
  }
}

void Bodies::Push(Pusher& pusher) {
  Bounds box = pusher.shape.bounds();
  box.Add(pusher.shape.Moved(pusher.move).bounds());
  const std::span<const std::uint32_t> near = items_.Near(box.Grown(0.01));
  neighbours_.assign(near.begin(), near.end());
  for (const int member : neighbours_) {
    const int root = items_.RootOf(member);
    if (items_[root].carriage || items_.KindOf(root).spec.fixed) continue;
    for (std::size_t part = 0; part < items_.KindOf(member).parts.size(); ++part) {
      const int awake = entry_of_[root];
      const Vec3 move = (awake >= 0 ? entries_[awake].move : Vec3()) - pusher.move;
      const auto manifold = Collide(items_.PlacedPart(member, part), Placed(pusher.shape), move,
                                    awake >= 0 ? SwingOf(entries_[awake]) : 0);
      // A hand that only rests on a sleeping thing lets it sleep.
      if (!manifold ||
          (awake < 0 && (move.dot(manifold->normal) > -kSlop || !Closes(*manifold, move, 0))))
        continue;
      Entry& entry = entries_[Enter(root)];
      if (items_[root].passes_through == pusher.pawn->state.player) {
        entry.in_passer = true;
        continue;
      }
      if (pusher.number < 0) {
        pusher.number = solver_.Add({.centre = {pusher.shape.low},
                                     .linear = pusher.move / items_.tuning.dt,
                                     .mass = pusher.is_body ? kBodyMass : kHandMass});
      }
      solver_.Add(entry.number, pusher.number, *manifold, kSkin);
    }
  }
}

void Bodies::MeetScenery(std::size_t index, int member) {
  const Entry& entry = entries_[index];
  const Scenery& scenery = items_.scenery;
  Bounds box = index < widened_ ? items_.bounds[member] : SweptBounds(member, entry);
  if (scenery.ChangedWithin(box)) box = box.Grown(kLongestCarry / 4);
  scenery.Gather(box, items_.KindOf(entry.item).spec.layers, triangles_);
  for (std::size_t part = 0; part < items_.KindOf(member).parts.size(); ++part) {
    const Placed placed = items_.PlacedPart(member, part);
    scenery_contacts_.clear();
    for (const Triangle& triangle : triangles_) {
      if (!triangle.bounds.Overlaps(box)) continue;
      // A mover is met where it began the tick, and moving, as the item is.
      const Pose* before = scenery.PoseBeforeMove(triangle.actor);
      const Pose back =
          before != nullptr ? *before * scenery.Find(triangle.actor)->pose.Inverse() : Pose{};
      Vec3 carry =
          before != nullptr ? Vec3(back.ToLocal(placed.Centre()) - placed.Centre()) : Vec3();
      if (carry.norm() > kLongestCarry) {
        before = nullptr;
        carry.setZero();
      }
      const auto& [a, b, c] = triangle.corners;
      const Placed surface(before != nullptr ? Triangle({back * a, back * b, back * c}) : triangle);
      if (const auto manifold = Collide(placed, surface, entry.move - carry, SwingOf(entry))) {
        scenery_contacts_.push_back({*manifold, before, triangle.actor});
      }
    }
    AddSceneryContacts(index);
  }
}

void Bodies::AddSceneryContacts(std::size_t index) {
  Entry& entry = entries_[index];
  const KindSpec& spec = items_.KindOf(entry.item).spec;
  const double dt = items_.tuning.dt;
  const bool carried = items_[entry.item].carriage.has_value();
  const auto on_scenery = [](const Manifold& manifold) {
    return Vec3(manifold.points[0].on_first - manifold.normal * manifold.points[0].gap);
  };
  for (const auto& [manifold, before, actor] : scenery_contacts_) {
    // An edge that lies in the face that the item is sliding on is a seam.
    const Vec3 point = on_scenery(manifold);
    const bool seam =
        !manifold.on_face &&
        std::any_of(scenery_contacts_.begin(), scenery_contacts_.end(),
                    [&](const SceneryContact& face) {
                      return face.manifold.on_face &&
                             (point - on_scenery(face.manifold)).dot(face.manifold.normal) <
                                 kTouchingGap / 2;
                    });
    if (seam) continue;
    const RigidBody ground = before != nullptr
                                 ? MovingGround(*before, items_.scenery.Find(actor)->pose,
                                                entry.body.centre.position, dt)
                                 : RigidBody{{point}};
    solver_.Add(entry.number, solver_.Add(ground), manifold,
                carried ? Surface{} : Surface{spec.friction, spec.restitution});
    entry.touching |= manifold.LeastGap() < kTouchingGap;
  }
}

// What one player carries, or has only just let go of, does not collide.
bool Bodies::PassThroughEachOther(int root, int other) const {
  const auto carrier = [&](int item) {
    return items_[item].carriage.value_or(Carriage{}).hand.player;
  };
  const auto passes = [&](int a, int b) {
    return carrier(b) >= 0 && (carrier(a) == carrier(b) || items_[a].passes_through == carrier(b));
  };
  return passes(root, other) || passes(other, root);
}

void Bodies::MeetItems(std::size_t entry, int member) {
  const std::span<const std::uint32_t> near =
      items_.Near(entry < widened_ ? items_.bounds[member] : SweptBounds(member, entries_[entry]));
  neighbours_.assign(near.begin(), near.end());
  for (const int other : neighbours_) {
    const int met = entry_of_[items_.RootOf(other)];
    if (met < 0 || static_cast<std::size_t>(met) > entry) MeetItem(entry, member, other);
  }
}

// Each of its components is met as a mover is.
void Bodies::MeetFixedItem(std::size_t index, int member, int other, const Surface& surface) {
  Entry& entry = entries_[index];
  const std::vector<Part>& parts = items_.KindOf(other).parts;
  for (std::size_t their_part = 0; their_part < parts.size(); ++their_part) {
    const ComponentId id{other, parts[their_part].component};
    const Pose now = items_.PoseOf(id);
    const Pose* noted = items_.PoseBefore(id);
    const Pose& before =
        noted != nullptr && (noted->position - now.position).norm() < kLongestCarry ? *noted : now;
    const RigidBody ground =
        MovingGround(before, now, entry.body.centre.position, items_.tuning.dt);
    Placed obstacle = items_.PlacedPart(other, their_part);
    obstacle.pose = before * parts[their_part].pose;
    for (std::size_t part = 0; part < items_.KindOf(member).parts.size(); ++part) {
      const auto manifold = Collide(items_.PlacedPart(member, part), obstacle,
                                    entry.move - ground.linear * items_.tuning.dt, SwingOf(entry));
      if (!manifold) continue;
      solver_.Add(entry.number, solver_.Add(ground), *manifold, surface);
      entry.touching |= manifold->LeastGap() < kTouchingGap;
    }
  }
}

void Bodies::MeetItem(std::size_t index, int member, int other) {
  const int root = entries_[index].item;
  const int other_root = items_.RootOf(other);
  const KindSpec& mine = items_.KindOf(member).spec;
  const KindSpec& theirs = items_.KindOf(other).spec;
  const bool carried = items_[root].carriage || items_[other_root].carriage;
  const Surface surface{std::sqrt(mine.friction * theirs.friction),
                        carried ? 0 : std::max(mine.restitution, theirs.restitution)};
  if (items_.KindOf(other_root).spec.fixed)
    return MeetFixedItem(index, member, other, carried ? Surface{} : surface);
  for (std::size_t part = 0; part < items_.KindOf(member).parts.size(); ++part) {
    for (std::size_t their_part = 0; their_part < items_.KindOf(other).parts.size(); ++their_part) {
      const int awake = entry_of_[other_root];
      const Vec3 move = entries_[index].move - (awake >= 0 ? entries_[awake].move : Vec3());
      const double swing = SwingOf(entries_[index]) + (awake >= 0 ? SwingOf(entries_[awake]) : 0);
      const auto manifold = Collide(items_.PlacedPart(member, part),
                                    items_.PlacedPart(other, their_part), move, swing);
      if (!manifold) continue;
      const bool touches = manifold->LeastGap() < kTouchingGap;
      if (PassThroughEachOther(root, other_root)) {
        entries_[items_[root].carriage && awake >= 0 ? awake : index].in_passer = true;
      } else if (awake >= 0 || touches || Closes(*manifold, move, swing)) {
        const std::size_t met = Enter(other_root);
        solver_.Add(entries_[index].number, entries_[met].number, *manifold, surface);
        entries_[index].touching |= touches;
        entries_[met].touching |= touches;
        if (touches) entries_[IslandOf(met)].island = IslandOf(index);
      }
    }
  }
}

}  // namespace playspace
