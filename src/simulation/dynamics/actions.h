// What acts on the bodies from outside in one step, and what the step gives back for it. Vectors
// are in the world's frame.
#pragma once

#include <vector>

#include "simulation/dynamics/body_set.h"
#include "simulation/dynamics/drive_constraint.h"

namespace playspace {

// Stands in for something with a mass that is not a body, such as a floating pawn. It never turns.
struct Proxy {
  double mass = 0;
  Vec3 velocity;
  // Set by the step: what the bodies have added to its velocity, and to its move.
  Vec3 recoil{};
  Vec3 displacement{};
  int solver_index = -1;
};

// A capsule that something else moves, such as a hand.
struct Pusher {
  Capsule shape;  // Where it began the tick.
  Vec3 move;
  int id = 0;      // The same in every step, and different for each pusher.
  int proxy = -1;  // What takes the reaction. With none, nothing can slow it.
  Vec3 carry{};    // The part of its move that it only makes with the ground.
};

// A point mass that stands on or hangs from a link, and is part of it for the step.
struct Rider {
  LinkId on;
  Vec3 point;
  Vec3 slip;  // Its velocity relative to that point, which it has brought from where it last stood.
  double mass = 0;
  Vec3 gravity;
  bool wakes = false;  // Otherwise a sleeping body goes on bearing it as it is.
};

struct Drive {
  int body = 0;  // An awake root.
  DriveSettings settings;
  double weightless = 0;  // The fraction of gravity that the tree is spared.
  int proxy = -1;
  Motion load;  // The force and the torque: of the last step, and then of this one.
};

struct BodyImpulse {
  LinkId on;
  Vec3 impulse;
  std::optional<Vec3> point;  // Without it, at the centre of mass.
};

struct Actions {
  void Clear() {
    proxies.clear();
    pushers.clear();
    riders.clear();
    drives.clear();
    impulses.clear();
  }

  std::vector<Proxy> proxies;
  std::vector<Pusher> pushers;
  std::vector<Rider> riders;
  std::vector<Drive> drives;
  std::vector<BodyImpulse> impulses;
};

// Two things that a contact is between. The first is a part that can move.
struct ContactPair {
  int body = 0;
  int part = 0;
  int other = CachedContact::kScenery;  // As in a CachedContact.
  int other_part = 0;
  ActorId actor{};  // For scenery.
};

struct Impact : Blow {
  ContactPair pair;
  Vec3 normal;  // Toward the first of the pair.
};

// What a joint between bodies had to hold in a step.
struct JointLoad {
  int joint = 0;
  Motion load;  // The mean force on its first body, and the torque.
};

}  // namespace playspace
