#include "simulation/story/rope.h"

#include <fmt/format.h>

#include "simulation/pawn/ground.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/vaulting.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

constexpr double kRopeTilt = 0.4;
// The gap between the body and the rope, in metres.
constexpr double kRopeGap = 0.05;
constexpr double kRopeEndSlack = 0.01;
// The feet may be this far past either end to take hold, as when the rope ends above the floor.
constexpr double kRopeEndReach = 0.5;

// The height curve of a swing. Null for any other mode.
const std::vector<SwingKey>* CurveOf(const RopeSpec& rope, RopeMode mode) {
  switch (mode) {
    case RopeMode::kLeftSwingUp: return &rope.left_up;
    case RopeMode::kRightSwingUp: return &rope.right_up;
    case RopeMode::kLeftSwingDown: return &rope.left_down;
    case RopeMode::kRightSwingDown: return &rope.right_down;
    default: return nullptr;
  }
}

double HeightOn(const std::vector<SwingKey>& curve, double time) {
  SwingKey last;
  for (const SwingKey& key : curve) {
    if (time < key.time)
      return last.height + (key.height - last.height) * (time - last.time) / (key.time - last.time);
    last = key;
  }
  return last.height;
}

// The seconds that a mode lasts, or 0 for an idle mode.
double DurationOf(const RopeSpec& rope, RopeMode mode) {
  const std::vector<SwingKey>* curve = CurveOf(rope, mode);
  return curve != nullptr                ? curve->back().time
         : mode == RopeMode::kClimbStart ? rope.start_time
                                         : 0;
}

int StickDirection(const Pawn& pawn) {
  const double tilt = pawn.controls.move.y();
  return tilt > kRopeTilt ? 1 : tilt < -kRopeTilt ? -1 : 0;
}

bool CanTakeRope(const Story& story, const Pawn& pawn) {
  const Mode mode = pawn.state.mode;
  return (mode == Mode::kWalking || mode == Mode::kFalling || mode == Mode::kFloating) &&
         pawn.Allowed(Locomotion::kClimb) && story.health.IsAlive(pawn.state);
}

class RopeClimb {
 public:
  RopeClimb(Story& story, Pawn& pawn, Climber& climber)
      : story_(story),
        pawn_(pawn),
        climber_(climber),
        rope_(story.config.ropes[climber.rope]),
        site_(story.config.rope_sites[climber.rope]),
        pose_(site_.PoseIn(story.scenery).value_or(Pose{})) {}

  void TakeHold() {
    pawn_.SetMode(Mode::kRoped);
    pawn_.state.rope_actor = site_.actor;
    pawn_.state.velocity.setZero();
    climber_.stale = Height() > rope_.length - kRopeEndReach;
    Become(RopeMode::kClimbStart);
  }

  void Step() {
    if (pawn_.state.mode != Mode::kRoped) return Become(RopeMode::kNone);
    if (pawn_.controls.jump || !pawn_.Allowed(Locomotion::kClimb) ||
        !story_.health.IsAlive(pawn_.state) || !site_.PoseIn(story_.scenery))
      return LetGo();
    climber_.stale = climber_.stale && StickDirection(pawn_) > 0;
    const int wish = climber_.stale ? 0 : StickDirection(pawn_);
    const std::int64_t elapsed = story_.tick - climber_.since;
    const std::int64_t left = story_.Ticks(DurationOf(rope_, climber_.mode)) - elapsed;
    if (elapsed == 0) return;

    if (climber_.mode == RopeMode::kClimbStart) {
      Approach(left);
      if (left <= 0) Become(RopeMode::kIdleLeft);
    } else if (const std::vector<SwingKey>* curve = CurveOf(rope_, climber_.mode)) {
      const auto height = [&](std::int64_t ticks) {
        return HeightOn(*curve, static_cast<double>(ticks) / story_.tick_rate);
      };
      Move(pose_.Up() * ((height(elapsed) - height(elapsed - 1)) * climber_.scale));
      if (left <= 0) Read(wish);
    } else {
      // A tap between two readings is kept for the next.
      if (wish != 0) climber_.wish = wish;
      if (TimerFiringsOn(elapsed, rope_.idle_interval, story_.tick_rate) > 0)
        Read(std::exchange(climber_.wish, 0));
    }
  }

 private:
  double Height() const { return pose_.ToLocal(pawn_.state.body.feet).y(); }
  void Move(const Vec3& by) { pawn_.MoveRig(Cause::kClimb, pawn_.SlideBody(by)); }

  void Approach(std::int64_t ticks_left) {
    const Vec3 hang = pose_ * Vec3(0, std::max(Height(), 0.0), pawn_.tuning.radius + kRopeGap);
    Move((hang - pawn_.state.body.feet) /
         static_cast<double>(std::max<std::int64_t>(ticks_left, 0) + 1));
  }

  // Chooses the next mode from the stick (1 up, -1 down, or 0), and from which hand is on top.
  void Read(int wish) {
    const bool left_on_top = TopHandAfter(climber_.mode) == kLeft;
    const double room = wish > 0 ? rope_.length - Height() : Height();
    if (wish < 0 && (room < kRopeEndSlack || SweepToGround(pawn_, pawn_.state.body, kRopeEndSlack)))
      return LetGo();
    if (wish > 0 && room < kRopeEndSlack && VaultOnto(pawn_, pose_.Forward()))
      return Become(RopeMode::kNone);
    if (wish == 0 || room < kRopeEndSlack) {
      const RopeMode idle = left_on_top ? RopeMode::kIdleLeft : RopeMode::kIdleRight;
      if (climber_.mode != idle) Become(idle);
      return;
    }
    if (wish > 0) Become(left_on_top ? RopeMode::kRightSwingUp : RopeMode::kLeftSwingUp);
    if (wish < 0) Become(left_on_top ? RopeMode::kLeftSwingDown : RopeMode::kRightSwingDown);
    climber_.scale = std::min(1.0, room / std::fabs(CurveOf(rope_, climber_.mode)->back().height));
  }

  void LetGo() {
    pawn_.controls.jump = false;
    StandOrTakeOff(pawn_, Vec3::Zero());
    Become(RopeMode::kNone);
  }

  void Become(RopeMode mode) {
    story_.transitions.Change(kRopeTransitions, rope_.name, climber_.mode, mode);
    climber_.since = story_.tick;
    Event& event = pawn_.Raise(EventType::kRopeChanged);
    event.actor = rope_.name;
    event.detail = Name(mode);
  }

  Story& story_;
  Pawn& pawn_;
  Climber& climber_;
  const RopeSpec& rope_;
  const Site& site_;
  Pose pose_;
};

void TakeHold(Story& story, Pawn& pawn, int rope) {
  std::vector<Climber>& climbers = story.state.climbers;
  Climber* climber = OfPlayer(climbers, pawn.state.player);
  // The pawn may have been moved off another rope earlier in this tick, so end that climb first.
  if (climber != nullptr && climber->mode != RopeMode::kNone)
    RopeClimb(story, pawn, *climber).Step();
  if (climber == nullptr) climber = &climbers.emplace_back();
  *climber = {.player = pawn.state.player, .rope = rope};
  RopeClimb(story, pawn, *climber).TakeHold();
}

// Takes hold of the first rope that the player is pushing toward.
void TakeRopeAhead(Story& story, Pawn& pawn) {
  if (StickDirection(pawn) <= 0 || !CanTakeRope(story, pawn)) return;
  for (int rope = 0; rope < std::ssize(story.config.ropes); ++rope) {
    const std::optional<Vec3> way = WayToRope(story, rope, pawn.state, pawn.nearby);
    if (way && Dot(pawn.Facing(), *way) >= way->norm() / 2) return TakeHold(story, pawn, rope);
  }
}

}  // namespace

std::optional<Vec3> WayToRope(const Story& story, std::size_t index, const PawnState& pawn,
                              Nearby& nearby, const Vec3& lag) {
  const RopeSpec& rope = story.config.ropes[index];
  const Site& site = story.config.rope_sites[index];
  const std::optional<Pose> pose = site.PoseIn(story.scenery);
  if (!pose) return std::nullopt;
  const Vec3 feet = pose->ToLocal(pawn.body.feet + lag);
  const Vec3 way(-feet.x(), 0, -feet.z());
  const bool beside = feet.y() >= -kRopeEndReach && feet.y() <= rope.length + kRopeEndReach;
  if (!beside || way.norm() > rope.reach) return std::nullopt;
  const Vec3 head = pawn.clear_head + lag;
  const Vec3 nearest =
      NearestOnSegment(head, pose->position, *pose * Vec3(0, rope.length + kRopeOverhead, 0));
  if (!CanReach(nearby, head, nearest, site.actor)) return std::nullopt;
  return pose->rotation * way;
}

void ClimbRopes(Story& story, std::span<Pawn> pawns) {
  std::vector<Climber>& climbers = story.state.climbers;
  for (Pawn& pawn : pawns) {
    if (pawn.player == nullptr) continue;
    Climber* climber = OfPlayer(climbers, pawn.state.player);
    if (climber == nullptr) {
      TakeRopeAhead(story, pawn);
    } else if (climber->mode != RopeMode::kNone) {
      RopeClimb(story, pawn, *climber).Step();
    } else if (StickDirection(pawn) <= 0 ||
               !WayToRope(story, climber->rope, pawn.state, pawn.nearby)) {
      climbers.erase(climbers.begin() + (climber - climbers.data()));
    }
  }
}

Status Story::Check(const TakeRope& command) const {
  return CheckKnown("rope", command.rope, config.ropes);
}

Status Story::Apply(Pawn& pawn, const TakeRope& command) {
  const int rope = IndexNamed(config.ropes, command.rope);
  // A pawn that has just joined takes it at once, so that a case can start on a rope.
  const bool joining =
      pawn.state.mode == Mode::kWaiting && pawn.state.seat < 0 && pawn.player->calibrated;
  if (!joining && !CanTakeRope(*this, pawn))
    return Error{fmt::format("the pawn cannot climb, or is {}", Name(pawn.state.mode))};
  if (!WayToRope(*this, rope, pawn.state, pawn.nearby, pawn.Lag()))
    return Error{Quoted(command.rope) + " is out of reach"};
  TakeHold(*this, pawn, rope);
  if (joining)
    OfPlayer(state.climbers, command.player)->since -= Ticks(config.ropes[rope].start_time);
  return {};
}

RopeView Story::QueryRope(int player) const {
  const Climber* climber = OfPlayer(state.climbers, player);
  if (climber == nullptr || climber->mode == RopeMode::kNone) return {};
  const RopeSpec& rope = config.ropes[climber->rope];
  const double ticks = DurationOf(rope, climber->mode) * tick_rate;
  return {climber->mode, rope.name,
          ticks > 0 ? static_cast<double>(tick - climber->since) / ticks : 0};
}

}  // namespace playspace
