// A few seconds of a track, tick by tick: the shapes and the fields. It becomes one blob of the
// page.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "harness/report/page.h"
#include "simulation/reflect/field_table.h"

namespace playspace {

// How finely a chunk is written: values are rounded to `unit`, and every `stride`th tick is kept.
struct Resolution {
  double unit = 0;
  int stride = 1;
};

// Returns a delta-encoded JSON array of every `stride`th value, in multiples of `unit`.
std::string ColumnText(std::span<const double> values, const Resolution& resolution);
// The label, kind, colour and mesh.
nlohmann::json AppearanceOf(const DebugShape& shape, Page& page);
std::array<double, 10> ValuesOf(const DebugShape& shape);

class ReportChunk {
 public:
  static constexpr int kTicks = 256;

  // The tables of named values. tools/report/src/format.ts describes them.
  enum TableName : std::uint8_t { kFields, kGhostFields, kLabels, kPlayers };

  void AddShapes(std::span<const DebugShape> shapes, bool ghost, Page& page);
  void AddFields(const Row& row, TableName name);
  void EndTick() { ++ticks_; }

  int ticks() const { return ticks_; }
  std::string Text(const Resolution& resolution) const;

 private:
  // One shape or field over the chunk's ticks. An absent value repeats the last, which compresses
  // away.
  struct Series {
    void Put(int tick, std::span<const double> values);

    std::string json_start;  // Its JSON object, still unclosed.
    std::vector<double> present;
    std::vector<std::vector<double>> columns;
    std::vector<std::string> texts;
  };
  struct Table {
    std::vector<Series> series;
    std::map<std::string, std::size_t> by_name;
    std::vector<std::string> last_names;
    std::vector<std::size_t> last_series;
  };
  // Ghost, label, kind, colour, mesh, and a counter that tells otherwise equal shapes of one tick
  // apart.
  using ShapeKey = std::tuple<bool, std::string, DebugShape::Kind, std::uint32_t, int, int>;

  std::string PresenceText(const Series& series, int stride) const;
  std::string TableText(const Table& table, const Resolution& resolution) const;
  int MeshNumber(const DebugShape& shape, Page& page);

  int ticks_ = 0;
  std::map<ShapeKey, Series> shapes_;
  std::map<std::shared_ptr<const Triangles>, int> meshes_;  // Never iterated: its order varies.
  std::array<Table, kPlayers + 1> tables_;
};

}  // namespace playspace
