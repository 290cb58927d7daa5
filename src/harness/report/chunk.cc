#include "report/reel.h"

#include <charconv>
#include <cmath>

#include "core/concat.h"

namespace playspace {
namespace {

std::string Unclosed(const nlohmann::json& object) {
  std::string text = JsonText(object);
  text.pop_back();
  return text;
}

void AppendItem(std::string& list, const std::string& item) {
  list += (list.empty() ? "" : ",") + item;
}

}  // namespace

std::string ColumnText(std::span<const double> values, const Grain& grain) {
  constexpr double kLargest = 4e15;  // A browser's numbers are whole up to twice this.
  std::string text = "[";
  std::size_t needed = 1;
  std::int64_t last = 0;
  for (std::size_t i = 0; i < values.size(); i += grain.stride) {
    const double units = std::isnan(values[i]) ? 0 : std::floor(values[i] / grain.unit + 0.5);
    const auto whole = static_cast<std::int64_t>(std::clamp(units, -kLargest, kLargest));
    std::array<char, 24> digits{};
    if (i > 0) text += ',';
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), whole - last).ptr);
    if (std::exchange(last, whole) != whole) needed = text.size();
  }
  text.resize(needed);
  return text + "]";
}

nlohmann::json LookOf(const DebugShape& shape, Page& page) {
  constexpr auto kKinds = std::to_array({"sphere", "box", "capsule", "cylinder", "line", "mesh"});
  nlohmann::json look = {{"label", shape.label},
                         {"kind", kKinds.at(static_cast<std::size_t>(shape.kind))},
                         {"color", shape.color}};
  if (shape.mesh) look["mesh"] = page.AddMesh(*shape.mesh);
  return look;
}

std::array<double, 10> ValuesOf(const DebugShape& shape) {
  const auto& [p, q] = shape.pose;
  return {p.x, p.y, p.z, q.x, q.y, q.z, q.w, shape.size.x, shape.size.y, shape.size.z};
}

void Reel::Track::Put(int tick, std::span<const double> values) {
  present.resize(tick);
  present.push_back(1);
  columns.resize(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    columns[i].resize(tick, columns[i].empty() ? values[i] : double{columns[i].back()});
    columns[i].push_back(values[i]);
  }
}

int Reel::MeshNumber(const DebugShape& shape, Page& page) {
  if (!shape.mesh) return -1;
  const auto [entry, is_new] = meshes_.try_emplace(shape.mesh);
  if (is_new) entry->second = page.AddMesh(*shape.mesh);
  return entry->second;
}

void Reel::AddShapes(std::span<const DebugShape> shapes, bool ghost, Page& page) {
  for (const DebugShape& shape : shapes) {
    ShapeKey key{ghost, shape.label, shape.kind, shape.color, MeshNumber(shape, page), 0};
    while (std::ssize(shapes_[key].present) > ticks_) ++std::get<5>(key);
    Track& track = shapes_[key];
    if (track.heading.empty()) {
      nlohmann::json look = LookOf(shape, page);
      look["ghost"] = ghost;
      track.heading = Unclosed(look);
    }
    track.Put(ticks_, ValuesOf(shape));
  }
}

void Reel::AddFields(const Row& row, bool ghost) {
  Table& table = tables_[ghost ? 1 : 0];
  if (!std::equal(row.names.begin(), row.names.end(), table.last_names.begin(),
                  table.last_names.end())) {
    table.last_names.assign(row.names.begin(), row.names.end());
    table.last_tracks.clear();
    for (const std::string& name : row.names) {
      const auto [entry, is_new] = table.by_name.try_emplace(name, table.tracks.size());
      if (is_new) table.tracks.push_back({Unclosed({{"name", name}})});
      table.last_tracks.push_back(entry->second);
    }
  }
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    Track& track = table.tracks[table.last_tracks[i]];
    double value = row.cells[i].number;
    if (row.cells[i].is_text) {
      const auto text = std::find(track.texts.begin(), track.texts.end(), row.cells[i].text);
      value = static_cast<double>(text - track.texts.begin());
      if (text == track.texts.end()) track.texts.emplace_back(row.cells[i].text);
    }
    track.Put(ticks_, {&value, 1});
  }
}

std::string Reel::PresenceText(const Track& track, int stride) const {
  std::vector<double> present = track.present;
  present.resize(ticks_);
  return Concat(track.heading, ",\"present\":", ColumnText(present, {1, stride}));
}

std::string Reel::TableText(const Table& table, const Grain& grain) const {
  std::string list;
  for (const Track& track : table.tracks) {
    const bool text = !track.texts.empty();
    AppendItem(list, Concat(PresenceText(track, grain.stride), ",\"values\":",
                            ColumnText(track.columns[0], {text ? 1 : grain.unit, grain.stride}),
                            text ? ",\"texts\":" + JsonText(track.texts) : "", "}"));
  }
  return list;
}

std::string Reel::Text(const Grain& grain) const {
  std::string shapes;
  for (const auto& [key, track] : shapes_) {
    std::string columns;
    for (const std::vector<double>& column : track.columns) {
      AppendItem(columns, ColumnText(column, grain));
    }
    AppendItem(shapes, Concat(PresenceText(track, grain.stride), ",\"values\":[", columns, "]}"));
  }
  return Concat("{\"stride\":", grain.stride, ",\"samples\":", (ticks_ - 1) / grain.stride + 1,
                ",\"unit\":", grain.unit, ",\"shapes\":[", shapes, "],\"fields\":[",
                TableText(tables_[0], grain), "],\"ghostFields\":[", TableText(tables_[1], grain),
                "]}");
}

}  // namespace playspace
