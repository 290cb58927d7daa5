// Groups the bodies that touch, directly or through others: a union-find over their indices.
#pragma once

#include <cstddef>
#include <vector>

namespace playspace {

class Islands {
 public:
  void Clear() { parents_.clear(); }
  // Adds the next index, as an island by itself.
  void Add() { parents_.push_back(parents_.size()); }
  void Join(std::size_t first, std::size_t second) { parents_[Find(second)] = Find(first); }

  // The index that stands for the whole island.
  std::size_t Find(std::size_t index) {
    while (parents_[index] != index) index = parents_[index] = parents_[parents_[index]];
    return index;
  }

 private:
  std::vector<std::size_t> parents_;
};

}  // namespace playspace
