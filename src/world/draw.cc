// The world as shapes. Each system draws its own part.
#include "pawn/draw.h"

#include "items/item_view.h"
#include "router/buttons.h"
#include "stacking/stack_view.h"
#include "world/simulation.h"

namespace playspace {
namespace {

constexpr Color kScenery = 0xa9b1bdff;
constexpr Color kClimbable = 0x9cc49aff;
constexpr Color kMover = 0xd9b36cff;
constexpr Color kZone = 0xa078ff20;
constexpr Color kForbidden = 0xff404030;
constexpr Color kVolume = 0x40c0ff20;
constexpr Color kSeat = 0xd98cc4ff;

void DrawActor(const Actor& actor, ActorId id, Color color, Sketch& sketch) {
  sketch.Mesh(actor.name.empty() ? "actors[" + std::to_string(id.slot) + "]" : actor.name,
              actor.climbable ? kClimbable : color, actor.pose,
              {actor.mesh, &actor.mesh->triangles()});
}

void DrawRegion(const std::string& label, Color color, const Region& region, Sketch& sketch) {
  if (region.radius > 0) return sketch.Sphere(label, color, region.pose, region.radius);
  sketch.Box(label, color, region.pose, region.half_size * 2);
}

void DrawSeat(const Seat& seat, const Pose& frame, Sketch& sketch) {
  sketch.Add(DebugShape::Kind::kCylinder, seat.name, kSeat, frame * seat.pose, {0.4, 0.02, 0.4});
}

}  // namespace

void Simulation::DrawFixed(Sketch& sketch) const {
  std::vector<bool> moves(config_->actors.size());
  for (const ActorId id : level_.Unfixed()) {
    if (id.slot < std::ssize(moves)) moves[id.slot] = true;
  }
  for (int slot = 0; slot < std::ssize(moves); ++slot) {
    if (!moves[slot]) DrawActor(config_->actors[slot], {slot}, kScenery, sketch);
  }
  for (const GravityZone& zone : config_->surroundings.zones) {
    DrawRegion("gravity zone", kZone, zone.region, sketch);
  }
  for (const Volume& volume : config_->volumes) {
    DrawRegion(volume.name, volume.forbidden ? kForbidden : kVolume, volume.region, sketch);
  }
  for (const Seat& seat : config_->surroundings.seats) {
    if (!seat.actor) DrawSeat(seat, {}, sketch);
  }
  story_.DrawFixed(sketch);
}

void Simulation::DrawMoving(Sketch& sketch) const {
  const Scenery& scenery = level_.scenery();
  for (const ActorId id : level_.Unfixed()) {
    if (const Actor* actor = scenery.Find(id)) DrawActor(*actor, id, kMover, sketch);
  }
  for (const Seat& seat : config_->surroundings.seats) {
    const Actor* carrier = scenery.Find(seat.actor.value_or(ActorId{}));
    if (carrier != nullptr) DrawSeat(seat, carrier->pose, sketch);
  }
  for (const auto& [name, item] : items_.by_name) {
    const bool has_mesh = stacks_.used() && DrawBox(stacks_, item, sketch);
    DrawItem(items_, item, has_mesh ? 1 : 0, sketch);
  }
  DrawButtons(router_, scenery, sketch);
  agents_.Draw(sketch);
  story_.DrawMoving(state_.pawns, sketch);
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    DrawPawn(state_.pawns[i], workspaces_[i].journal, tuning_, sketch);
  }
}

}  // namespace playspace
