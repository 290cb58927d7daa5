#include "harness/report/chunk.h"

#include <fmt/format.h>

#include <charconv>
#include <cmath>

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

std::string ColumnText(std::span<const double> values, const Resolution& resolution) {
  constexpr double kLargest = 4e15;  // JavaScript holds integers exactly up to twice this.
  std::string text = "[";
  std::size_t needed = 1;
  std::int64_t last = 0;
  for (std::size_t i = 0; i < values.size(); i += resolution.stride) {
    const double units = std::isnan(values[i]) ? 0 : std::floor(values[i] / resolution.unit + 0.5);
    const auto whole = static_cast<std::int64_t>(std::clamp(units, -kLargest, kLargest));
    std::array<char, 24> digits{};
    if (i > 0) text += ',';
    text.append(digits.data(), std::to_chars(digits.data(), &digits.back(), whole - last).ptr);
    if (std::exchange(last, whole) != whole) needed = text.size();
  }
  text.resize(needed);
  return text + "]";
}

nlohmann::json AppearanceOf(const DebugShape& shape, Page& page) {
  constexpr auto kKinds = std::to_array({"sphere", "box", "capsule", "cylinder", "line", "mesh"});
  nlohmann::json appearance = {{"label", shape.label},
                               {"kind", kKinds.at(static_cast<std::size_t>(shape.kind))},
                               {"color", shape.color}};
  if (shape.mesh) appearance["mesh"] = page.AddMesh(*shape.mesh);
  return appearance;
}

std::array<double, 10> ValuesOf(const DebugShape& shape) {
  const auto& [p, q] = shape.pose;
  return {p.x, p.y, p.z, q.x, q.y, q.z, q.w, shape.size.x, shape.size.y, shape.size.z};
}

void ReportChunk::Series::Put(int tick, std::span<const double> values) {
  present.resize(tick);
  present.push_back(1);
  columns.resize(values.size());
  for (std::size_t i = 0; i < values.size(); ++i) {
    columns[i].resize(tick, columns[i].empty() ? values[i] : double{columns[i].back()});
    columns[i].push_back(values[i]);
  }
}

int ReportChunk::MeshNumber(const DebugShape& shape, Page& page) {
  if (!shape.mesh) return -1;
  const auto [entry, is_new] = meshes_.try_emplace(shape.mesh);
  if (is_new) entry->second = page.AddMesh(*shape.mesh);
  return entry->second;
}

void ReportChunk::AddShapes(std::span<const DebugShape> shapes, bool ghost, Page& page) {
  for (const DebugShape& shape : shapes) {
    ShapeKey key{ghost, shape.label, shape.kind, shape.color, MeshNumber(shape, page), 0};
    while (std::ssize(shapes_[key].present) > ticks_) ++std::get<5>(key);
    Series& series = shapes_[key];
    if (series.json_start.empty()) {
      nlohmann::json appearance = AppearanceOf(shape, page);
      appearance["ghost"] = ghost;
      series.json_start = Unclosed(appearance);
    }
    series.Put(ticks_, ValuesOf(shape));
  }
}

void ReportChunk::AddFields(const Row& row, TableName table_name) {
  Table& table = tables_.at(table_name);
  if (!std::equal(row.names.begin(), row.names.end(), table.last_names.begin(),
                  table.last_names.end())) {
    table.last_names.assign(row.names.begin(), row.names.end());
    table.last_series.clear();
    for (const std::string& name : row.names) {
      const auto [entry, is_new] = table.by_name.try_emplace(name, table.series.size());
      if (is_new) table.series.push_back({Unclosed({{"name", name}})});
      table.last_series.push_back(entry->second);
    }
  }
  for (std::size_t i = 0; i < row.cells.size(); ++i) {
    Series& series = table.series[table.last_series[i]];
    double value = row.cells[i].number;
    if (row.cells[i].is_text) {
      const auto text = std::find(series.texts.begin(), series.texts.end(), row.cells[i].text);
      value = static_cast<double>(text - series.texts.begin());
      if (text == series.texts.end()) series.texts.emplace_back(row.cells[i].text);
    }
    series.Put(ticks_, {&value, 1});
  }
}

std::string ReportChunk::PresenceText(const Series& series, int stride) const {
  std::vector<double> present = series.present;
  present.resize(ticks_);
  return fmt::format(R"({},"present":{})", series.json_start, ColumnText(present, {1, stride}));
}

std::string ReportChunk::TableText(const Table& table, const Resolution& resolution) const {
  std::string list;
  for (const Series& series : table.series) {
    const bool text = !series.texts.empty();
    AppendItem(list, fmt::format(R"({},"values":{}{}}})", PresenceText(series, resolution.stride),
                                 ColumnText(series.columns[0],
                                            {text ? 1 : resolution.unit, resolution.stride}),
                                 text ? ",\"texts\":" + JsonText(series.texts) : ""));
  }
  return list;
}

std::string ReportChunk::Text(const Resolution& resolution) const {
  std::string shapes;
  for (const auto& [key, series] : shapes_) {
    std::string columns;
    for (const std::vector<double>& column : series.columns) {
      AppendItem(columns, ColumnText(column, resolution));
    }
    AppendItem(shapes, fmt::format(R"({},"values":[{}]}})", PresenceText(series, resolution.stride),
                                   columns));
  }
  return fmt::format(
      R"({{"stride":{},"samples":{},"unit":{},"shapes":[{}],"fields":[{}],"ghostFields":[{}],)"
      R"("labels":[{}],"players":[{}]}})",
      resolution.stride, (ticks_ - 1) / resolution.stride + 1, resolution.unit, shapes,
      TableText(tables_[kFields], resolution), TableText(tables_[kGhostFields], resolution),
      TableText(tables_[kLabels], resolution), TableText(tables_[kPlayers], resolution));
}

}  // namespace playspace
