#include "io/scene/revisions.h"

#include <fmt/format.h>

#include "simulation/base/revision.h"

namespace playspace {

void ApplyRevision(int revision, schema::Scene& scene) {
  if (revision >= 2) return;
  if (!scene.has_spawn_in_open()) scene.set_spawn_in_open(false);
  if (!scene.has_collide_by_name()) scene.set_collide_by_name(false);
  schema::PawnSettings& pawn = *scene.mutable_pawn();
  if (!pawn.has_solid_items()) pawn.set_solid_items(false);
  if (!pawn.has_item_weight()) pawn.set_item_weight(false);
  if (!pawn.has_shared_grips()) pawn.set_shared_grips(false);
  if (!pawn.has_pull_speed()) pawn.set_pull_speed(0);
  if (!pawn.has_crouch_acceleration()) pawn.set_crouch_acceleration(0);
  if (!scene.stacking().has_topple()) scene.mutable_stacking()->set_topple(false);
  for (schema::Drone& drone : *scene.mutable_drones()) {
    if (!drone.has_head_clearance()) drone.set_head_clearance(0);
  }
}

std::string OldRevisionNote(int revision, bool stated) {
  return fmt::format(
      "the scene runs with the defaults of behaviour revision {}, {}; the present "
      "one is {}",
      revision, stated ? "as its `revision` says" : "like what is being replayed",
      kBehaviourRevision);
}

}  // namespace playspace
