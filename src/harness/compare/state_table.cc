#include "harness/compare/state_table.h"

#include <fmt/format.h>

#include <algorithm>

namespace playspace {
namespace {

// In a state: a pawn's, an item's or a moved actor's, and a drone's. Then those in a trace.
constexpr auto kPointFields = std::to_array<std::string_view>(
    {"body.feet.x", "clear_head.x", "hands[0].position.x", "hands[1].position.x", "pose.position.x",
     "feet_x", "head_x", "left_x", "right_x"});

}  // namespace

int Layout::Find(std::string_view field) const {
  const auto found = std::find(names.begin(), names.end(), field);
  return found == names.end() ? -1 : static_cast<int>(found - names.begin());
}

std::string_view StatePart::name() const {
  return layout != nullptr && layout->name >= 0 ? cells[layout->name].text : "";
}

std::string StatePart::PathOf(std::string_view field) const {
  return fmt::format("{}{}{}", path, field.empty() || field[0] == '[' ? "" : ".", field);
}

int StateTable::PartAt(std::string_view path) {
  if (const auto known = by_path_.find(path); known != by_path_.end()) return known->second;
  parts_.push_back({std::string(path)});
  return by_path_[std::string(path)] = static_cast<int>(parts_.size()) - 1;
}

const Layout* StateTable::Keep(std::vector<std::string> names) {
  const auto [entry, is_new] = layouts_.try_emplace(names);
  Layout& layout = entry->second;
  if (!is_new) return &layout;
  layout.names = std::move(names);
  layout.name = layout.Find("name");
  const auto add_point = [&](std::string_view field) {
    const int x = layout.Find(field);
    if (x >= 0 && x + 2 < std::ssize(layout.names)) layout.points.push_back(x);
  };
  // The items keep a copy of each player's hands, which is no thing of its own.
  if (layout.Find("hands[0].position.x") >= 0 && layout.Find("body.feet.x") < 0) return &layout;
  for (const std::string_view field : kPointFields) add_point(field);
  if (layout.Find("facing.x") >= 0) add_point("position.x");
  return &layout;
}

std::string_view StateTable::Keep(std::string_view text) {
  const auto known = texts_.find(text);
  return known != texts_.end() ? *known : *texts_.emplace(text).first;
}

void StateTable::Set(int number, const Layout* layout, std::span<const Cell> cells) {
  StatePart& part = parts_[number];
  const std::string_view old_name = part.name();
  bool changed = std::exchange(part.layout, layout) != layout;
  if (changed) flat_names_.clear();
  part.cells.resize(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    Cell& cell = part.cells[i];
    if (cell.SameBits(cells[i])) continue;
    cell = cells[i];
    if (cell.is_text) cell.text = Keep(cell.text);
    changed = true;
  }
  if (part.name() != old_name) by_name_[{part.list(), part.name()}] = number;
  if (changed && !std::exchange(part.changed, true)) changed_.push_back(number);
}

void StateTable::SetAll(const Row& row) {
  if (!std::equal(row.names.begin(), row.names.end(), row_names_.begin(), row_names_.end())) {
    row_names_.assign(row.names.begin(), row.names.end());
    for (const auto& [number, layout] : std::exchange(row_parts_, {})) Set(number, nullptr, {});
    const auto path_at = [&](std::size_t i) {
      return std::string_view(row_names_[i]).substr(0, row_names_[i].find('.'));
    };
    for (std::size_t i = 0; i < row_names_.size();) {
      const std::string_view path = path_at(i);
      std::vector<std::string> names;
      for (; i < row_names_.size() && path_at(i) == path; ++i)
        names.push_back(row_names_[i].substr(std::min(path.size() + 1, row_names_[i].size())));
      row_parts_.emplace_back(PartAt(path), Keep(std::move(names)));
    }
  }
  std::span<const Cell> rest = row.cells;
  for (const auto& [number, layout] : row_parts_) {
    Set(number, layout, rest.first(layout->names.size()));
    rest = rest.subspan(layout->names.size());
  }
}

std::span<const int> StateTable::TakeChanged() {
  taken_.clear();
  std::swap(taken_, changed_);
  for (const int number : taken_) parts_[number].changed = false;
  return taken_;
}

const StatePart* StateTable::Find(std::string_view path) const {
  const auto found = by_path_.find(path);
  const StatePart* part = found != by_path_.end() ? &parts_[found->second] : nullptr;
  return part != nullptr && part->layout != nullptr ? part : nullptr;
}

// An edit to a scene may renumber its items, so a name counts for more than a path.
const StatePart* StateTable::PartnerOf(const StatePart& other) const {
  const StatePart* same_path = Find(other.path);
  if (same_path != nullptr && (same_path->name() == other.name() || same_path->layout->name < 0 ||
                               other.layout == nullptr || other.layout->name < 0))
    return same_path;
  const auto named = by_name_.find({other.list(), other.name()});
  if (other.name().empty() || named == by_name_.end()) return nullptr;
  return parts_[named->second].name() == other.name() ? &parts_[named->second] : nullptr;
}

Row StateTable::Flat() {
  const bool naming = flat_names_.empty();
  flat_cells_.clear();
  for (const StatePart& part : parts_) {
    flat_cells_.insert(flat_cells_.end(), part.cells.begin(), part.cells.end());
    if (!naming || part.layout == nullptr) continue;
    for (const std::string& field : part.layout->names) flat_names_.push_back(part.PathOf(field));
  }
  return {flat_names_, flat_cells_};
}

}  // namespace playspace
