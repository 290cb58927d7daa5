// A state machine is an enum and a table of the changes that it may make.
#pragma once

#include <algorithm>
#include <string_view>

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

}  // namespace playspace
