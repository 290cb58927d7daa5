#include "simulation/story/day.h"

#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr double kHoursInDay = 24;
constexpr double kDawnHour = 6;

// The clock's hours at a tick, not wrapped at 24.
double HoursAt(const Story& story, std::int64_t tick) {
  const auto ticks = static_cast<double>(std::max<std::int64_t>(tick - story.state.day->since, 0));
  return story.state.day->hours +
         ticks * kHoursInDay / (story.config.day->length * story.tick_rate);
}

// The number of dawns and dusks since the first dawn: even by day, and odd by night.
std::int64_t HalfDaysAt(const Story& story, std::int64_t tick) {
  return static_cast<std::int64_t>(
      std::floor((HoursAt(story, tick) - kDawnHour) / (kHoursInDay / 2) + 1e-12));
}

}  // namespace

void PassTime(Story& story) {
  const std::int64_t half = HalfDaysAt(story, story.tick);
  if (half != HalfDaysAt(story, story.tick - 1))
    story.events.Add(half % 2 == 0 ? EventType::kDawn : EventType::kDusk);
}

Status Story::Check(const SetTimeOfDay& command) const {
  return config.day ? CheckRange("the hours", command.hours, 0, 24) : Error{"the scene has no day"};
}

Status Story::Apply(const SetTimeOfDay& command) {
  state.day = {command.hours, tick};
  return {};
}

std::optional<DayView> Story::QueryDay() const {
  if (!config.day) return std::nullopt;
  const double hours = std::fmod(HoursAt(*this, tick), kHoursInDay);
  const double since_dawn = 2 * kPi * (hours - kDawnHour) / kHoursInDay;
  const double latitude = Radians(config.day->latitude);
  return DayView{
      hours, {Cos(since_dawn), Sin(since_dawn) * Cos(latitude), Sin(since_dawn) * Sin(latitude)}};
}

}  // namespace playspace
