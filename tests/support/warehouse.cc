#include "support/warehouse.h"

#include <fmt/format.h>

namespace playspace::test {

std::string Carton(const std::string& name, double mass, const Vector3& size,
                   const std::string& more) {
  return fmt::format(
      "item_kinds {{ name: '{}' mass: {} {} components {{ name: 'box' shapes {{ box: {} }} {}}} "
      "}}\n",
      name, mass, more, ListText(size), more.starts_with("fixed") ? "" : PlainLogic());
}

std::string Put(const std::string& name, const std::string& kind, const Vector3& at,
                const std::string& more) {
  return fmt::format("items {{ name: '{}' kind: '{}' position: {} {} }}\n", name, kind,
                     ListText(at), more);
}

std::string Warehouse(const std::string& crush) {
  return Floor() +
         Carton("pallet", 20, {1.2, 0.1, 0.8},
                "carries_stack: true sockets { name: 'crate_top' position: [0, 0.05, 0] facing: "
                "[0, 1, 0] columns: 3 column_step: 0.4 }") +
         Carton("light", 2, kCubic, kFaces) + Carton("heavy", 20, kCubic, kFaces) +
         Carton("weak", 1, kCubic,
                kFaces +
                    "crush { gives_at: 10 crushed_at: 30 shortening: 0.5 buckle: 0.04 time: 1 " +
                    crush + " }") +
         Carton("long", 12, {0.8, 0.4, 0.4},
                "sockets { name: 'crate_bottom' position: [0, -0.2, 0] facing: [0, -1, 0] columns: "
                "2 column_step: 0.4 } sockets { name: 'crate_top' position: [0, 0.2, 0] facing: "
                "[0, 1, 0] }") +
         Carton("drum", 5, kCubic, "sockets { name: 'drum' every_face: true }") +
         Put("pallet", "pallet", {3, 0.05, 0});
}

Script& Bring(Script& player, const std::string& name, const std::string& kind, const Vector3& at,
              const Vec3& degrees) {
  player.MoveHand(kRight, {at.x, at.y + 0.3, at.z}, {}).Grip(kRight, 1).Wait(Seconds(0.25));
  return player.Submit(PutItem{name, kind, ToPublic(Pose{ToVec3(at), FromEulerDegrees(degrees)})})
      .Submit(GiveItem{0, kRight, name})
      .Wait(Seconds(0.1));
}
Script& Stack(Script& player, const std::string& name, const std::string& kind, const Vector3& at,
              const Vec3& degrees) {
  return Bring(player, name, kind, at, degrees)
      .Grip(kRight, 0)
      .Wait({})
      .MoveHand(kRight, {0, 3, 0}, {})
      .Wait(Seconds(0.3));
}
double LoadOn(const ItemRun& run, const std::string& item) {
  return run.world.Box(item).value().load;
}

}  // namespace playspace::test
