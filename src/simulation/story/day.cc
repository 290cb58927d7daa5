#include "story/day.h"

namespace playspace {
namespace {

constexpr double kHoursInDay = 24;
constexpr double kDawnHour = 6;

// It goes on past 24.
double HoursAt(const Story& story, std::int64_t tick) {
  const auto ticks = static_cast<double>(std::max<std::int64_t>(tick - story.state.day->since, 0));
  return story.state.day->hours +
         ticks * kHoursInDay / (story.config.day->length * story.tick_rate);
}

// Even by day, and odd by night.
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

Status Apply(Story& story, const SetTimeOfDay& command) {
  story.state.day = {command.hours, story.tick};
  return {};
}

DayView DayViewOf(const Story& story) {
  const double hours = std::fmod(HoursAt(story, story.tick), kHoursInDay);
  const double since_dawn = 2 * kPi * (hours - kDawnHour) / kHoursInDay;
  const double latitude = Radians(story.config.day->latitude);
  return {hours,
          {Cos(since_dawn), Sin(since_dawn) * Cos(latitude), Sin(since_dawn) * Sin(latitude)}};
}

}  // namespace playspace
