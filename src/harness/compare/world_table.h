// Keeps a StateTable in step with a running world.
#pragma once

#include "harness/compare/state_table.h"
#include "simulation/world/simulation.h"

namespace playspace {

class WorldTable {
 public:
  // With `ghost_only`, it has only the fields that draw pawns, items and drones.
  explicit WorldTable(bool ghost_only = false) : ghost_only_(ghost_only) {}

  // The world's hash must have been taken since its last change.
  StateTable& Update(const Simulation& simulation);
  StateTable& table() { return table_; }

  // For Fields.
  template <class T>
  void operator()(std::string_view name, const T& value);
  template <class T>
  void Watched(std::string_view name, const WatchedList<T>& list);

 private:
  struct KeptFields {
    const Layout* layout = nullptr;
    std::vector<std::size_t> indices;  // Among all the part's fields.
  };
  // A field of the state: one part, or a part for each element.
  struct Group {
    std::string_view name;
    std::vector<int> parts{};
    std::size_t size = 0;
    std::vector<std::uint64_t> hashes{};
    std::map<std::vector<std::size_t>, KeptFields> by_shape{};
  };

  Group& NextGroup(std::string_view name);
  void Resize(Group& group, std::size_t size);
  template <class T>
  void Fill(Group& group, int part, const T& value, std::string_view own_name = "");
  KeptFields Choose(std::string_view group, bool named);

  bool ghost_only_;
  StateTable table_;
  std::deque<Group> groups_;
  const Config* config_ = nullptr;
  std::size_t next_group_ = 0;
  FieldTable fields_;
  std::vector<Cell> cells_;
};

}  // namespace playspace
