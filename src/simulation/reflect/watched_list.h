// A list that notes which of its elements may have changed, so that hashing it costs nothing for
// the rest. Any access that is not const counts as a change.
#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "simulation/reflect/flat.h"

namespace playspace {

template <class T>
class WatchedList {
 public:
  using value_type = T;

  std::size_t size() const { return elements_.size(); }
  bool empty() const { return elements_.empty(); }
  auto begin() const { return elements_.begin(); }
  auto end() const { return elements_.end(); }
  const T& operator[](std::size_t index) const { return elements_[index]; }
  const std::vector<T>& all() const { return elements_; }

  T& operator[](std::size_t index) {
    Note(index);
    return elements_[index];
  }
  std::vector<T>& all() {
    watching_ = false;
    return elements_;
  }
  void resize(std::size_t size) {
    watching_ = watching_ && size >= elements_.size();
    elements_.resize(size);
  }
  T& push_back(T element) { return elements_.emplace_back(std::move(element)); }

  // Brings the hashes up to date. `scratch` is working memory.
  std::uint64_t Hash(FlatWriter& scratch) const {
    if (!std::exchange(watching_, true)) Forget();
    for (const std::uint32_t index : changed_) Rehash(index, scratch);
    changed_.clear();
    const std::size_t known = hashes_.size();
    hashes_.resize(size());
    noted_.resize(size());
    changed_.reserve(elements_.capacity());  // So that no tick allocates for it.
    for (std::size_t index = known; index < size(); ++index) Rehash(index, scratch);
    return sum_;
  }
  // Of each element, as of the last call of Hash.
  std::span<const std::uint64_t> hashes() const { return hashes_; }

 private:
  void Note(std::size_t index) {
    if (!watching_ || index >= noted_.size() || noted_[index] != 0) return;
    noted_[index] = 1;
    changed_.push_back(static_cast<std::uint32_t>(index));
  }

  void Forget() const {
    hashes_.clear();
    noted_.clear();
    changed_.clear();
    sum_ = 0;
  }

  void Rehash(std::size_t index, FlatWriter& scratch) const {
    scratch.Clear();
    scratch.Write(elements_[index]);
    const std::uint64_t hash = HashBytes(scratch.bytes(), index);
    sum_ += hash - std::exchange(hashes_[index], hash);
    noted_[index] = 0;
  }

  std::vector<T> elements_;
  // A cache. Nothing is watched until the first hash, so a game that takes none pays nothing.
  mutable bool watching_ = false;
  mutable std::vector<std::uint64_t> hashes_;
  mutable std::uint64_t sum_ = 0;
  mutable std::vector<std::uint8_t> noted_;
  mutable std::vector<std::uint32_t> changed_;
};

// A visitor of fields gets it as a plain vector, unless it has a function Watched.
template <class T>
void VisitMember(auto& field, WatchedList<T>& list, std::string_view name) {
  field(name, list.all());
}
template <class T>
void VisitMember(auto& field, const WatchedList<T>& list, std::string_view name) {
  if constexpr (requires { field.Watched(name, list); }) {
    field.Watched(name, list);
  } else {
    field(name, list.all());
  }
}

}  // namespace playspace
