#include "simulation/world/flight_log.h"

#include "simulation/input/timeline.h"
#include "simulation/level/built_shape.h"

namespace playspace {
namespace {

constexpr double kLongestFlight = 3600;
// The length of a segment. Each begins with a snapshot, and Take copies at most one segment.
constexpr int kFlightSegmentSeconds = 5;
constexpr std::size_t kMaxSegmentInputs = 1U << 14U;
constexpr std::size_t kMostFlightInputs = 1U << 20U;

}  // namespace

Input FlightSegment::WholeInput(std::size_t index) const {
  const auto prepared = shapes.find(index);
  if (prepared == shapes.end()) return inputs[index];
  const auto& command = std::get<AddActor>(std::get<Command>(inputs[index]));
  return Command(WithShape(command, prepared->second.shape()));
}

void FlightLog::SetDuration(double seconds, const World& world) {
  kept_ticks_ = seconds > 0 ? TicksIn(std::min(seconds, kLongestFlight), scene_.tick_rate()) : 0;
  Restart(world);
}

void FlightLog::Restart(const World& world) {
  closed_.clear();
  open_.reset();
  if (kept_ticks_ > 0) open_ = {world.TakeSnapshot(), world.tick()};
}

void FlightLog::TakeBack(std::size_t count, const World& world) {
  if (!open_) return;
  while (count > open_->inputs.size()) {
    if (closed_.empty()) return Restart(world);
    count -= open_->inputs.size();
    open_ = *closed_.back();
    closed_.pop_back();
  }
  open_->inputs.resize(open_->inputs.size() - count);
  open_->shapes.erase(open_->shapes.lower_bound(open_->inputs.size()), open_->shapes.end());
}

void FlightLog::Note(const World& world, const AddActor& command, const PreparedShape& shape) {
  if (!open_) return;
  Append(world, Command(command));
  open_->shapes.emplace(open_->inputs.size() - 1, shape);
}

void FlightLog::Append(const World& world, Input input) {
  const std::size_t count = open_->inputs.size();
  if (world.tick() - open_->tick >= kFlightSegmentSeconds * scene_.tick_rate() ||
      count == kMaxSegmentInputs) {
    closed_.push_back(std::make_shared<const FlightSegment>(*std::move(open_)));
    open_ = {world.TakeSnapshot(), world.tick()};
    open_->inputs.reserve(count + count / 4);

    std::size_t inputs = 0;
    for (const auto& segment : closed_) inputs += segment->inputs.size();
    while (closed_.size() > 1 &&
           (closed_[1]->tick <= world.tick() - kept_ticks_ || inputs > kMostFlightInputs)) {
      inputs -= closed_.front()->inputs.size();
      closed_.pop_front();
    }
  }
  open_->inputs.push_back(std::move(input));
}

FlightData FlightLog::Take(const World& world) const {
  FlightData flight{scene_, {closed_.begin(), closed_.end()}, world.tick() - kept_ticks_};
  if (open_) flight.segments.push_back(std::make_shared<const FlightSegment>(*open_));
  return flight;
}

}  // namespace playspace
