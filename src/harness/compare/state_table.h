// A world's state as named values, kept in parts such as "pawns[0]" and "items[7]", so that a tick
// costs only as much as it changes.
#pragma once

#include <deque>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "simulation/math/vector.h"
#include "simulation/reflect/field_table.h"

namespace playspace {

// The fields of a part. Parts of one shape share it.
struct Layout {
  // The index of a field, or -1.
  int Find(std::string_view field) const;

  std::vector<std::string> names;  // Without the part's path, such as "body.feet.x".
  std::vector<int> points{};       // The X of each position that a tolerance applies to.
  int name = -1;                   // The field that holds the part's own name.
};

struct StatePart {
  std::string_view list() const { return std::string_view(path).substr(0, path.find('[')); }
  std::string_view name() const;
  Vec3 VectorAt(int x) const { return {cells[x].number, cells[x + 1].number, cells[x + 2].number}; }
  // Such as "pawns[0].body.feet.x".
  std::string PathOf(std::string_view field) const;

  std::string path;
  const Layout* layout = nullptr;  // Null while the state has no such part.
  std::vector<Cell> cells{};
  bool changed = false;
};

class StateTable {
 public:
  StateTable() = default;
  StateTable(const StateTable&) = delete;
  StateTable& operator=(const StateTable&) = delete;

  // The number of the part with that path, which is made if it is new.
  int PartAt(std::string_view path);
  // These last as long as the table.
  const Layout* Keep(std::vector<std::string> names);
  std::string_view Keep(std::string_view text);

  // Does nothing if the part is like that already. The cells' texts need not last.
  void Set(int number, const Layout* layout, std::span<const Cell> cells);
  // Replaces everything with a row of whole paths.
  void SetAll(const Row& row);

  const std::deque<StatePart>& parts() const { return parts_; }
  // The parts that have changed since the last call. Valid until the next.
  std::span<const int> TakeChanged();
  // The same pawn, item or drone as a part of another table, or null.
  const StatePart* PartnerOf(const StatePart& other) const;
  // Every field under its whole path. Valid until the next change.
  Row Flat();

 private:
  const StatePart* Find(std::string_view path) const;

  std::deque<StatePart> parts_;
  std::map<std::string, int, std::less<>> by_path_;
  std::map<std::pair<std::string_view, std::string_view>, int> by_name_;  // May be stale.
  std::map<std::vector<std::string>, Layout> layouts_;
  std::set<std::string, std::less<>> texts_;
  std::vector<int> changed_;
  std::vector<int> taken_;

  // For SetAll: the last row's names, and the parts that they made.
  std::vector<std::string> row_names_;
  std::vector<std::pair<int, const Layout*>> row_parts_;
  // For Flat. The names are empty while they are out of date.
  std::vector<std::string> flat_names_;
  std::vector<Cell> flat_cells_;
};

}  // namespace playspace
