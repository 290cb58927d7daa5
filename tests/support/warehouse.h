// Pallets and boxes for the tests of stacking.
#pragma once

#include "support/items.h"

namespace playspace::test {

inline const std::string kFaces = "sockets { name: 'crate' every_face: true } ";
// For a player who handles any load like a light one.
inline const Settings kStrong = {"pawn.item_weight=false"};
inline constexpr Vector3 kCubic{0.4, 0.4, 0.4};

// A kind of box that anyone may take, unless `more` begins with "fixed", and an item.
std::string Carton(const std::string& name, double mass, const Vector3& size,
                   const std::string& more = "");
std::string Put(const std::string& name, const std::string& kind, const Vector3& at,
                const std::string& more = "");

// The pallet's top is 0.1 m up, with sockets at x = 2.6, 3 and 3.4. "light", "heavy" and "long"
// weigh 2, 20 and 12 kg, and "weak" gives from 10 kg to 30.
std::string Warehouse(const std::string& crush = "");

// A new box is in the hand, there, and the grip is still closed.
Script& Bring(Script& player, const std::string& name, const std::string& kind, const Vector3& at,
              const Vec3& degrees = {});
// The same, and then it is let go.
Script& Stack(Script& player, const std::string& name, const std::string& kind, const Vector3& at,
              const Vec3& degrees = {});
double LoadOn(const ItemRun& run, const std::string& item);

}  // namespace playspace::test
