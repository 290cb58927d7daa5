// Checks a state from outside, such as a save or a peer's snapshot, before any system uses it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "playspace/result.h"

namespace playspace {

// Keeps the first fault. Each check returns whether there has been none so far, so that a later one
// can rely on the indices that it has passed.
class StateCheck {
 public:
  // Names the element whose fields are checked next, such as items[3].
  void At(std::string_view list, std::size_t index);
  void At(std::string_view part);

  bool That(bool holds, std::string_view field, std::string_view fault);
  // For a value that a command sets, and that command's Check.
  bool Passes(const Status& status);
  // Rejects NaN.
  bool Range(std::string_view field, double value, double min, double max);
  bool Index(std::string_view field, std::int64_t index, std::size_t count);
  bool IndexOrNone(std::string_view field, std::int64_t index, std::size_t count);
  bool Count(std::string_view field, std::size_t count, std::size_t min, std::size_t max);
  // Indices in ascending order, with none twice.
  bool IndexSet(std::string_view field, std::span<const int> indices, std::size_t count);
  // For a list in which each element names the next, or -1: every chain ends, and soon. The indices
  // have been checked.
  bool Chains(std::string_view field, std::span<const int> next);

  template <class E>
  bool Enum(std::string_view field, E value, E last) {
    return Index(field, static_cast<std::int64_t>(value), static_cast<std::size_t>(last) + 1);
  }
  // The elements are in ascending order of `key`, with none twice.
  template <class List, class Key = std::identity>
  bool Sorted(std::string_view field, const List& list, Key key = {}) {
    return That(std::ranges::adjacent_find(list, std::ranges::greater_equal(), key) == list.end(),
                field, "is out of order");
  }

  bool ok() const { return !fault_; }
  Status status() const { return fault_ ? Error{*fault_} : Status(); }

 private:
  std::string_view part_;
  std::optional<std::size_t> index_;
  std::optional<std::string> fault_;
};

}  // namespace playspace
