// A body that is at rest on a steady mover sleeps as it would on land, and is only slid along.
#include "simulation/dynamics/dynamics.h"

namespace playspace {
namespace {

auto PlaceIn(std::vector<Cargo>& cargo, int body) {
  return std::lower_bound(cargo.begin(), cargo.end(), body,
                          [](const Cargo& one, int wanted) { return one.body < wanted; });
}

}  // namespace

void Dynamics::Board(int body, ActorId actor) {
  const auto place = PlaceIn(cargo_, body);
  if (place == cargo_.end() || place->body != body) cargo_.insert(place, {body, actor});
}

void Dynamics::Unboard(int body) {
  const auto place = PlaceIn(cargo_, body);
  if (place != cargo_.end() && place->body == body) cargo_.erase(place);
}

Vec3 Dynamics::DriftOf(int body) {
  return bodies_.BodyOf(bodies_.RootOf(body)).motion.linear * dt_;
}

bool Dynamics::RidesUndisturbed(const Cargo& cargo) {
  const Pose drift{DriftOf(cargo.body)};
  if (!scenery_.MovedBy(cargo.actor, drift)) return false;
  scratch_.clear();
  bodies_.AppendTree(cargo.body, scratch_);
  for (const int member : scratch_) {
    // So that others find it along its move.
    broad_phase.Set(member, broad_phase[member].Swept(drift.position));
    const Bounds box = broad_phase[member].Grown(kSpeculativeDistance);
    scenery_.Gather(box, bodies_.PropertiesOf(cargo.body).layers, triangles_);
    const auto is_still = [&](const Triangle& triangle) {
      return !scenery_.Changed(triangle.actor);
    };
    if (std::any_of(triangles_.begin(), triangles_.end(), is_still)) return false;
    for (const std::uint32_t found : broad_phase.Overlapping(box)) {
      const int other = bodies_.RootOf(static_cast<int>(found));
      if (!IsAwake(other) && (DriftOf(other) - drift.position).norm() >= kSlop) return false;
    }
  }
  return true;
}

void Dynamics::WakeDisturbedCargo() {
  for (std::size_t i = cargo_.size(); i-- > 0;) {
    if (!RidesUndisturbed(cargo_[i])) Wake(cargo_[i].body);
  }
}

void Dynamics::MoveCargo() {
  for (const auto& [body, actor] : cargo_) {
    const Pose& pose = bodies_.BodyOf(body).pose;
    bodies_.SetPose(body, {scenery_.Carried(actor, pose.position), pose.rotation});
  }
}

}  // namespace playspace
