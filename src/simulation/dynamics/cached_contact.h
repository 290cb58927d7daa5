#pragma once

#include "simulation/reflect/pose_fields.h"

namespace playspace {

// A contact that bore a load in the last step, with which the next one is warm-started. It is
// matched by its two parts and its face. It keeps the whole manifold's forces and not each point's,
// so it survives a change in where the faces' edges cross. Vectors are in the world's axes, and the
// forces act on the body that keeps it.
struct CachedContact {
  static constexpr int kScenery = -1;
  static constexpr int OfPusher(int id) { return -2 - id; }

  int part = 0;
  int other = kScenery;  // A body, or one of the above.
  int other_part = 0;
  Vec3 normal;       // Toward the body that keeps it.
  Vec3 arm;          // From that body's centre of mass to the centre of pressure.
  double force = 0;  // Along the normal, in N.
  Vec3 friction;     // N
  double twist = 0;  // The friction about the normal, in N m.
};
PS_FIELDS(CachedContact, part, other, other_part, normal, arm, force, friction, twist);

}  // namespace playspace
