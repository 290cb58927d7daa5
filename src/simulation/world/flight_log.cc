#include "world/flight_log.h"

#include "core/timeline.h"

namespace playspace {
namespace {

constexpr double kLongestFlight = 3600;
// A snapshot is taken this often, and this much is copied when a flight is taken.
constexpr int kFlightLegSeconds = 5;
constexpr std::size_t kMostInputsInLeg = 1U << 14U;
constexpr std::size_t kMostFlightInputs = 1U << 20U;

}  // namespace

void FlightLog::Keep(double seconds, const World& world) {
  kept_ticks_ = seconds > 0 ? TicksIn(std::min(seconds, kLongestFlight), scene_.tick_rate()) : 0;
  Restart(world);
}

void FlightLog::Restart(const World& world) {
  closed_.clear();
  open_.reset();
  if (kept_ticks_ > 0) open_ = {world.TakeSnapshot(), world.tick()};
}

void FlightLog::Append(const World& world, Input input) {
  const std::size_t count = open_->inputs.size();
  if (world.tick() - open_->tick >= kFlightLegSeconds * scene_.tick_rate() ||
      count == kMostInputsInLeg) {
    closed_.push_back(std::make_shared<const FlightLeg>(*std::move(open_)));
    open_ = {world.TakeSnapshot(), world.tick()};
    open_->inputs.reserve(count + count / 4);

    std::size_t inputs = 0;
    for (const auto& leg : closed_) inputs += leg->inputs.size();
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
  if (open_) flight.legs.push_back(std::make_shared<const FlightLeg>(*open_));
  return flight;
}

}  // namespace playspace
