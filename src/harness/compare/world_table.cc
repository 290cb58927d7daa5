#include "harness/compare/world_table.h"

#include <fmt/format.h>

namespace playspace {
namespace {

bool DrawsGhost(std::string_view group, std::string_view field) {
  const auto any_of = [&](std::initializer_list<std::string_view> starts) {
    return std::any_of(starts.begin(), starts.end(), [&](std::string_view start) {
      return field == start || (start.ends_with('.') && field.starts_with(start));
    });
  };
  if (group == "items") return any_of({"name", "kind", "pose."});
  if (group == "drones") return any_of({"mode", "position.", "facing."});
  return group == "pawns" &&
         any_of({"name", "mode", "body.feet.", "body.height", "up.", "rig.root.", "head.local.",
                 "clear_head.", "hands[0].position.", "hands[1].position."});
}

}  // namespace

WorldTable::Group& WorldTable::NextGroup(std::string_view name) {
  if (next_group_ == groups_.size()) groups_.push_back({name});
  return groups_[next_group_++];
}

void WorldTable::Resize(Group& group, std::size_t size) {
  while (group.parts.size() < size)
    group.parts.push_back(table_.PartAt(fmt::format("{}[{}]", group.name, group.parts.size())));
  for (std::size_t i = size; i < group.size; ++i) table_.Set(group.parts[i], nullptr, {});
  group.size = size;
}

WorldTable::KeptFields WorldTable::Choose(std::string_view group, bool named) {
  KeptFields kept;
  std::vector<std::string> names;
  for (std::size_t i = 0; i < fields_.names().size(); ++i) {
    if (ghost_only_ && !DrawsGhost(group, fields_.names()[i])) continue;
    kept.indices.push_back(i);
    names.push_back(fields_.names()[i]);
  }
  if (named) names.emplace_back("name");
  if (!names.empty()) kept.layout = table_.Keep(std::move(names));
  return kept;
}

template <class T>
void WorldTable::Fill(Group& group, int part, const T& value, std::string_view own_name) {
  fields_.FillCells(value);
  auto kept = group.by_shape.find(fields_.shape());
  if (kept == group.by_shape.end()) {
    fields_.FillNames(value);
    kept = group.by_shape.emplace(fields_.shape(), Choose(group.name, !own_name.empty())).first;
  }
  cells_.clear();
  for (const std::size_t index : kept->second.indices) cells_.push_back(fields_.cells()[index]);
  if (!own_name.empty()) cells_.push_back({.text = own_name, .is_text = true});
  table_.Set(part, kept->second.layout, cells_);
}

template <class T>
void WorldTable::operator()(std::string_view name, const T& value) {
  Group& group = NextGroup(name);
  if constexpr (kIsA<T, std::vector>) {
    Resize(group, value.size());
    for (std::size_t i = 0; i < value.size(); ++i) {
      // A drone's name is in the scene alone.
      const bool is_drone = std::same_as<typename T::value_type, DroneState>;
      Fill(
          group, group.parts[i], value[i],
          is_drone ? std::string_view(std::get<AgentConfig>(config_->systems).drones[i].name) : "");
    }
  } else {
    if (group.parts.empty()) group.parts.push_back(table_.PartAt(name));
    Fill(group, group.parts[0], value);
  }
}

template <class T>
void WorldTable::Watched(std::string_view name, const WatchedList<T>& list) {
  Group& group = NextGroup(name);
  Resize(group, list.size());
  const std::span<const std::uint64_t> hashes = list.hashes().first(list.size());
  if (std::ranges::equal(hashes, group.hashes)) return;
  const std::size_t known = group.hashes.size();
  group.hashes.resize(hashes.size());
  for (std::size_t i = 0; i < hashes.size(); ++i) {
    if (std::exchange(group.hashes[i], hashes[i]) != hashes[i] || i >= known)
      Fill(group, group.parts[i], list[i]);
  }
}

StateTable& WorldTable::Update(const Simulation& simulation) {
  config_ = &simulation.config();
  next_group_ = 0;
  Fields(simulation.state(), *this);
  return table_;
}

}  // namespace playspace
