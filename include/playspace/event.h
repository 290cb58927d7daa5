// What happened during a tick, as data that the host reads afterwards. docs/events.md says what
// `value` and `detail` hold for each type.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "playspace/transform.h"

namespace playspace {

// Later releases add types at the end.
enum class EventType : std::uint8_t {
  kInputGap,
  kInputDropped,
  kTrackingLost,
  kTrackingFound,
  kCommandRefused,
  kActorAdded,
  kActorRemoved,
  kPlayerJoined,
  kPlayerLeft,
  kPlayerPossessed,
  kCalibrationStep,
  kCalibrated,
  kMenuChanged,
  kRecentered,
  kSpawned,
  kRespawned,
  kModeChanged,
  kTurned,
  kJumped,
  kLanded,
  kFootstep,
  kContact,
  kOverlapped,
  kSqueezed,
  kFreed,
  kPushedBack,
  kCrouched,
  kUncrouched,
  kEdgeGuarded,
  kTeleported,
  kTeleportRefused,
  kBounced,
  kSat,
  kStood,
  kVaulted,
  kHandContact,
  kHandReturned,
  kHandGripped,
  kHandReleased,
  kHaptic,
  kEventsDropped,
  kKnocked,
  kItemAdded,
  kItemRemoved,
  kItemLost,
  kItemPickedUp,
  kItemDropped,
  kItemManipulated,
  kItemReleased,
  kItemStuck,
  kItemAttached,
  kItemDetached,
  kItemActivated,
  kItemTriggered,
  kItemAction,
  kItemLogicChanged,
  kItemDetent,
  kItemRefused,
  kButtonPressed,
  kButtonReleased,
  kRouterConnected,
  kRouterStatus,
  kRouterAsked,
  kRouterDelivered,
  kRouterRefused,
  kStackSnapped,
  kStackRefused,
  kStackLoadChanged,
  kStackCrushed,
  kHurt,
  kDied,
  kSentryArming,
  kSentryAttacking,
  kSentryHit,
  kSentrySearching,
  kDroneBlocked,
  kDroneLost,
  kDroneReturned,
  kNarrativeStarted,
  kNarrativeLine,
  kNarrativeAudio,
  kNarrativeEvent,
  kNarrativeEnded,
  kNarrativeRefused,
  kRopeChanged,
  kActionStarted,
  kActionFinished,
  kActionCancelled,
  kActionRefused,
  kActionState,
  kDawn,
  kDusk,
};

// The name in event files and expectations, such as "pawn.landed".
std::string_view Name(EventType type);

struct Event {
  std::int64_t tick = 0;
  double time = 0;  // Seconds of simulation.
  EventType type = EventType::kInputGap;
  int player = -1;  // -1 when it concerns nobody.
  int hand = -1;    // A Side, or -1.
  Vector3 position{};
  double value = 0;
  std::string actor{};
  std::string tag{};
  std::string detail{};
};

}  // namespace playspace
