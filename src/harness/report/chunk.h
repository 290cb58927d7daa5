// A few seconds of a run, tick by tick: the shapes and the fields. It becomes one chunk of a page.
#pragma once

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "core/field_table.h"
#include "report/page.h"

namespace playspace {

// How finely a reel is written.
struct Grain {
  double unit = 0;
  int stride = 1;
};

// Every `stride`th value in units, each less the one before, as JSON.
std::string ColumnText(std::span<const double> values, const Grain& grain);
// The label, kind, colour and mesh.
nlohmann::json LookOf(const DebugShape& shape, Page& page);
std::array<double, 10> ValuesOf(const DebugShape& shape);

class Reel {
 public:
  static constexpr int kTicks = 256;

  void AddShapes(std::span<const DebugShape> shapes, bool ghost, Page& page);
  void AddFields(const Row& row, bool ghost);
  void EndTick() { ++ticks_; }

  int ticks() const { return ticks_; }
  std::string Text(const Grain& grain) const;

 private:
  // A value that is absent repeats the last one, which costs nothing.
  struct Track {
    void Put(int tick, std::span<const double> values);

    std::string heading;  // The start of its JSON object.
    std::vector<double> present;
    std::vector<std::vector<double>> columns;
    std::vector<std::string> texts;
  };
  struct Table {
    std::vector<Track> tracks;
    std::map<std::string, std::size_t> by_name;
    std::vector<std::string> last_names;
    std::vector<std::size_t> last_tracks;
  };
  // The last number tells shapes of one tick apart that are otherwise alike.
  using ShapeKey = std::tuple<bool, std::string, DebugShape::Kind, std::uint32_t, int, int>;

  std::string PresenceText(const Track& track, int stride) const;
  std::string TableText(const Table& table, const Grain& grain) const;
  int MeshNumber(const DebugShape& shape, Page& page);

  int ticks_ = 0;
  std::map<ShapeKey, Track> shapes_;
  std::map<std::shared_ptr<const Triangles>, int> meshes_;  // Only looked up, never walked.
  std::array<Table, 2> tables_;                             // The run's, and the ghost's.
};

}  // namespace playspace
