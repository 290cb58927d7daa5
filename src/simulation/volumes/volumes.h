// Reports the pawns and the items that enter and leave the scene's volumes. What is inside follows
// from where everything is, so it is a cache and not state.
#pragma once

#include "playspace/volume.h"
#include "simulation/items/items.h"

namespace playspace {

class Volumes final : public System {
 public:
  struct Spec {};
  struct Config {};
  struct State {};
  using Uses = TypeList<Level, Pawns, Items>;

  static MaybeMistake CheckScene() { return std::nullopt; }
  static Config Build() { return {}; }
  Volumes(const Config& config, State& state, Context& context, const Level& level,
          const Pawns& pawns, const Items& items);

  void Restore() override;
  // Call once everything has moved. It looks only at what has.
  void Step();

  std::optional<VolumeView> QueryVolume(std::string_view name) const;

 private:
  // A pawn or an item, as it was last seen.
  struct Visitor {
    std::string name;  // Empty once it is gone.
    int player = -1;
    Vec3 position;
    std::vector<std::uint32_t> inside;  // Sorted.
  };

  void WatchPawns();
  void WatchItem(int item);
  // Gives it its new place, and raises its events. If it `travelled` there, it may have passed
  // right through a volume.
  void Move(Visitor& visitor, bool is_pawn, const Bounds& bounds, const Vec3& position,
            bool travelled, const auto& is_inside);
  void Remove(Visitor& visitor, bool is_pawn);
  void Announce(EventType type, std::uint32_t volume, const Visitor& visitor, bool is_pawn);

  const std::vector<Volume>& volumes_;
  const Scenery& scenery_;
  const Pawns& pawns_;
  const Items& items_;
  Context& context_;
  DynamicTree fixed_;                   // The volumes that are on no actor.
  std::vector<std::uint32_t> carried_;  // The others.
  std::vector<bool> exists_;            // Whether its actor was there in the last tick.
  std::vector<Visitor> seen_pawns_;
  std::vector<Visitor> seen_items_;  // By index.
  bool quiet_ = false;
  // Working lists.
  std::vector<int> changed_;
  std::vector<std::uint32_t> near_;
};

}  // namespace playspace
