#include "harness/report/overview.h"

#include "harness/report/chunk.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

double Median(double a, double b, double c) {
  return std::max(std::min(a, b), std::min(std::max(a, b), c));
}

// From 0 for a tracked device to 1 for a lost one.
double LossOf(const DevicePose& device) {
  return !UsablePose(device) ? 1 : device.tracking == Tracking::kInferred ? 0.5 : 0;
}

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
  // A teleport or sitting down takes one tick, so the median of three leaves it out. It would
  // flatten the rest of the plot.
  auto& [older, newer] = path.last_speeds;
  speed = std::max(speed, Median(older, newer, moved * tick_rate_));
  older = std::exchange(newer, moved * tick_rate_);
  path.feet = figure.feet;
  path.last_tick = tick;
}

void Overview::AddInput(std::int64_t tick, const std::string& pawn, const Frame& input) {
  constexpr std::uint32_t kPresses = kPrimary | kSecondary | kStickClick | kMenu;
  std::vector<double> lanes;
  for (const Controller& hand : input.hands) {
    lanes.insert(lanes.end(), {Vec2(hand.stick_x, hand.stick_y).norm(), hand.grip, hand.trigger,
                               (hand.buttons & kPresses) != 0 ? 1.0 : 0.0, LossOf(hand.pose)});
  }
  lanes.push_back(LossOf(input.head));
  PawnPath& path = paths_[{false, pawn}];
  path.input.resize(lanes.size());
  for (std::size_t i = 0; i < lanes.size(); ++i) {
    path.input[i].resize((tick - path.first_tick) / stride_ + 1);
    path.input[i].back() = std::max(path.input[i].back(), std::min(lanes[i], 1.0));
  }
}

nlohmann::json Overview::ToJson(std::int64_t ticks) const {
  nlohmann::json paths = nlohmann::json::array();
  for (const auto& [key, path] : paths_) {
    std::vector<nlohmann::json> columns;
    for (const std::vector<double>& column : path.columns) {
      columns.push_back(nlohmann::json::parse(ColumnText(column, {1e-3})));
    }
    nlohmann::json input = nlohmann::json::array();
    for (std::vector<double> lane : path.input) {
      lane.resize(path.columns[0].size());
      input.push_back(nlohmann::json::parse(ColumnText(lane, {1e-2})));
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
                     {"input", input},
                     {"modes", modes}});
  }
  return paths;
}

}  // namespace playspace
