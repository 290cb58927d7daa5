#include "harness/report/overview.h"

#include "harness/report/chunk.h"

namespace playspace {
namespace {

// A longer move in one tick is a teleport, which would flatten the rest of the plot.
constexpr double kLongestTickMove = 1.5;

}  // namespace

void Overview::Add(std::int64_t tick, const PawnShape& figure, bool ghost) {
  const auto [entry, is_new] = paths_.try_emplace({ghost, figure.name}, PawnPath{tick, tick});
  PawnPath& path = entry->second;
  if (tick > path.last_tick + 1) path.modes.emplace_back(path.last_tick + 1, "");
  if (is_new || path.modes.back().second != Name(figure.mode)) {
    path.modes.emplace_back(tick, Name(figure.mode));
  }
  const std::array values = {figure.feet.x(), figure.feet.y(), figure.feet.z(),
                             figure.head.position.y(), 0.0};
  for (std::size_t i = 0; i < values.size(); ++i) {
    path.columns[i].resize((tick - path.first_tick) / stride_ + 1, values[i]);
  }
  // Vertical motion is ignored while walking: the body climbs a step in a tick or two, which the
  // player does not feel as speed.
  const Vec3 move = is_new ? Vec3() : Vec3(figure.feet - path.feet);
  const double moved = (figure.mode == Mode::kWalking ? Flatten(move, figure.up) : move).norm();
  double& speed = path.columns[4].back();
  if (moved < kLongestTickMove) speed = std::max(speed, moved * tick_rate_);
  path.feet = figure.feet;
  path.last_tick = tick;
}

nlohmann::json Overview::ToJson(std::int64_t ticks) const {
  nlohmann::json paths = nlohmann::json::array();
  for (const auto& [key, path] : paths_) {
    std::vector<nlohmann::json> columns;
    for (const std::vector<double>& column : path.columns) {
      columns.push_back(nlohmann::json::parse(ColumnText(column, {1e-3})));
    }
    auto modes = path.modes;
    if (path.last_tick + 1 < ticks) modes.emplace_back(path.last_tick + 1, "");
    paths.push_back({{"pawn", key.second},
                     {"ghost", key.first},
                     {"firstTick", path.first_tick},
                     {"stride", stride_},
                     {"samples", path.columns[0].size()},
                     {"feet", nlohmann::json::array({columns[0], columns[1], columns[2]})},
                     {"head", columns[3]},
                     {"speed", columns[4]},
                     {"modes", modes}});
  }
  return paths;
}

}  // namespace playspace
