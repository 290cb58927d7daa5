// Names for the indices in a state: for an element of a list, such as "sentries[1]", and for a
// field whose value is an index, such as "items[4].kind".
#pragma once

#include "simulation/reflect/field_table.h"
#include "simulation/world/simulation.h"

namespace playspace {

class FieldLabels {
 public:
  // A row of texts under the paths that they name. It is valid until the next call or tick.
  Row Read(const Simulation& simulation, const FieldTable& state);

  // The number is the field's value or the element's index. `owner` is the first index in the path,
  // and `inner` the second.
  struct Index {
    int number = 0;
    int owner = 0;
    int inner = 0;
    std::uint32_t generation = 0;  // Of an actor.
  };
  using Namer = std::string_view (*)(const Simulation&, const Index&);

 private:
  struct Label {
    Namer namer;
    Index index;
    std::optional<std::size_t> cell;  // Empty for an element.
  };

  void Plan(std::span<const std::string> fields);

  std::vector<std::string> paths_;
  std::vector<Label> labels_;
  std::vector<Cell> cells_;
};

}  // namespace playspace
