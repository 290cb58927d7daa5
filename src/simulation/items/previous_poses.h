// Where items were one tick ago, for drawing between ticks.
// No state depends on it.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "simulation/items/state.h"

namespace playspace {

struct PreviousPose {
  Pose pose;  // In the frame of its parent's component if it has a parent, or else in the world.
  int parent = -1;
  HandId carrier;
  std::vector<Vec3> travels;  // For each component.
};

class PreviousPoses {
 public:
  void BeginTick() {
    ++tick_;
    changed_.clear();
  }
  // Call after every change of the item's pose or travel.
  void Note(int index, const Item& item);
  // Marks the item as teleported in this tick, so that it is not interpolated. Call Note first.
  void MarkTeleported(int index) { records_[index].teleported = true; }

  bool Changed(int index) const { return records_[index].tick == tick_; }
  bool Teleported(int index) const { return Changed(index) && records_[index].teleported; }
  // The items that have changed in this tick, in no order.
  std::span<const int> changed() const { return changed_; }
  // The item's pose one tick ago. Null if it did not move in the last tick, or was teleported.
  const PreviousPose* Before(int index) const;

 private:
  struct Record {
    std::uint64_t tick = 0;  // The tick in which the item last changed.
    bool teleported = false;
    PreviousPose before;
    PreviousPose now;
  };

  std::uint64_t tick_ = 0;
  std::vector<Record> records_;
  std::vector<int> changed_;
};

}  // namespace playspace
