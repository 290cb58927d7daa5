#include "harness/cases/comfort.h"

#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr auto kInvoluntaryCauses = std::to_array(
    {Cause::kPushBack, Cause::kCrouch, Cause::kStepSmoothing, Cause::kTilt, Cause::kOverlap});
static_assert(kInvoluntaryCauses.size() + 1 == kComfortCauses.size());

constexpr double kEpisodeGap = 0.25;
constexpr std::size_t kWorstMoments = 3;

// A turn is ranked by how far it moves what is a metre away.
double Severity(double metres, double degrees) { return metres + Radians(degrees); }

void Accumulate(PeakAndTotal& metric, double change, double dt) {
  metric.peak = std::max(metric.peak, change / dt);
  metric.total += change;
}

}  // namespace

void ComfortAudit::Meter::Add(const Vec3& move, const Vec3& turn, const World& world, double dt) {
  const bool moving = move.norm() + turn.norm() > kSlop / 10;
  if (!moving && episode_peak == 0) return;
  const Vec3 now = move / dt;
  const double degrees = Degrees(turn.norm());
  Accumulate(comfort.translation, move.norm(), dt);
  Accumulate(comfort.acceleration, (now - velocity).norm(), dt);
  Accumulate(comfort.rotation, degrees, dt);
  velocity = now;

  episode.metres += move.norm();
  episode.degrees += degrees;
  if (const double severity = Severity(move.norm(), degrees); severity > episode_peak) {
    episode_peak = severity;
    episode.tick = world.tick();
  }
  quiet_time = moving ? 0 : quiet_time + dt;
  if (quiet_time > kEpisodeGap) EndEpisode();
}

void ComfortAudit::Meter::EndEpisode() {
  if (std::exchange(episode_peak, 0) == 0) return;
  std::vector<ComfortMoment>& worst = comfort.worst;
  const auto milder = std::find_if(worst.begin(), worst.end(), [&](const ComfortMoment& other) {
    return Severity(other.metres, other.degrees) < Severity(episode.metres, episode.degrees);
  });
  worst.insert(milder, std::exchange(episode, {}));
  worst.resize(std::min(worst.size(), kWorstMoments));
}

void ComfortAudit::AfterTick(World& world) {
  const Simulation& simulation = Internals::Of(world);
  const double dt = simulation.pawns().tuning().dt;
  for (const PlayerState& player : simulation.state().players) {
    const Journal& journal = simulation.pawns().journal(simulation.pawns().IndexOf(player.id));
    auto& meters = players_[player.id];
    RigMove all;
    for (std::size_t i = 0; i < kInvoluntaryCauses.size(); ++i) {
      // Moves in the tick of a teleport are hidden by the jump, so they do not count as motion.
      const RigMove move =
          journal.Has(Cause::kPlacement) ? RigMove{} : journal.Of(kInvoluntaryCauses[i]);
      meters[i + 1].Add(move.head, move.rotation, world, dt);
      all.head += move.head;
      all.rotation += move.rotation;
    }
    meters[0].Add(all.head, all.rotation, world, dt);
  }
}

std::vector<Comfort> ComfortAudit::Finish() const {
  std::vector<Comfort> all;
  for (const auto& [player, meters] : players_) {
    for (std::size_t i = 0; i < meters.size(); ++i) {
      Meter meter = meters[i];
      meter.EndEpisode();
      meter.comfort.player = player;
      meter.comfort.cause = kComfortCauses[i];
      if (!meter.comfort.worst.empty()) all.push_back(meter.comfort);
    }
  }
  return all;
}

}  // namespace playspace
