// Groups the bodies that constraints connect, directly or through others.
#pragma once

#include <numeric>
#include <span>
#include <vector>

namespace playspace {

// A union-find over the bodies' indices. The lowest index of an island stands for it.
class Islands {
 public:
  void Reset(std::size_t count) {
    parents_.resize(count);
    std::iota(parents_.begin(), parents_.end(), 0);
  }
  void Join(int first, int second) {
    first = Find(first);
    second = Find(second);
    parents_[std::max(first, second)] = std::min(first, second);
  }
  int Find(int index) {
    while (parents_[index] != index) index = parents_[index] = parents_[parents_[index]];
    return index;
  }

 private:
  std::vector<int> parents_;
};

// The indices of a list, sorted by island with a counting sort. They keep their order within one.
class IslandIndex {
 public:
  void Build(std::size_t islands, std::size_t count, const auto& island_of) {
    starts_.assign(islands + 2, 0);
    for (std::size_t i = 0; i < count; ++i) ++starts_[island_of(i) + 2];
    std::partial_sum(starts_.begin(), starts_.end(), starts_.begin());
    indices_.resize(count);
    for (std::size_t i = 0; i < count; ++i)
      indices_[starts_[island_of(i) + 1]++] = static_cast<int>(i);
  }
  std::span<const int> operator[](int island) const {
    return std::span(indices_).subspan(starts_[island], starts_[island + 1] - starts_[island]);
  }

 private:
  std::vector<std::size_t> starts_;
  std::vector<int> indices_;
};

}  // namespace playspace
