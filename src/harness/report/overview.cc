#include "report/overview.h"

#include "report/reel.h"

namespace playspace {
namespace {

// A longer move in one tick is a teleport, which would flatten the rest of the plot.
constexpr double kLongestTickMove = 1.5;

}  // namespace

void Overview::Add(std::int64_t tick, const Figure& figure, bool ghost) {
  const auto [entry, is_new] = courses_.try_emplace({ghost, figure.name}, Course{tick, tick});
  Course& course = entry->second;
  if (tick > course.last_tick + 1) course.modes.emplace_back(course.last_tick + 1, "");
  if (is_new || course.modes.back().second != Name(figure.mode)) {
    course.modes.emplace_back(tick, Name(figure.mode));
  }
  const std::array values = {figure.feet.x(), figure.feet.y(), figure.feet.z(),
                             figure.head.position.y(), 0.0};
  for (std::size_t i = 0; i < values.size(); ++i) {
    course.columns[i].resize((tick - course.first_tick) / stride_ + 1, values[i]);
  }
  // A walking body takes a step in a tick or two, which is no speed that anyone feels.
  const Vec3 move = is_new ? Vec3() : Vec3(figure.feet - course.feet);
  const double moved = (figure.mode == Mode::kWalking ? Flatten(move, figure.up) : move).norm();
  double& speed = course.columns[4].back();
  if (moved < kLongestTickMove) speed = std::max(speed, moved * tick_rate_);
  course.feet = figure.feet;
  course.last_tick = tick;
}

nlohmann::json Overview::ToJson(std::int64_t ticks) const {
  nlohmann::json paths = nlohmann::json::array();
  for (const auto& [key, course] : courses_) {
    std::vector<nlohmann::json> columns;
    for (const std::vector<double>& column : course.columns) {
      columns.push_back(nlohmann::json::parse(ColumnText(column, {1e-3})));
    }
    auto modes = course.modes;
    if (course.last_tick + 1 < ticks) modes.emplace_back(course.last_tick + 1, "");
    paths.push_back({{"pawn", key.second},
                     {"ghost", key.first},
                     {"firstTick", course.first_tick},
                     {"stride", stride_},
                     {"samples", course.columns[0].size()},
                     {"feet", nlohmann::json::array({columns[0], columns[1], columns[2]})},
                     {"head", columns[3]},
                     {"speed", columns[4]},
                     {"modes", modes}});
  }
  return paths;
}

}  // namespace playspace
