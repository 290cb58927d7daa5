#include "simulation/agents/sentry.h"

#include "simulation/agents/target.h"
#include "simulation/input/timeline.h"

namespace playspace {
namespace {

// The sweep's heading is computed from the tick count, so that no error accumulates.
double SweptHeading(const SentryConfig& config, const SentryState& state, double ticks,
                    int tick_rate) {
  const double turns = std::fmod(ticks / (config.sweep_duration * tick_rate), 1.0);
  return state.heading + (config.clockwise ? -2 : 2) * kPi * turns;
}

// The vector from the eye to the point of the sweep circle at that heading, in the world.
Vec3 ArmAt(const Eye& eye, double heading) {
  return eye.base.rotation *
         (Yaw(heading) * Vec3(0, -eye.sentry.eye_height, -eye.sentry.sweep_radius));
}

Pose BaseOf(const Agents& agents, std::size_t index) {
  const SentryConfig& config = agents.config.sentries[index];
  return agents.items.scenery.PoseOn(config.carrier, config.base).value_or(config.base);
}

class SentryController {
 public:
  SentryController(Agents& agents, std::size_t index)
      : agents_(agents),
        index_(index),
        config_(agents.config.sentries[index]),
        state_(agents.state.sentries[index]),
        eye_{config_, agents.near_sentries[index], BaseOf(agents, index)} {}

  void Step() {
    if (!SentryExists(agents_, index_)) {
      eye_.nearby.Reset(0);
      if (state_.target) GiveUp();
      return;
    }
    if (state_.target) state_.aim = agents_.items.scenery.Carried(config_.carrier, state_.aim);
    Bounds sweep{eye_.base.position, eye_.base.position};
    sweep.Add(eye_.position);
    eye_.nearby.BeginTick(sweep.Grown(config_.sweep_radius), agents_.items.tuning.layers);
    if (state_.mode == SentryMode::kSearching) return Search();
    const std::optional<LocatedTarget> located = Locate(agents_, *state_.target);
    if (!located) return GiveUp();
    state_.mode == SentryMode::kArming ? Arm(*located) : Attack(*located);
  }

  void Resume(double heading) {
    if (state_.mode != SentryMode::kSearching)
      Become(SentryMode::kSearching, EventType::kSentrySearching);
    state_ = {.since = agents_.tick, .heading = heading};
  }

 private:
  std::int64_t elapsed() const { return agents_.tick - state_.since; }
  std::int64_t Ticks(double seconds) const { return TicksIn(seconds, agents_.tick_rate); }

  void Search() {
    const int looks = elapsed() == 0 ? 1 : config_.looks_in_tick;
    for (int left = looks - 1; left >= 0; --left) {
      const double ticks = static_cast<double>(elapsed()) - static_cast<double>(left) / looks;
      const Vec3 arm = ArmAt(eye_, SweptHeading(config_, state_, ticks, agents_.tick_rate));
      const std::optional<LocatedTarget> located = Spot(agents_, eye_, arm);
      if (!located) continue;
      state_.target = TargetOf(agents_, *located);
      state_.aim = located->points[0];
      return Become(SentryMode::kArming, EventType::kSentryArming);
    }
  }

  void Arm(const LocatedTarget& located) {
    state_.aim = located.points[0];
    if (elapsed() < Ticks(config_.arming_time)) return;
    state_.last_sighting = agents_.tick;
    Become(SentryMode::kAttacking, EventType::kSentryAttacking);
  }

  void Attack(const LocatedTarget& located) {
    const std::optional<Vec3> seen = eye_.Sees(located);
    if (!seen) {
      if (agents_.tick - state_.last_sighting >= Ticks(config_.give_up_time)) GiveUp();
      return;
    }
    state_.aim = *seen;
    state_.last_sighting = agents_.tick;
    const std::int64_t shots =
        TimerFiringsOn(elapsed(), config_.damage_interval, agents_.tick_rate);
    if (shots == 0) return;
    const double damage = config_.damage * static_cast<double>(shots);
    Raise(EventType::kSentryHit).value = damage;
    if (located.kind == SentryTarget::Kind::kPawn)
      agents_.health.Damage(agents_.items.pawns[located.index], damage, config_.name);
  }

  void GiveUp() { Resume(HeadingOf(agents_, index_)); }

  void Become(SentryMode mode, EventType announcement) {
    agents_.transitions.Change(kSentryTransitions, config_.name, state_.mode, mode);
    state_.since = agents_.tick;
    Raise(announcement);
  }

  Event& Raise(EventType type) {
    Event& event = agents_.items.events.Add(type);
    event.position = ToPublic(state_.aim);
    event.actor = config_.name;
    event.detail = state_.target->name;
    for (const Pawn& pawn : agents_.items.pawns) {
      if (state_.target->kind == SentryTarget::Kind::kPawn && pawn.state.name == event.detail)
        event.player = pawn.state.player;
    }
    return event;
  }

  Agents& agents_;
  std::size_t index_;
  const SentryConfig& config_;
  SentryState& state_;
  Eye eye_;
};

}  // namespace

bool SentryExists(const Agents& agents, std::size_t index) {
  return agents.items.scenery.PoseOn(agents.config.sentries[index].carrier, {}).has_value();
}

void StepSentry(Agents& agents, std::size_t index) { SentryController(agents, index).Step(); }

void ResumeSweep(Agents& agents, std::size_t index, double heading) {
  SentryController(agents, index).Resume(heading);
}

double HeadingOf(const Agents& agents, std::size_t index) {
  const SentryConfig& config = agents.config.sentries[index];
  const SentryState& state = agents.state.sentries[index];
  if (state.target) return Heading(BaseOf(agents, index).ToLocal(state.aim));
  const std::int64_t ticks = std::max<std::int64_t>(agents.tick - state.since, 0);
  return SweptHeading(config, state, static_cast<double>(ticks), agents.tick_rate);
}

SentryView SentryViewOf(const Agents& agents, std::size_t index) {
  const SentryConfig& config = agents.config.sentries[index];
  const SentryState& state = agents.state.sentries[index];
  Nearby nearby(agents.items.scenery, {Viewer::Kind::kSentry});
  nearby.BeginTick({}, agents.items.tuning.layers);
  const Eye eye{config, nearby, BaseOf(agents, index)};
  const double heading = HeadingOf(agents, index);
  const Vec3 arm = state.target ? state.aim - eye.position : ArmAt(eye, heading);
  const double pitch = Asin(Dot(UnitOr(arm, Vec3::Zero()), eye.base.Up()));
  const Quat rotation = eye.base.rotation * Yaw(heading) * RotationAbout(Vec3::UnitX(), pitch);
  return {.mode = state.mode,
          .base = ToPublic(eye.base),
          .sweep_radius = config.sweep_radius,
          .eye = ToPublic(Pose{eye.position, rotation}),
          .gaze = ToPublic(eye.EndOf(arm)),
          .sight_radius = config.sight_radius,
          .target = state.target ? state.target->name : ""};
}

}  // namespace playspace
