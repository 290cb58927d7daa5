// A state machine is an enum and a table of the changes that it may make.
#pragma once

#include <algorithm>
#include <array>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace playspace {

template <class State>
struct Transition {
  State from;
  State to;
  std::string_view when;  // For the diagram in the docs, which a test checks against the table.
};

template <class Table, class State>
constexpr bool Allows(const Table& table, State from, State to) {
  return std::any_of(table.begin(), table.end(), [&](const Transition<State>& transition) {
    return transition.from == from && transition.to == to;
  });
}

// `names` is in the order of the enum.
template <class Enum, std::size_t kCount>
constexpr std::string_view NameIn(const std::array<const char*, kCount>& names, Enum value) {
  const auto index = static_cast<std::size_t>(value);
  return index < kCount ? names[index] : "unknown";
}

// Every change of state goes through this class. A change that is not in its machine's table is
// reported as a violation of invariant 7.
class TransitionCheck {
 public:
  void BeginTick() { violations_.clear(); }

  template <class Table, class State>
  void Change(const Table& table, std::string_view machine, State& state, State to) {
    const State from = std::exchange(state, to);
    if (Allows(table, from, to)) return;
    std::string& violation = violations_.emplace_back("invariant 7, ");
    violation.append(machine).append(": the table has no change");
    if constexpr (std::is_enum_v<State>) {
      violation.append(" from ").append(Name(from)).append(" to ").append(Name(to));
    }
  }

  const std::vector<std::string>& violations() const { return violations_; }

 private:
  std::vector<std::string> violations_;
};

}  // namespace playspace
