#include "simulation/world/display.h"

#include "simulation/base/limits.h"
#include "simulation/items/item_view.h"
#include "simulation/items/stowing.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/tracking.h"
#include "simulation/pawn/view.h"

namespace playspace {

Display::Display(const Simulation& simulation, std::int64_t time_ns)
    : simulation_(simulation),
      time_ns_(std::max(std::min(time_ns, kMaxTimeNs), simulation.tick_time_ns())) {
  if (!simulation.knows_last_moves()) return;
  const double since = static_cast<double>(time_ns_ - simulation.tick_time_ns()) / 1e9;
  lag_ = std::max(0.0, 1 - since / simulation.pawns().tuning().dt);
}

Pose Display::Between(const Pose& before, const Pose& now) const {
  const bool was_put = (now.position - before.position).norm() > kMaxCarryDistance;
  return was_put || lag_ == 0 || before == now ? now : Blend(now, before, lag_);
}

Pose Display::ActorAt(ActorId actor) const {
  if (actor.is_solid()) return PoseAt(ComponentOf(actor));
  const Scenery& scenery = simulation_.level().scenery();
  const Pose& now = scenery.Find(actor)->pose;
  const Pose* before = scenery.PoseBeforeMove(actor);
  return before != nullptr ? Between(*before, now) : now;
}

// Such an item is shown from where the hands are, so a hand cannot be shown from where it is.
bool Display::FollowsHands(ActorId actor) const {
  const Items& items = simulation_.system<Items>();
  return actor.is_solid() && items[items.RootOf(ComponentOf(actor).item)].grab;
}

PlayerView Display::PlayerAt(const PlayerState& player) const {
  const PawnState pawn = PawnAt(player);
  return ViewOf(player, pawn, simulation_.system<Health>().Of(pawn));
}

PawnState Display::PawnAt(const PlayerState& player) const {
  PawnState state = simulation_.pawns().StateOf(player.id);
  Nearby nearby(simulation_.level().scenery(),
                Pawns::ViewerOf(simulation_.pawns().IndexOf(player.id)));
  nearby.BeginTick({}, simulation_.pawns().tuning().layers);
  ReadDevices(player, state, nearby);
  const Pose tick_root = state.rig.root;
  WindBack(state);
  for (const Side side : {kLeft, kRight}) {
    HandState& hand = state.hands[side];
    nearby.viewer.hand = side;
    hand.position -= hand.held_back;
    hand.position = SolidHand(hand, tick_root, state.rig.root, nearby) + hand.held_back;
  }
  return state;
}

// Runs the tick's own input step on copies of the state, so that a lost device or a new tracking
// space is shown as the next tick will see it.
void Display::ReadDevices(PlayerState player, PawnState& state, Nearby& nearby) const {
  const PawnState& at_tick = simulation_.pawns().StateOf(player.id);
  Journal journal;
  EventLog discarded;
  Pawn pawn{{simulation_.pawns().tuning(), nearby, state.up},
            state,
            &player,
            simulation_.state().pawns,
            simulation_.system<Items>().surroundings,
            simulation_.system<Items>().world_gravity,
            journal,
            discarded};
  pawn.controls.sample = simulation_.pending().timeline.players[player.id].Peek(time_ns_);
  ReadInput(pawn);
  // Measuring a velocity takes a whole tick, so the last tick's velocities are kept.
  state.head.motion = at_tick.head.motion;
  for (const Side side : {kLeft, kRight})
    state.hands[side].tracked.motion = at_tick.hands[side].tracked.motion;
}

// Moves the rig and the body back along their velocities to the display time. Those velocities
// leave out snap turns and teleports, which are therefore never blended.
void Display::WindBack(PawnState& state) const {
  const double seconds = -lag_ * simulation_.pawns().tuning().dt;
  const Motion& rig = state.rig_motion;
  const Motion& body = state.body_motion;
  Pose& root = state.rig.root;
  if (!IsZero(rig.angular)) {
    const Quat turn = RotationOf(rig.angular * seconds);
    const Vec3 head = root * state.head.local.position;
    root = {head + turn * (root.position - head), (turn * root.rotation).normalized()};
    state.up = turn * state.up;
  }
  root.position += rig.linear * seconds;
  state.body.feet += body.linear * seconds;
  if (state.aim) {
    state.aim->origin += state.frame_velocity * seconds;
    state.aim->landing += state.frame_velocity * seconds;
  }
  const double twist = Dot(body.angular - rig.angular, state.up);
  state.torso_forward = Yaw(twist * seconds) * state.torso_forward;
}

Vec3 Display::SolidHand(const HandState& hand, const Pose& tick_root, const Pose& root,
                        Nearby& nearby) const {
  if (hand.hold) {
    const ActorId held = hand.hold->actor;
    const bool is_there = nearby.scenery().Find(held) != nullptr;
    return is_there && !FollowsHands(held) ? ActorAt(held) * hand.hold->solid : hand.position;
  }
  if (!hand.tracked.seen) return root * tick_root.ToLocal(hand.position);
  const Vec3& local = hand.tracked.local.position;
  const Capsule palm = Capsule::Sphere(hand.position, simulation_.pawns().tuning().hand_radius);
  std::optional<Hit> hit = nearby.Sweep(palm, tick_root * local - hand.position);
  if (!hit) hit = nearby.Sweep(palm, root * local - hand.position);
  if (!hit) return root * local;
  // The scenery is where the tick left it, so the slide is made there and carried to the display.
  const Pose shown = FollowsHands(hit->actor)
                         ? Pose{}
                         : ActorAt(hit->actor) * nearby.scenery().Find(hit->actor)->pose.Inverse();
  const Vec3 move = shown.ToLocal(root * local) - hand.position;
  return shown * (hand.position + nearby.Slide(palm, move).moved);
}

ItemView Display::ItemAt(int item) const {
  const Items& items = simulation_.system<Items>();
  const ItemKind& kind = items.KindOf(item);
  ItemView view = ViewOf(items, item);
  std::vector<Pose> poses = {MainBodyAt(item)};
  view.pose = view.components[0].pose = ToPublic(poses[0]);
  for (int index = 1; index < std::ssize(view.components); ++index) {
    const Vec3 travel = TravelAt({item, index});
    poses.push_back(poses[kind.parents[index]] * TravelledPose(kind, index, travel));
    ComponentView& component = view.components[index];
    component.pose = ToPublic(poses.back());
    component.value = travel.x();
    component.values = ToPublic(travel);
  }
  return view;
}

Pose Display::PoseAt(ComponentId id) const {
  if (id.component == 0) return MainBodyAt(id.item);
  const ItemKind& kind = simulation_.system<Items>().KindOf(id.item);
  return PoseAt({id.item, kind.parents[id.component]}) *
         TravelledPose(kind, id.component, TravelAt(id));
}

// An item is interpolated in the frame of its parent or hand, so that it never comes apart from it.
Pose Display::MainBodyAt(int item) const {
  const Item& now = simulation_.system<Items>()[item];
  const PreviousPose* before = simulation_.system<Items>().previous_poses.Before(item);
  if (before != nullptr && before->parent != (now.mount ? now.mount->item : -1)) before = nullptr;
  if (const std::optional<Mount>& mount = now.mount) {
    return PoseAt({mount->item, mount->component}) *
           (before != nullptr ? Between(before->pose, mount->pose) : mount->pose);
  }
  if (now.stow && now.stow->player >= 0) return HolsteredAt(now, *now.stow);
  if (now.grab) return CarriedAt(item, now.grab->hand, before);
  return before != nullptr ? Between(before->pose, now.pose) : now.pose;
}

Pose Display::CarriedAt(int item, HandId hand, const PreviousPose* before) const {
  const Pose& now = simulation_.system<Items>()[item].pose;
  const PlayerState* player = simulation_.pawns().FindPlayer(hand.player);
  if (player == nullptr) return now;
  const std::size_t pawn = simulation_.pawns().IndexOf(hand.player);
  Pose in_hand = HandPose(simulation_.state().pawns[pawn], hand.side).Inverse() * now;
  if (before != nullptr && before->carrier == hand) {
    const Pose& hand_before = simulation_.pawns().journal(pawn).hands_before[hand.side];
    in_hand = Between(hand_before.Inverse() * before->pose, in_hand);
  }
  return HandPose(PawnAt(*player), hand.side) * in_hand;
}

Pose Display::HolsteredAt(const Item& item, const Stow& stow) const {
  const PlayerState* player = simulation_.pawns().FindPlayer(stow.player);
  if (player == nullptr) return item.pose;
  const StowPoint& holster = simulation_.system<Items>().config.stow_points[stow.point];
  return HolsterPose(holster, PawnAt(*player)) * stow.pose;
}

Vec3 Display::TravelAt(ComponentId id) const {
  const Vec3& now = simulation_.system<Items>()[id].travel;
  const PreviousPose* before = simulation_.system<Items>().previous_poses.Before(id.item);
  if (before == nullptr || lag_ == 0) return now;
  return now + (before->travels[id.component] - now) * lag_;
}

}  // namespace playspace
