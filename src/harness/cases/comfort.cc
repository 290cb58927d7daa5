#include "replay/comfort.h"

#include "world/internals.h"

namespace playspace {
namespace {

constexpr auto kUnasked = std::to_array(
    {Cause::kPushBack, Cause::kCrouch, Cause::kStepSmoothing, Cause::kTilt, Cause::kOverlap});
static_assert(kUnasked.size() + 1 == kComfortCauses.size());

constexpr double kEpisodeGap = 0.25;
constexpr std::size_t kWorstMoments = 3;

// A turn is ranked by how far it moves what is a metre away.
double Severity(double metres, double degrees) { return metres + Radians(degrees); }

void Accumulate(PeakAndTotal& figure, double change, double dt) {
  figure.peak = std::max(figure.peak, change / dt);
  figure.total += change;
}

}  // namespace

void ComfortAudit::Meter::Add(const Vec3& move, const Vec3& turn, const World& world, double dt) {
  const bool moving = move.norm() + turn.norm() > kSlop / 10;
  if (!moving && episode_peak == 0) return;
  const Vec3 now = move / dt;
  const double degrees = Degrees(turn.norm());
  Accumulate(figures.translation, move.norm(), dt);
  Accumulate(figures.acceleration, (now - velocity).norm(), dt);
  Accumulate(figures.rotation, degrees, dt);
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
  std::vector<ComfortMoment>& worst = figures.worst;
  const auto milder = std::find_if(worst.begin(), worst.end(), [&](const ComfortMoment& other) {
    return Severity(other.metres, other.degrees) < Severity(episode.metres, episode.degrees);
  });
  worst.insert(milder, std::exchange(episode, {}));
  worst.resize(std::min(worst.size(), kWorstMoments));
}

void ComfortAudit::AfterTick(World& world) {
  const Simulation& simulation = Internals::Of(world);
  const double dt = simulation.tuning().dt;
  for (const PlayerState& player : simulation.state().players) {
    const Journal& journal = simulation.journal(simulation.PawnIndexOf(player.id));
    auto& meters = players_[player.id];
    RigMove all;
    for (std::size_t i = 0; i < kUnasked.size(); ++i) {
      // What happens in the tick of a teleport is a part of that cut, and is not seen as motion.
      const RigMove move = journal.Has(Cause::kPlacement) ? RigMove{} : journal.Of(kUnasked[i]);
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
      meter.figures.player = player;
      meter.figures.cause = kComfortCauses[i];
      if (!meter.figures.worst.empty()) all.push_back(meter.figures);
    }
  }
  return all;
}

}  // namespace playspace
