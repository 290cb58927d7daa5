#include "simulation/system/state_check.h"

#include <fmt/format.h>

namespace playspace {

void StateCheck::At(std::string_view list, std::size_t index) {
  part_ = list;
  index_ = index;
}

void StateCheck::At(std::string_view part) {
  part_ = part;
  index_.reset();
}

bool StateCheck::That(bool holds, std::string_view field, std::string_view fault) {
  if (holds || fault_) return ok();
  fault_ = fmt::format("{}{}{}{} {}", part_, index_ ? fmt::format("[{}]", *index_) : "",
                       part_.empty() || field.empty() ? "" : ".", field, fault);
  return false;
}

bool StateCheck::Passes(const Status& status) {
  return status ? ok() : That(false, "", "is not valid: " + status.error().message);
}

bool StateCheck::Range(std::string_view field, double value, double min, double max) {
  if (value >= min && value <= max) return ok();
  return That(false, field, fmt::format("is {}, and not from {} to {}", value, min, max));
}

bool StateCheck::Index(std::string_view field, std::int64_t index, std::size_t count) {
  if (index >= 0 && static_cast<std::uint64_t>(index) < count) return ok();
  return That(false, field, fmt::format("is {}, and there are only {}", index, count));
}

bool StateCheck::IndexOrNone(std::string_view field, std::int64_t index, std::size_t count) {
  return index == -1 ? ok() : Index(field, index, count);
}

bool StateCheck::Count(std::string_view field, std::size_t count, std::size_t min,
                       std::size_t max) {
  if (count >= min && count <= max) return ok();
  return That(false, field,
              fmt::format("has {} entries, and must have {} {}", count,
                          count < min ? "at least" : "at most", count < min ? min : max));
}

bool StateCheck::IndexSet(std::string_view field, std::span<const int> indices, std::size_t count) {
  for (const int index : indices) Index(field, index, count);
  return Sorted(field, indices);
}

bool StateCheck::Chains(std::string_view field, std::span<const int> next) {
  // Systems recurse along a chain, so a longer one could overflow the stack.
  constexpr int kLongestChain = 1000;
  for (int start = 0; start < std::ssize(next) && ok(); ++start) {
    int at = next[start];
    for (int links = 0; at >= 0 && links < kLongestChain; ++links) at = next[at];
    That(at < 0, field, "goes round in a circle, or through over 1,000 items");
  }
  return ok();
}

}  // namespace playspace
