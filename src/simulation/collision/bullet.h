// The parts of Bullet that we use. Only sources in collision/ include this header.
#pragma once

// Eigen has to come before the macros, and Bullet after them.
// clang-format off
#include "simulation/math/pose.h"
#include "simulation/collision/portable_libm.h"
// clang-format on

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <LinearMath/btConvexHullComputer.h>

namespace playspace {

inline btVector3 ToBullet(const Vec3& v) { return {v.x(), v.y(), v.z()}; }
inline Vec3 FromBullet(const btVector3& v) { return {v.x(), v.y(), v.z()}; }

}  // namespace playspace
