#include "harness/cases/event_fields.h"

#include "harness/cases/known_names.h"
#include "simulation/pawn/menu.h"

namespace playspace {
namespace {

using Known = KnownNames;
using Phrases = std::vector<std::string>;

// A pawn can stand on an item as on an actor, and the tag is then the component.
const EventFields kOfSurface{.actor = Known::kActor | Known::kItem,
                             .tag = Known::kActorTag | Known::kComponent};
const EventFields kOfItem{.actor = Known::kItem, .tag = Known::kLogic | Known::kComponent};
const EventFields kOfFunction{.actor = Known::kTarget, .tag = Known::kFunction};

template <class Enum>
Phrases NamesUpTo(Enum last) {
  Phrases names;
  for (int value = 0; value <= static_cast<int>(last); ++value)
    names.emplace_back(Name(static_cast<Enum>(value)));
  return names;
}

Phrases MenuLabels() {
  Phrases labels;
  for (const MenuItem& row : MenuOf({}, {})) labels.emplace_back(row.label);
  return labels;
}

EventFields With(EventFields fields, std::uint32_t names, Phrases phrases = {}) {
  fields.detail = names;
  fields.phrases = std::move(phrases);
  return fields;
}

EventFields WithReasons(EventFields fields, Phrases phrases) {
  fields.detail_is = EventFields::Detail::kSentence;
  // Those of a condition of the router, which a rule of an item may have too.
  phrases.insert(phrases.end(), {"the flag", "of", "is on", "is off", "no target has",
                                 "more than one target has"});
  return With(std::move(fields), UINT32_MAX, std::move(phrases));
}

EventFields OfNobody(EventFields fields) {
  fields.has_player = false;
  return fields;
}

Phrases ItemRefusals() {
  Phrases phrases = NamesUpTo(ComponentState::kManipulated);
  phrases.insert(phrases.end(), {"is not active",
                                 "is occupied",
                                 "is empty",
                                 "is too low",
                                 "is too high",
                                 "nothing on",
                                 "no rule for",
                                 "user",
                                 "offhand",
                                 "owner",
                                 "public",
                                 "grip_close",
                                 "grip_open",
                                 "trigger",
                                 "primary",
                                 "secondary",
                                 "request",
                                 "main_changed",
                                 "at_start",
                                 "at_end",
                                 "too many requests in one tick",
                                 "it would hang on itself",
                                 "no free point is in reach",
                                 "fits it",
                                 "blocked",
                                 "out of reach",
                                 "it needs a hand",
                                 "it is for the left hand",
                                 "right",
                                 "it is fixed",
                                 "its way is blocked",
                                 "it was let go on the way",
                                 "it is on its way to a hand",
                                 "it is on a joint",
                                 "it is too heavy"});
  return phrases;
}

std::optional<EventFields> OfWorldOrPawn(EventType type) {
  using enum EventType;
  switch (type) {
    case kInputGap:
    case kEventsDropped:
    case kDawn:
    case kDusk: return OfNobody({});
    case kInputDropped:
      return With({}, 0,
                  {"the player is not in the world", "player or time out of range", "from the past",
                   "queue full"});
    case kCommandRefused: return EventFields{.detail_is = EventFields::Detail::kAnyText};
    case kGameEvent:
      return EventFields{.actor = UINT32_MAX, .detail_is = EventFields::Detail::kAnyText};
    case kRulesFailed: return OfNobody({.detail_is = EventFields::Detail::kAnyText});
    case kActorAdded:
    case kActorRemoved: return OfNobody({.actor = Known::kActor, .tag = Known::kActorTag});

    case kTrackingLost:
    case kTrackingFound:
    case kPlayerJoined:
    case kPlayerLeft:
    case kTurned:
    case kFreed:
    case kPushedBack:
    case kCrouched:
    case kUncrouched:
    case kEdgeGuarded:
    case kTeleported:
    case kTeleportRefused:
    case kHandReturned:
    case kSprint:
    case kArmWalk:
    case kAirGrip:
    case kVignette:
    case kKnocked: return EventFields{};
    case kPlayerPossessed:
    case kSpawned: return With({}, Known::kPawn);
    case kCalibrationStep: return With({}, 0, {"hold still", "touch the floor"});
    case kCalibrated: return With({}, 0, {"measured", "assumed"});
    case kMenuChanged: return With({}, 0, MenuLabels());
    case kRecentered: return With({}, 0, {"player", "runtime", "tracking"});
    case kRespawned: return With({}, Known::kSpawn);
    case kModeChanged: return With({}, 0, NamesUpTo(Mode::kCustom));
    case kSat:
    case kStood: return With({}, Known::kSeat);
    case kJumped: return With(kOfSurface, 0, {"button", "real"});
    case kLanded:
    case kFootstep:
    case kContact:
    case kOverlapped:
    case kSqueezed:
    case kBounced:
    case kVaulted:
    case kHandContact:
    case kHandGripped:
    case kHandReleased: return kOfSurface;
    case kHaptic:
      return EventFields{.actor = kOfSurface.actor | Known::kButton | Known::kPanel,
                         .tag = kOfSurface.tag | Known::kLogic,
                         .phrases = {"strain"}};
    case kHurt:
    case kDied: return EventFields{.actor = Known::kSentry};
    default: return std::nullopt;
  }
}

std::optional<EventFields> OfItemsOrStacks(EventType type) {
  using enum EventType;
  switch (type) {
    case kItemAdded:
    case kItemRemoved:
    case kItemLost:
    case kStackLoadChanged:
    case kStackCrushed: return OfNobody(kOfItem);
    case kItemPickedUp:
    case kItemManipulated:
    case kItemLogicChanged:
    case kItemDetent:
    case kItemPulled:
    case kItemGripAdded:
    case kItemGripRemoved: return kOfItem;
    case kItemDropped:
    case kItemReleased: return With(kOfItem, 0, {"taken"});
    case kItemStuck:
    case kItemActivated:
    case kItemTriggered:
    case kItemAction: return With(kOfItem, Known::kRuleAction);
    case kItemAttached:
    case kItemDetached:
    case kStackSnapped: return With(kOfItem, Known::kItem);
    case kStackUnstable:
    case kStackFell: return OfNobody(With(kOfItem, Known::kItem));
    case kItemStowed:
    case kItemUnstowed: return With(kOfItem, Known::kStowPoint);
    case kItemCounted: return With(kOfItem, Known::kCounter);
    case kItemRefused: return WithReasons(kOfItem, ItemRefusals());
    case kStackRefused: return With(kOfItem, 0, {"occupied", "blocked", "it would tip over"});
    case kItemImpact:
      return EventFields{.actor = kOfItem.actor,
                         .tag = kOfItem.tag,
                         .phrases = {"actor", "item", "pawn"},
                         .other = Known::kActor | Known::kItem | Known::kPawn};
    case kJointBroken: return OfNobody({.actor = Known::kJoint});
    default: return std::nullopt;
  }
}

std::optional<EventFields> OfRouterAgentsOrStory(EventType type) {
  using enum EventType;
  switch (type) {
    case kButtonPressed:
    case kButtonReleased: return EventFields{.actor = Known::kButton};
    case kPanelEnter:
    case kPanelLeave:
    case kPanelPress:
    case kPanelRelease: return With({.actor = Known::kPanel}, 0, {"pointer", "fingertip"});
    case kVolumeEntered:
    case kVolumeLeft:
      return EventFields{.actor = Known::kVolume,
                         .tag = Known::kVolumeTag,
                         .phrases = {"item", "pawn"},
                         .other = Known::kItem | Known::kPawn};
    case kRouterConnected: return OfNobody(With(kOfFunction, Known::kRemote));
    case kRouterAsked:
    case kRouterDelivered: return With(kOfFunction, Known::kRemote);
    case kRouterStatus: return OfNobody(With(kOfFunction, 0, {"available", "unavailable"}));
    case kRouterRefused:
      return WithReasons(kOfFunction,
                         {"too many requests are waiting", "it is not available", "the id is stale",
                          "the target did not answer", "the target refused"});

    case kSentryArming:
    case kSentryAttacking:
    case kSentryHit:
    case kSentrySearching:
      return With({.actor = Known::kSentry},
                  Known::kPawn | Known::kDrone | Known::kItem | Known::kActor);
    case kDroneBlocked:
    case kDroneLost:
    case kDroneReturned: return EventFields{.actor = Known::kDrone, .tag = Known::kDroneTag};

    case kNarrativeStarted: return EventFields{.actor = Known::kSequence};
    case kNarrativeLine: return With({.actor = Known::kSequence}, Known::kSubtitle);
    case kNarrativeAudio: return With({.actor = Known::kSequence}, Known::kAudio);
    case kNarrativeEvent: return With({.actor = Known::kSequence}, Known::kLineEvent);
    case kNarrativeEnded:
      return With({.actor = Known::kSequence}, 0, {"finished", "stopped", "died", "left"});
    case kNarrativeRefused:
      return WithReasons({.actor = Known::kSequence},
                         {"there is no player", "the player is dead", "is running"});
    case kRopeChanged:
      return With({.actor = Known::kRope}, 0, NamesUpTo(RopeMode::kRightSwingDown));
    case kActionStarted: return With({.actor = Known::kAction}, Known::kInteractable);
    case kActionFinished: return EventFields{.actor = Known::kAction};
    case kActionCancelled:
      return With({.actor = Known::kAction}, 0, {"died", "timed out", "not played", "interrupted"});
    case kActionRefused:
      return WithReasons({.actor = Known::kAction},
                         {"the player is dead", "not allowed in", "nothing to use it at",
                          "is too high", "is too low", "is empty"});
    case kActionState: return With({}, Known::kActionState);
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<EventFields> FieldsOf(EventType type) {
  for (const auto table : {OfWorldOrPawn, OfItemsOrStacks, OfRouterAgentsOrStory}) {
    if (std::optional<EventFields> fields = table(type)) return fields;
  }
  return std::nullopt;
}

}  // namespace playspace
