// The numbers and names of 0.1's enumerators, and the order of its variants. Each may be added to.
#include <initializer_list>

#include "support.h"

namespace playspace::release_0_1 {
namespace {

template <class Enum>
constexpr bool CountFromZero(std::initializer_list<Enum> enumerators) {
  int number = 0;
  for (const Enum enumerator : enumerators) {
    if (static_cast<int>(enumerator) != number++) return false;
  }
  return true;
}

template <class Enum>
void ExpectNumbersAndNames(std::initializer_list<std::pair<Enum, const char*>> enumerators) {
  int number = 0;
  for (const auto& [enumerator, name] : enumerators) {
    EXPECT_EQ(static_cast<int>(enumerator), number++) << name;
    EXPECT_EQ(Name(enumerator), name);
  }
}

template <class Variant, class... Alternatives>
constexpr bool BeginsWith() {
  return []<std::size_t... kIndex>(std::index_sequence<kIndex...>) {
    return (std::is_same_v<std::variant_alternative_t<kIndex, Variant>, Alternatives> && ...);
  }
  (std::index_sequence_for<Alternatives...>());
}

static_assert(kMaxPlayers == 16);
static_assert(CountFromZero({Engine::kUnity, Engine::kUnreal, Engine::kGodot}));
static_assert(CountFromZero({Quantity::kLength, Quantity::kDirection, Quantity::kSpin,
                             Quantity::kSize}));
static_assert(CountFromZero({Probe::Kind::kRay, Probe::Kind::kSphere, Probe::Kind::kCapsule,
                             Probe::Kind::kBox}));
static_assert(CountFromZero({Shape::Kind::kBox, Shape::Kind::kRamp, Shape::Kind::kMesh}));
static_assert(CountFromZero({Locomotion::kWalk, Locomotion::kTurn, Locomotion::kJump,
                             Locomotion::kTeleport, Locomotion::kClimb, Locomotion::kThrust}));
static_assert(CountFromZero({MenuKey::kCalibrate, MenuKey::kRecenter, MenuKey::kSeated,
                             MenuKey::kHeightOffset, MenuKey::kLeftHanded, MenuKey::kSmoothTurn,
                             MenuKey::kHandDirected, MenuKey::kSpeed}));
static_assert(CountFromZero({DebugShape::Kind::kSphere, DebugShape::Kind::kBox,
                             DebugShape::Kind::kCapsule, DebugShape::Kind::kCylinder,
                             DebugShape::Kind::kLine, DebugShape::Kind::kMesh}));
static_assert(CountFromZero({Drawn::kAll, Drawn::kFixed, Drawn::kMoving}));
static_assert(CountFromZero<Side>({kLeft, kRight}));
static_assert(CountFromZero({Tracking::kLost, Tracking::kInferred, Tracking::kTracked}));
static_assert(kPrimary == Button{1});
static_assert(kSecondary == Button{2});
static_assert(kStickClick == Button{4});
static_assert(kMenu == Button{8});
static_assert(kPrimaryTouch == Button{16});
static_assert(kSecondaryTouch == Button{32});
static_assert(kStickTouch == Button{64});
static_assert(kTriggerTouch == Button{128});
static_assert(kThumbrestTouch == Button{256});
static_assert(CountFromZero({HandPose::kOpen, HandPose::kFist, HandPose::kPoint,
                             HandPose::kThumbsUp, HandPose::kHolding}));
static_assert(CountFromZero({CalibrationStep::kNone, CalibrationStep::kHoldStill,
                             CalibrationStep::kTouchFloor}));
static_assert(CountFromZero({MenuItem::Kind::kAction, MenuItem::Kind::kSwitch,
                             MenuItem::Kind::kSlider}));
static_assert(CountFromZero({TrackingSpace::kFloorLevel, TrackingSpace::kEyeLevel}));
static_assert(CountFromZero({TurnStyle::kSceneDefault, TurnStyle::kSnap, TurnStyle::kSmooth}));
static_assert(CountFromZero({MoveDirection::kSceneDefault, MoveDirection::kHead,
                             MoveDirection::kHand}));
static_assert(CountFromZero({Wish::kOn, Wish::kOff, Wish::kFlip}));
static_assert(CountFromZero({Link::By::kOwnActor, Link::By::kPawn, Link::By::kActorName,
                             Link::By::kFunctionName, Link::By::kNickname, Link::By::kManual}));
static_assert(CountFromZero({CaseResult::Outcome::kFailed, CaseResult::Outcome::kError,
                             CaseResult::Outcome::kBlessed, CaseResult::Outcome::kPassed}));

static_assert(BeginsWith<Input, Frame, Command, Advance>());
static_assert(
    BeginsWith<Command, AddActor, MoveActor, RemoveActor, SetSetting, SetGravity, Join, Leave,
               Possess, Teleport, Impulse, SetSpeedScale, AllowLocomotion, Sit, LeaveSeat,
               MenuChoice, SeekMovers, PutItem, RemoveItem, GiveItem, RequestItem, SetFlag,
               AddTarget, RemoveTarget, SetStatus, SetRemote, CallFunction, AnswerCall, Hurt,
               AimSentry, FollowPlayer, MoveDrone, StartSequence, StopSequence, TakeRope,
               RequestAction, FinishAction, SetActionState, SetStat, SetTimeOfDay>());

TEST(Release01Enums, ModesAndStatesKeepTheirNumbersAndNames) {
  ExpectNumbersAndNames<SentryMode>({{SentryMode::kSearching, "searching"},
                                     {SentryMode::kArming, "arming"},
                                     {SentryMode::kAttacking, "attacking"}});
  ExpectNumbersAndNames<DroneMode>({{DroneMode::kIdle, "idle"},
                                    {DroneMode::kFollowing, "following"},
                                    {DroneMode::kBlocked, "blocked"},
                                    {DroneMode::kDetouring, "detouring"}});
  ExpectNumbersAndNames<Finding::Kind>({{Finding::Kind::kInvariant, "invariant"},
                                        {Finding::Kind::kHole, "hole"},
                                        {Finding::Kind::kTrap, "trap"},
                                        {Finding::Kind::kForbidden, "forbidden"}});
  ExpectNumbersAndNames<ComponentState>({{ComponentState::kResting, "resting"},
                                         {ComponentState::kAttached, "attached"},
                                         {ComponentState::kHeld, "held"},
                                         {ComponentState::kManipulated, "manipulated"}});
  ExpectNumbersAndNames<Mode>({{Mode::kWaiting, "waiting"},
                               {Mode::kWalking, "walking"},
                               {Mode::kFalling, "falling"},
                               {Mode::kFloating, "floating"},
                               {Mode::kClimbing, "climbing"},
                               {Mode::kVaulting, "vaulting"},
                               {Mode::kSeated, "seated"},
                               {Mode::kRoped, "roped"}});
  ExpectNumbersAndNames<RopeMode>({{RopeMode::kNone, "none"},
                                   {RopeMode::kClimbStart, "climb_start"},
                                   {RopeMode::kIdleLeft, "idle_left"},
                                   {RopeMode::kIdleRight, "idle_right"},
                                   {RopeMode::kLeftSwingUp, "left_swing_up"},
                                   {RopeMode::kRightSwingUp, "right_swing_up"},
                                   {RopeMode::kLeftSwingDown, "left_swing_down"},
                                   {RopeMode::kRightSwingDown, "right_swing_down"}});
}

const std::initializer_list<std::pair<EventType, const char*>> kEvents = {
    {EventType::kInputGap, "input.gap"},
    {EventType::kInputDropped, "input.dropped"},
    {EventType::kTrackingLost, "tracking.lost"},
    {EventType::kTrackingFound, "tracking.found"},
    {EventType::kCommandRefused, "command.refused"},
    {EventType::kActorAdded, "actor.added"},
    {EventType::kActorRemoved, "actor.removed"},
    {EventType::kPlayerJoined, "player.joined"},
    {EventType::kPlayerLeft, "player.left"},
    {EventType::kPlayerPossessed, "player.possessed"},
    {EventType::kCalibrationStep, "player.calibration_step"},
    {EventType::kCalibrated, "player.calibrated"},
    {EventType::kMenuChanged, "player.menu_changed"},
    {EventType::kRecentered, "pawn.recentered"},
    {EventType::kSpawned, "pawn.spawned"},
    {EventType::kRespawned, "pawn.respawned"},
    {EventType::kModeChanged, "pawn.mode_changed"},
    {EventType::kTurned, "pawn.turned"},
    {EventType::kJumped, "pawn.jumped"},
    {EventType::kLanded, "pawn.landed"},
    {EventType::kFootstep, "pawn.footstep"},
    {EventType::kContact, "pawn.contact"},
    {EventType::kOverlapped, "pawn.overlapped"},
    {EventType::kSqueezed, "pawn.squeezed"},
    {EventType::kFreed, "pawn.freed"},
    {EventType::kPushedBack, "pawn.pushed_back"},
    {EventType::kCrouched, "pawn.crouched"},
    {EventType::kUncrouched, "pawn.uncrouched"},
    {EventType::kEdgeGuarded, "pawn.edge_guarded"},
    {EventType::kTeleported, "pawn.teleported"},
    {EventType::kTeleportRefused, "pawn.teleport_refused"},
    {EventType::kBounced, "pawn.bounced"},
    {EventType::kSat, "pawn.sat"},
    {EventType::kStood, "pawn.stood"},
    {EventType::kVaulted, "pawn.vaulted"},
    {EventType::kHandContact, "hand.contact"},
    {EventType::kHandReturned, "hand.returned"},
    {EventType::kHandGripped, "hand.gripped"},
    {EventType::kHandReleased, "hand.released"},
    {EventType::kHaptic, "hand.haptic"},
    {EventType::kEventsDropped, "events.dropped"},
    {EventType::kKnocked, "pawn.knocked"},
    {EventType::kItemAdded, "item.added"},
    {EventType::kItemRemoved, "item.removed"},
    {EventType::kItemLost, "item.lost"},
    {EventType::kItemPickedUp, "item.pickup"},
    {EventType::kItemDropped, "item.drop"},
    {EventType::kItemManipulated, "item.manipulate"},
    {EventType::kItemReleased, "item.release"},
    {EventType::kItemStuck, "item.sticky"},
    {EventType::kItemAttached, "item.attach"},
    {EventType::kItemDetached, "item.detach"},
    {EventType::kItemActivated, "item.activate"},
    {EventType::kItemTriggered, "item.trigger"},
    {EventType::kItemAction, "item.action"},
    {EventType::kItemLogicChanged, "item.logic_changed"},
    {EventType::kItemDetent, "item.detent"},
    {EventType::kItemRefused, "item.refused"},
    {EventType::kButtonPressed, "button.pressed"},
    {EventType::kButtonReleased, "button.released"},
    {EventType::kRouterConnected, "router.connected"},
    {EventType::kRouterStatus, "router.status"},
    {EventType::kRouterAsked, "router.asked"},
    {EventType::kRouterDelivered, "router.delivered"},
    {EventType::kRouterRefused, "router.refused"},
    {EventType::kStackSnapped, "stack.snapped"},
    {EventType::kStackRefused, "stack.refused"},
    {EventType::kStackLoadChanged, "stack.load_changed"},
    {EventType::kStackCrushed, "stack.crushed"},
    {EventType::kHurt, "pawn.hurt"},
    {EventType::kDied, "pawn.died"},
    {EventType::kSentryArming, "sentry.arming"},
    {EventType::kSentryAttacking, "sentry.attacking"},
    {EventType::kSentryHit, "sentry.hit"},
    {EventType::kSentrySearching, "sentry.searching"},
    {EventType::kDroneBlocked, "drone.blocked"},
    {EventType::kDroneLost, "drone.lost"},
    {EventType::kDroneReturned, "drone.returned"},
    {EventType::kNarrativeStarted, "narrative.started"},
    {EventType::kNarrativeLine, "narrative.line"},
    {EventType::kNarrativeAudio, "narrative.audio"},
    {EventType::kNarrativeEvent, "narrative.event"},
    {EventType::kNarrativeEnded, "narrative.ended"},
    {EventType::kNarrativeRefused, "narrative.refused"},
    {EventType::kRopeChanged, "rope.changed"},
    {EventType::kActionStarted, "action.started"},
    {EventType::kActionFinished, "action.finished"},
    {EventType::kActionCancelled, "action.cancelled"},
    {EventType::kActionRefused, "action.refused"},
    {EventType::kActionState, "action.state"},
    {EventType::kDawn, "day.dawn"},
    {EventType::kDusk, "day.dusk"},
};

TEST(Release01Enums, EventsKeepTheirNumbersAndNames) { ExpectNumbersAndNames(kEvents); }

}  // namespace
}  // namespace playspace::release_0_1
