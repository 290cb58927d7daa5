#include "simulation/level/level.h"

namespace playspace {
namespace {

void DrawActor(const Actor& actor, ActorId id, Color color, DebugDraw& draw) {
  draw.Mesh(actor.name.empty() ? "actors[" + std::to_string(id.slot) + "]" : actor.name,
            actor.climbable ? palette::kClimbable : color, actor.pose,
            {actor.mesh, &actor.mesh->triangles()});
}

void DrawRegion(const std::string& label, Color color, const Region& region, DebugDraw& draw) {
  if (region.radius > 0) return draw.Sphere(label, color, region.pose, region.radius);
  draw.Box(label, color, region.pose, region.half_size * 2);
}

// Draws the zones, volumes and seats that stand on an actor, or else those that do not.
void DrawPlaces(const Level& level, bool on_actors, DebugDraw& draw) {
  const auto is_drawn = [&](const auto& place) { return (place.actor != ActorId{}) == on_actors; };
  for (const GravityZone& zone : level.surroundings().zones) {
    if (is_drawn(zone) && !zone.removed)
      DrawRegion("gravity zone", palette::kZone, zone.region, draw);
  }
  for (const Volume& volume : level.config().volumes) {
    if (const auto region = volume.RegionIn(level.scenery()); region && is_drawn(volume))
      DrawRegion(volume.name, volume.forbidden ? palette::kForbidden : palette::kVolume, *region,
                 draw);
  }
  for (const Seat& seat : level.surroundings().seats) {
    if (const auto pose = level.scenery().PoseOn(seat.actor, seat.pose); pose && is_drawn(seat))
      draw.Add(DebugShape::Kind::kCylinder, seat.name, palette::kSeat, *pose, {0.4, 0.02, 0.4});
  }
}

}  // namespace

void Level::DrawFixed(DebugDraw& draw) const {
  std::vector<bool> moves(config_.actors.size());
  for (const ActorId id : Unfixed()) {
    if (id.slot < std::ssize(moves)) moves[id.slot] = true;
  }
  for (int slot = 0; slot < std::ssize(moves); ++slot) {
    if (!moves[slot]) DrawActor(config_.actors[slot], {slot}, palette::kScenery, draw);
  }
  DrawPlaces(*this, false, draw);
}

void Level::DrawMoving(DebugDraw& draw) const {
  for (const ActorId id : Unfixed()) {
    if (const Actor* actor = scenery_.Find(id)) DrawActor(*actor, id, palette::kMover, draw);
  }
  DrawPlaces(*this, true, draw);
}

}  // namespace playspace
