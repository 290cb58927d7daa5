#include "simulation/items/pushers.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/pawn_weight.h"
#include "simulation/pawn/carry.h"
#include "simulation/pawn/modes.h"
#include "simulation/pawn/posture.h"

namespace playspace {
namespace {

constexpr double kFistMass = 3;
constexpr double kSkinFriction = 0.3;
constexpr double kGentlestParting = 0.1;
// A brace is this much wider than the pawn, so that what it stops never quite reaches the pawn.
constexpr double kBraceStandoff = 0.01;
// A blocked hand pushes so as to reach its controller in this time.
constexpr double kPressSeconds = 0.1;
constexpr double kPushingLean = 2.0 / 3;  // Of pawn.lean_limit.
// A smaller change of a floating pawn's speed raises no event.
constexpr double kLeastKnock = 0.01;

int IndexOf(const Items& items, const Pawn& pawn) {
  return static_cast<int>(&pawn - items.pawns.data());
}

int AddProxy(Items& items, double mass, const Vec3& velocity) {
  items.actions.proxies.push_back({mass, velocity});
  return static_cast<int>(items.actions.proxies.size()) - 1;
}

void AddPusher(Items& items, const Pawn& pawn, PusherRole role, const Capsule& start,
               const Vec3& move) {
  const PusherId id(IndexOf(items, pawn) * PusherId::kRoles + static_cast<int>(role));
  int proxy = id.is_hand() && !items.tuning.solid_items ? -1 : ProxyOf(items, pawn);
  // Where items are not solid, each pusher is a mass that gets its speed back on every tick.
  if (proxy < 0 && !items.tuning.solid_items)
    proxy = AddProxy(items, id.is_hand() ? kFistMass : items.tuning.mass, move / items.tuning.dt);
  items.actions.pushers.push_back(
      {start, move, id.pawn * PusherId::kRoles + static_cast<int>(role), proxy, pawn.FrameMove()});
}

bool IsBraced(const Pawn& pawn) {
  return pawn.tuning.solid_items && pawn.state.seat < 0 && !IsFlying(pawn.state.mode);
}

Capsule BracedPart(const Pawn& pawn, PusherRole role) {
  return role == PusherRole::kBodyBrace
             ? pawn.capsule()
             : Capsule::Sphere(pawn.state.clear_head, pawn.tuning.head_radius);
}

// The solver takes a tick's turn as small, so a fast tumble can still swing a corner into a brace.
// That much is undone by moving the item, which would otherwise move the pawn.
void BackOut(Items& items, const Pawn& pawn, PusherRole role, int item, std::size_t part) {
  const Part& spec = items.KindOf(item).parts[part];
  const Pose* start = items.solids.StartPose({item, spec.component});
  const int root = items.RootOf(item);
  if (start == nullptr || items.KindOf(root).spec.fixed) return;
  const PosedShape solid(BracedPart(pawn, role));
  PosedShape shape = items.PosedPart(item, part);
  const Contact now = Separation(shape, solid);
  if (now.gap >= kBraceStandoff / 2) return;
  shape.pose = *start * spec.pose;
  shape.pose.position += pawn.FrameMove();
  const double depth = std::min(kBraceStandoff / 2, Separation(shape, solid).gap) - now.gap;
  const Vec3 centre = items[root].pose * items.KindOf(root).body.ccd_centre;
  if (depth <= kSlop || items.IsWalledOff(centre, now.normal * 2 * depth)) return;
  items.SetPose(root, {items[root].pose.position + now.normal * depth, items[root].pose.rotation});
}

void AddBodyPushers(Items& items, const Pawn& pawn) {
  const Journal& journal = pawn.journal;
  const PawnState& state = pawn.state;
  const Vec3 moved =
      journal.Has(Cause::kPlacement) ? pawn.FrameMove() : state.body.feet - journal.feet_before;
  Vec3 push = moved;
  if (journal.wall && journal.wall->actor.is_solid() && !journal.Has(Cause::kPlacement) &&
      state.mode == Mode::kWalking) {
    // Against a solid it pushes with all that the stick asked for. A real step pushes only once it
    // has used up most of the lean, so that leaning over a table does not move it.
    const Vec3 lean = pawn.Lean();
    const Vec3 far_lean = lean - ClampLength(lean, kPushingLean * items.tuning.lean_limit);
    push = journal.blocked - journal.Of(Cause::kPushBack).root +
           far_lean * std::min(1.0, items.tuning.dt / kPressSeconds);
    // It does not count being shoved by the solid, which its feet resist.
    push += journal.Of(Cause::kStick).root + journal.Of(Cause::kShove).root + pawn.FrameMove();
  }
  AddPusher(items, pawn, PusherRole::kBody, pawn.capsule().Moved(-moved), push);
  if (!IsBraced(pawn)) return;
  const Vec3 carried = pawn.FrameMove();
  for (const PusherRole role : {PusherRole::kBodyBrace, PusherRole::kHeadBrace}) {
    Capsule brace = BracedPart(pawn, role).Moved(-carried);
    brace.radius += kBraceStandoff;
    AddPusher(items, pawn, role, brace, carried);
  }
}

void AddHandPusher(Items& items, const Pawn& pawn, Side side) {
  const HandState& hand = pawn.state.hands[side];
  const HandMemory& memory = items.MemoryOf({pawn.state.player, side});
  if (!hand.tracked.seen || hand.hold) return;
  const double dt = items.tuning.dt;
  const bool travelled = HandTravelled(items, pawn, side) && !memory.held_back;
  const Vec3 from = travelled ? memory.position : Vec3(hand.position - pawn.FrameMove());
  Vec3 move = hand.position - from;
  // A hand that an item has stopped goes on pushing as its controller moves, and toward it.
  const std::optional<ActorId>& wall = pawn.journal.hand_walls[side];
  // A floating pawn's does not push toward it, or it would gain more speed than it has given.
  if (travelled && items.tuning.solid_items && (!wall || wall->is_solid())) {
    const Vec3 own = ToVec3(WorldVelocity(pawn.state, hand.tracked).linear) * dt;
    const double press = pawn.state.mode == Mode::kFloating ? 0 : std::min(1.0, dt / kPressSeconds);
    move = own + (pawn.Ghost(side) - from - own) * press;
  }
  AddPusher(items, pawn, static_cast<PusherRole>(side),
            Capsule::Sphere(from, items.tuning.hand_radius), move);
}

// The mass with which the body meets an item. It kicks clutter and leans into a solid, and a solid
// that shoves it has to get its mass moving.
double StrikingMass(const Items& items, const Pawn& pawn, const Pusher& pusher, int item) {
  const double own = items.tuning.mass;
  if (!items.solids.StopsPawns(item)) return own;
  const int root = items.RootOf(item);
  const Vec3 coming = items[root].motion.linear - pawn.state.frame_velocity;
  const Vec3 going = pusher.move / items.tuning.dt - pawn.state.frame_velocity;
  if (items.solids.YieldsTo(pawn.state, root) || coming.norm() <= going.norm()) return 0;
  return own * items.TreeMass(root) / (own + items.TreeMass(root));
}

}  // namespace

int ProxyOf(Items& items, const Pawn& pawn) {
  if (pawn.state.mode != Mode::kFloating) return -1;
  for (const auto& [index, proxy] : items.floating_pawns) {
    if (index == IndexOf(items, pawn)) return proxy;
  }
  const int proxy =
      AddProxy(items, items.tuning.mass, pawn.state.frame_velocity + pawn.state.velocity);
  items.floating_pawns.emplace_back(IndexOf(items, pawn), proxy);
  return proxy;
}

void AddPawnActions(Items& items) {
  if (items.by_name.empty()) return;
  for (Pawn& pawn : items.pawns) {
    const bool waits = pawn.player == nullptr || pawn.state.mode == Mode::kWaiting;
    if (pawn.state.seat < 0 && (!waits || items.tuning.solid_items)) AddBodyPushers(items, pawn);
    AddPawnWeight(items, pawn);
    if (waits) continue;
    for (const Side side : {kLeft, kRight}) AddHandPusher(items, pawn, side);
  }
}

std::optional<Surface> Items::SurfaceAgainst(const Pusher& pusher, int item) {
  const PusherId id(pusher.id);
  const Pawn& pawn = pawns[id.pawn];
  const int player = pawn.state.player;
  const int root = RootOf(item);
  const Item& tree = state.items[root];
  if (tree.stow) return std::nullopt;
  const bool carried = player >= 0 && tree.carried_by == player;
  if (id.is_hand() && tree.passes_through == player) {
    near_own_hands.push_back(root);
    return std::nullopt;
  }
  if (carried && !id.is_hand()) {
    near_own_body.push_back(root);
    return std::nullopt;
  }
  // Nobody moves what they stand on by pushing it.
  if (root == RootUnder(*this, CarrierOf(pawn.state, surroundings)) ||
      root == RootUnder(*this, pawn.journal.ground_before))
    return std::nullopt;
  if (id.is_hand()) {
    const auto side = static_cast<Side>(id.role);
    if (tree.grab || HasHandOn(*this, root, {player, side}) ||
        (carried && pawn.controls.holds_item[side]))
      return std::nullopt;
  }

  Surface surface{.friction = kSkinFriction, .fastest_parting = kGentlestParting};
  if (!tuning.solid_items) return tree.grab ? std::nullopt : std::optional(surface);
  if (id.is_hand()) {
    surface.max_force = tuning.hand_force;
    surface.striking_mass = kFistMass;
    return surface;
  }
  // Friction would let the body lift a crate a little, and so push more than its force allows.
  surface.friction = 0;
  if (id.role != PusherRole::kBody) {
    if (!solids.YieldsTo(pawn.state, root)) return std::nullopt;
    surface.only_stops = true;
    if (solids.StopsPawns(item)) braced_against.emplace_back(pusher.id, item);
  } else if (pusher.proxy < 0) {
    surface.max_force = tuning.push_force;
    surface.striking_mass = StrikingMass(*this, pawn, pusher, item);
  }
  return surface;
}

void BackOutOfBraces(Items& items) {
  std::vector<std::pair<int, int>>& met = items.braced_against;
  met.erase(std::unique(met.begin(), met.end()), met.end());
  for (const auto& [pusher, item] : met) {
    const PusherId id(pusher);
    for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part)
      BackOut(items, items.pawns[id.pawn], id.role, item, part);
  }
  met.clear();
}

void EndPassingThrough(Items& items) {
  const auto has = [](const std::vector<int>& list, int root) {
    return std::find(list.begin(), list.end(), root) != list.end();
  };
  for (const ActiveTree& tree : items.dynamics.active()) {
    Item& item = items[tree.root];
    item.follow_through = MoveToward(item.follow_through, 0, items.tuning.dt);
    if (item.follow_through == 0 && !has(items.near_own_hands, tree.root)) item.passes_through = -1;
    if (item.carried_by >= 0 && !has(items.near_own_body, tree.root)) item.carried_by = -1;
  }
  items.near_own_hands.clear();
  items.near_own_body.clear();
}

void RecoilPawns(Items& items) {
  for (const auto& [index, number] : items.floating_pawns) {
    Pawn& pawn = items.pawns[index];
    const Proxy& proxy = items.actions.proxies[number];
    if (IsZero(proxy.recoil) && IsZero(proxy.displacement)) continue;
    pawn.state.velocity += proxy.recoil;
    pawn.MoveRig(Cause::kFlight, pawn.SlideBody(proxy.displacement));
    const int body =
        CachedContact::OfPusher(index * PusherId::kRoles + static_cast<int>(PusherRole::kBody));
    const std::span<const Impact> impacts = items.dynamics.impacts();
    const bool struck = std::any_of(impacts.begin(), impacts.end(), [&](const Impact& impact) {
      return impact.pair.other == body;
    });
    if (struck && proxy.recoil.norm() > kLeastKnock)
      pawn.Raise(EventType::kKnocked).value = proxy.recoil.norm();
  }
  items.floating_pawns.clear();
}

}  // namespace playspace
