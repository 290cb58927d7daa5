#include "simulation/router/buttons.h"

#include "simulation/pawn/hands.h"
#include "simulation/router/router.h"

namespace playspace {
namespace {

// A button is pressed and released at these fractions of its travel.
constexpr double kPressFraction = 0.7;
constexpr double kReleaseFraction = 0.3;
constexpr double kFingerRadius = 0.008;
constexpr double kHandLength = 0.25;
// Once on a button, a finger may stray this far past its rim.
constexpr double kRimSlack = 0.01;

// The button's pose in the world. Empty once its actor has been removed.
std::optional<Pose> ButtonPose(const Router& router, const Scenery& scenery, std::size_t button) {
  return scenery.PoseOn(router.config().button_actors[button],
                        router.config().button_poses[button]);
}

struct Push {
  double depth = 0;    // In metres, at the end of the tick.
  double deepest = 0;  // The greatest depth during the tick.
  HandId hand;
};

// Sweeps a sphere between two points in the button's frame. It has to enter through the face, at a
// point that the hand can reach. The whole sweep is tested, so that a fast hand cannot tunnel
// through the button.
Push SweepSphere(const ButtonSpec& spec, Vec3 from, Vec3 to, double radius, bool& on_it,
                 const auto& can_reach) {
  from.z() -= radius;
  to.z() -= radius;
  const double rim = spec.radius + radius / 2;
  const auto within = [](const Vec3& point, double reach) {
    return point.head<2>().norm() <= reach;
  };
  const auto at_depth = [&](double depth) {
    return Vec3(from + (to - from) * ((from.z() + depth) / (from.z() - to.z())));
  };
  if (!on_it)
    on_it = from.z() >= 0 && to.z() < 0 && within(at_depth(0), rim) &&
            can_reach(ClampLength(at_depth(0), spec.radius));
  if (!on_it) return {};
  const double firing = spec.travel * kPressFraction;
  const bool passes =
      from.z() > -firing && to.z() <= -firing && within(at_depth(firing), rim + kRimSlack);
  on_it = to.z() < 0 && within(to, rim + kRimSlack);
  const double depth = on_it ? -to.z() : 0;
  return {depth, passes ? spec.travel : depth};
}

// Sweeps the palm and the fingertip. A hand that slides across touches the button with one and then
// the other, which counts as one press.
Push PushOfHand(const ButtonSpec& spec, const std::array<std::array<Vec3, 2>, 2>& ways,
                double palm_radius, std::array<bool, 2>& on_it, bool& spent,
                const auto& can_reach) {
  const bool may_enter = !spent || on_it[0] || on_it[1];
  const std::array radii = {palm_radius, kFingerRadius};
  Push strongest;
  bool in_front = true;
  for (std::size_t i = 0; i < ways.size(); ++i) {
    const auto& [from, to] = ways[i];
    const Push push =
        may_enter ? SweepSphere(spec, from, to, radii[i], on_it[i], can_reach) : Push{};
    strongest = {std::max(strongest.depth, push.depth), std::max(strongest.deepest, push.deepest)};
    in_front = in_front && to.z() >= radii[i];
  }
  spent = !in_front && (spent || strongest.deepest >= spec.travel * kPressFraction);
  return strongest;
}

Push PushOfHands(Items& items, const ButtonSpec& spec, ActorId actor, const Pose& before,
                 const Pose& now, ButtonState& button) {
  const std::uint64_t pressers = std::exchange(button.pressers, 0);
  const std::uint32_t spent_hands = std::exchange(button.spent, 0);
  Push strongest;
  for (const Pawn& pawn : items.pawns) {
    for (const Side side : {kLeft, kRight}) {
      if (pawn.player == nullptr || !HandTravelled(items, pawn, side)) continue;
      const HandId hand{pawn.player->id, side};
      const HandMemory& memory = items.MemoryOf(hand);
      const Vec3& palm = pawn.state.hands[side].position;
      const double near = (palm - memory.position).norm() +
                          (now.position - before.position).norm() + spec.radius + spec.travel +
                          kHandLength;
      if ((palm - now.position).squaredNorm() > near * near) continue;

      const auto bit = static_cast<unsigned>(hand.player * 2 + side);
      std::array on_it = {(pressers >> 2 * bit & 1U) != 0, (pressers >> 2 * bit & 2U) != 0};
      bool spent = (spent_hands >> bit & 1U) != 0;
      // A fingertip is not solid, and would poke through a thin wall.
      const auto can_reach = [&](const Vec3& on_face) {
        const HandQueries queries(pawn.nearby, side);
        return CanReach(pawn.nearby, now * before.ToLocal(memory.position), now * on_face, actor);
      };
      const Vec3 tip = now.ToLocal(Fingertip(pawn, side));
      const bool tip_jumped = !FingertipTravelled(items, pawn, side);
      const Push push = PushOfHand(spec,
                                   {{{before.ToLocal(memory.position), now.ToLocal(palm)},
                                     {tip_jumped ? tip : before.ToLocal(memory.fingertip), tip}}},
                                   pawn.tuning.hand_radius, on_it, spent, can_reach);
      button.pressers |= std::uint64_t{(on_it[0] ? 1U : 0U) | (on_it[1] ? 2U : 0U)} << 2 * bit;
      button.spent |= (spent ? 1U : 0U) << bit;
      strongest = {std::max(strongest.depth, push.depth), std::max(strongest.deepest, push.deepest),
                   push.deepest > strongest.deepest ? hand : strongest.hand};
    }
  }
  return strongest;
}

// How far in the face has to go to clear what is in front of it.
Push PushOfItems(const Items& items, const ButtonSpec& spec, const Convex& face, const Pose& pose) {
  const std::span<const std::uint32_t> near =
      items.Near(Bounds{pose.position, pose.position}.Grown(spec.radius + spec.travel));
  if (near.empty()) return {};
  const Vec3 outward = pose.rotation * Vec3::UnitZ();
  const double start = spec.travel + face.bounds().max.y();
  const PosedShape pushed_in(
      face, {pose.position - outward * start, RotationBetween(Vec3::UnitY(), outward)});
  Push strongest;
  for (const std::uint32_t found : near) {
    const int item = static_cast<int>(found);
    const int root = items.RootOf(item);
    if (items.KindOf(root).spec.fixed || items[root].stow ||
        pose.ToLocal(items.CentreOf(item)).z() <= -spec.travel)
      continue;
    for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
      const std::optional<Hit> hit =
          Cast(pushed_in, outward * spec.travel, items.PosedPart(item, part), 1e-5);
      const double depth = hit ? spec.travel * (1 - hit->fraction) : 0;
      if (depth > strongest.depth)
        strongest = {depth, depth, items[root].grab.value_or(Grab{}).hand};
    }
  }
  return strongest;
}

void PressButton(Router& router, Items& items, std::size_t index, const Pose& pose) {
  const ButtonSpec& spec = router.config().buttons[index];
  ButtonState& button = router.state().buttons[index];
  const Pose* actor_before = items.scenery.PoseBeforeMove(router.config().button_actors[index]);
  const Pose before =
      actor_before != nullptr ? *actor_before * router.config().button_poses[index] : pose;
  Push push = PushOfHands(items, spec, router.config().button_actors[index], before, pose, button);
  if (button.depth > 0 || !items.state.awake_items.empty() || actor_before != nullptr) {
    const Push by_item = PushOfItems(items, spec, router.config().button_faces[index], pose);
    if (by_item.depth > push.depth)
      push = {by_item.depth, std::max(push.deepest, by_item.depth), by_item.hand};
  }
  button.depth = std::min(1.0, push.depth / spec.travel);

  const auto raise = [&](EventType type) -> Event& {
    Event& event = items.events.Add(type, push.hand.player);
    event.hand = push.hand ? push.hand.side : -1;
    event.position = ToPublic(pose.position);
    event.actor = spec.name;
    return event;
  };
  if (!button.down && push.deepest >= spec.travel * kPressFraction) {
    button.down = true;
    Remote& remote = router.state().remotes[index];
    const bool toggles = spec.kind == ButtonSpec::Kind::kToggle;
    // A manual link has no status to flip, so the toggle uses its own latch.
    button.latched = toggles && !button.latched;
    const Wish wish = !toggles                              ? spec.wish
                      : remote.link.by != Link::By::kManual ? Wish::kFlip
                      : button.latched                      ? Wish::kOn
                                                            : Wish::kOff;
    raise(EventType::kButtonPressed);
    if (push.hand) raise(EventType::kHaptic).value = 0.5;
    const Pawn* pawn = items.PawnOf(push.hand.player);
    router.Use(remote, wish, push.hand.player,
               pawn != nullptr ? std::string_view(pawn->state.name) : "");
  } else if (button.down && button.depth <= kReleaseFraction) {
    button.down = false;
    raise(EventType::kButtonReleased);
  }
}

// Whether a tick can skip the button, as long as no hand or item is near.
bool Sleeps(const Router& router, std::size_t index) {
  const ButtonState& button = router.state().buttons[index];
  return router.config().buttons[index].actor.empty() && button.depth == 0 && !button.down &&
         button.pressers == 0 && button.spent == 0;
}

}  // namespace

Buttons::Buttons(Router& router) : router_(router) {
  constexpr double kRoundingMargin = 0.001;
  for (std::uint32_t index = 0; index < router.config().buttons.size(); ++index) {
    const ButtonSpec& spec = router.config().buttons[index];
    const Vec3& centre = router.config().button_poses[index].position;
    if (spec.actor.empty())
      fixed_.Set(index, Bounds{centre, centre}.Grown(spec.radius + spec.travel + kRoundingMargin));
  }
}

void Buttons::Reindex() {
  awake_.clear();
  for (std::uint32_t index = 0; index < router_.config().buttons.size(); ++index) {
    if (!Sleeps(router_, index)) awake_.push_back(index);
  }
}

void Buttons::Press(Items& items) {
  if (router_.config().buttons.empty()) return;
  for (const Pawn& pawn : items.pawns) {
    for (const Side side : {kLeft, kRight}) {
      if (pawn.player == nullptr || !HandTravelled(items, pawn, side)) continue;
      const Vec3& palm = pawn.state.hands[side].position;
      const double moved = (palm - items.MemoryOf({pawn.player->id, side}).position).norm();
      fixed_.Find(Bounds{palm, palm}.Grown(moved + kHandLength), awake_);
    }
  }
  if (!items.state.awake_items.empty()) fixed_.Find(items.dynamics.broad_phase.bounds(), awake_);
  std::sort(awake_.begin(), awake_.end());
  awake_.erase(std::unique(awake_.begin(), awake_.end()), awake_.end());
  for (const std::uint32_t index : awake_) {
    if (const std::optional<Pose> pose = ButtonPose(router_, items.scenery, index))
      PressButton(router_, items, index, *pose);
  }
  std::erase_if(awake_, [&](std::uint32_t index) { return Sleeps(router_, index); });
}

RemoteView ViewOf(const Router& router, const Scenery& scenery, int remote) {
  const Remote& state = router.state().remotes[remote];
  RemoteView view{state.id, state.function, state.status, state.refusal};
  if (remote >= std::ssize(router.config().buttons)) return view;
  const ButtonState& button = router.state().buttons[remote];
  const Pose pushed{{0, 0, -button.depth * router.config().buttons[remote].travel}};
  view.pose = ToPublic(ButtonPose(router, scenery, remote).value_or(Pose{}) * pushed);
  view.depth = button.depth;
  view.down = button.down;
  return view;
}

void DrawButtons(const Router& router, const Scenery& scenery, DebugDraw& draw) {
  for (int index = 0; index < std::ssize(router.config().buttons); ++index) {
    if (!ButtonPose(router, scenery, index)) continue;
    const ButtonSpec& spec = router.config().buttons[index];
    const RemoteView view = ViewOf(router, scenery, index);
    const Color color = !view.status              ? palette::kUnknown
                        : !view.status->available ? palette::kUnavailable
                        : view.status->on         ? palette::kOn
                                                  : palette::kOff;
    const double thickness = spec.travel * 1.2;
    const Pose body{{0, 0, -thickness / 2}, RotationBetween(Vec3::UnitY(), Vec3::UnitZ())};
    draw.Add(DebugShape::Kind::kCylinder, spec.name, color, ToPose(view.pose) * body,
             {2 * spec.radius, thickness, 2 * spec.radius});
  }
}

}  // namespace playspace
