#include "simulation/level/level.h"

namespace playspace {
namespace {

constexpr Color kScenery = 0xa9b1bdff;
constexpr Color kClimbable = 0x9cc49aff;
constexpr Color kMover = 0xd9b36cff;
constexpr Color kZone = 0xa078ff20;
constexpr Color kForbidden = 0xff404030;
constexpr Color kVolume = 0x40c0ff20;
constexpr Color kSeat = 0xd98cc4ff;

void DrawActor(const Actor& actor, ActorId id, Color color, DebugDraw& draw) {
  draw.Mesh(actor.name.empty() ? "actors[" + std::to_string(id.slot) + "]" : actor.name,
            actor.climbable ? kClimbable : color, actor.pose,
            {actor.mesh, &actor.mesh->triangles()});
}

void DrawRegion(const std::string& label, Color color, const Region& region, DebugDraw& draw) {
  if (region.radius > 0) return draw.Sphere(label, color, region.pose, region.radius);
  draw.Box(label, color, region.pose, region.half_size * 2);
}

void DrawSeat(const Seat& seat, const Pose& frame, DebugDraw& draw) {
  draw.Add(DebugShape::Kind::kCylinder, seat.name, kSeat, frame * seat.pose, {0.4, 0.02, 0.4});
}

}  // namespace

void Level::DrawFixed(DebugDraw& draw) const {
  std::vector<bool> moves(config_.actors.size());
  for (const ActorId id : Unfixed()) {
    if (id.slot < std::ssize(moves)) moves[id.slot] = true;
  }
  for (int slot = 0; slot < std::ssize(moves); ++slot) {
    if (!moves[slot]) DrawActor(config_.actors[slot], {slot}, kScenery, draw);
  }
  for (const GravityZone& zone : config_.surroundings.zones) {
    DrawRegion("gravity zone", kZone, zone.region, draw);
  }
  for (const Volume& volume : config_.volumes) {
    DrawRegion(volume.name, volume.forbidden ? kForbidden : kVolume, volume.region, draw);
  }
  for (const Seat& seat : config_.surroundings.seats) {
    if (!seat.actor) DrawSeat(seat, {}, draw);
  }
}

void Level::DrawMoving(DebugDraw& draw) const {
  for (const ActorId id : Unfixed()) {
    if (const Actor* actor = scenery_.Find(id)) DrawActor(*actor, id, kMover, draw);
  }
  for (const Seat& seat : config_.surroundings.seats) {
    const Actor* carrier = scenery_.Find(seat.actor.value_or(ActorId{}));
    if (carrier != nullptr) DrawSeat(seat, carrier->pose, draw);
  }
}

}  // namespace playspace
