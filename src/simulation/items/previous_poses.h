// Where items were one tick ago, for drawing between ticks. No tick reads it, so it is not state.
#pragma once

#include <cstdint>
#include <vector>

#include "items/state.h"

namespace playspace {

struct Afterimage {
  Pose pose;  // In its parent's component, if it has a parent.
  int parent = -1;
  HandId carrier;
  std::vector<Vec3> travels;  // For each component.
};

class Afterimages {
 public:
  void BeginTick() { ++tick_; }
  // Call after every change of the item's pose or travel.
  void Note(int index, const Item& item);
  // It was put where it is, and did not travel there. It has been noted.
  void Cut(int index) { records_[index].cut = true; }

  // Null unless the item travelled in the last tick.
  const Afterimage* Before(int index) const;

 private:
  struct Record {
    std::uint64_t tick = 0;  // In which it last changed.
    bool cut = false;
    Afterimage before;
    Afterimage now;
  };

  std::uint64_t tick_ = 0;
  std::vector<Record> records_;
};

}  // namespace playspace
