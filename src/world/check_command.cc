#include "world/check_command.h"

#include "core/field_table.h"
#include "core/limits.h"
#include "core/nearest_name.h"
#include "core/scene_checks.h"
#include "core/try.h"
#include "pawn/calibration.h"
#include "pawn/menu.h"

namespace playspace {
namespace {

constexpr double kMaxSpeedScale = 100;
constexpr double kLatestSeek = 1e8;
constexpr double kLargestAmount = 1e9;

// NaN fails every one of these.
Status CheckRange(std::string_view what, double value, double min, double max) {
  if (value >= min && value <= max) return {};
  return Error{std::string(what) + " must be from " + ShortestText(min) + " to " +
               ShortestText(max) + ", not " + ShortestText(value)};
}

Status CheckVector(std::string_view what, const Vector3& vector, double most) {
  for (const double part : {vector.x, vector.y, vector.z})
    PS_TRY(CheckRange(what, part, -most, most));
  return {};
}

Status CheckPose(const Transform& pose) {
  PS_TRY(CheckVector("the position", pose.position, kMaxCoordinate));
  const Quaternion& q = pose.rotation;
  return CheckRange("the rotation's length", Quat(q.w, q.x, q.y, q.z).norm(), 0.5, 2);
}

Status CheckText(std::string_view what, const std::string& text, std::size_t shortest) {
  return CheckRange(std::string(what) + "'s length in bytes", static_cast<double>(text.size()),
                    static_cast<double>(shortest), kMaxNameBytes);
}

template <class Named, class Key = decltype(&Named::name)>
Status CheckKnown(std::string_view what, const std::string& name, const std::vector<Named>& known,
                  Key key = &Named::name) {
  std::vector<std::string> names;
  for (const Named& one : known) {
    if (one.*key == name) return {};
    names.push_back(one.*key);
  }
  return Error{"there is no " + std::string(what) + " " + Quoted(name) + DidYouMean(name, names)};
}

struct Checker {
  const Config& config;

  Status operator()(const AddActor& add) const {
    PS_TRY(CheckText("the name", add.name, 1));
    PS_TRY(CheckText("the tag", add.tag, 0));
    PS_TRY(CheckShape(add.shape, kMaxCommandTriangles));
    return CheckPose(add.pose);
  }
  Status operator()(const MoveActor& move) const {
    PS_TRY(CheckText("the name", move.name, 1));
    return CheckPose(move.pose);
  }
  Status operator()(const RemoveActor& remove) const {
    return CheckText("the name", remove.name, 1);
  }
  Status operator()(const SetSetting& set) const {
    for (const SettingRange& range : config.ranges) {
      if (range.path == set.path) return CheckRange(set.path, set.value, range.min, range.max);
    }
    return CheckKnown("setting", set.path, config.ranges, &SettingRange::path);
  }
  Status operator()(const SetGravity& set) const {
    return CheckVector("gravity", set.gravity, kMaxCommandSpeed);
  }
  Status operator()(const SeekMovers& seek) const {
    return CheckRange("the time", seek.seconds, 0, kLatestSeek);
  }
  Status operator()(const Join& join) const {
    if (join.profile) PS_TRY(CheckProfile(*join.profile));
    if (join.spawn.empty()) return {};
    return CheckKnown("spawn", join.spawn, config.surroundings.spawns);
  }

  Status operator()(const Possess& possess) const { return CheckText("the pawn", possess.pawn, 1); }
  Status operator()(const Teleport& teleport) const {
    PS_TRY(CheckVector("the feet", teleport.feet, kMaxCoordinate));
    PS_TRY(CheckVector("the lean", teleport.lean, kMaxDeviceDistance));
    PS_TRY(CheckVector("up", teleport.up, kMaxCoordinate));
    PS_TRY(CheckRange("the heading", teleport.heading_degrees.value_or(0), -1e6, 1e6));
    return CheckVector("the velocity", teleport.velocity, kMaxCommandSpeed);
  }
  Status operator()(const Impulse& impulse) const {
    return CheckVector("the velocity", impulse.velocity, kMaxCommandSpeed);
  }
  Status operator()(const SetSpeedScale& set) const {
    return CheckRange("the scale", set.scale, 0, kMaxSpeedScale);
  }
  Status operator()(const AllowLocomotion& allow) const {
    if (allow.kind <= Locomotion::kThrust) return {};
    return Error{"the kind is none of Locomotion's"};
  }
  Status operator()(const Sit& sit) const {
    return CheckKnown("seat", sit.seat, config.surroundings.seats);
  }

  Status operator()(const MenuChoice& choice) const { return CheckChoice(choice); }
  Status operator()(const PutItem& put) const {
    PS_TRY(CheckText("the name", put.name, 1));
    if (config.items.kinds.empty()) return Error{"the scene has no item_kinds"};
    std::vector<std::string> kinds;
    for (const ItemKind& kind : config.items.kinds) kinds.push_back(kind.spec.name);
    if (const MaybeMistake mistake = CheckReference("", "kind of item", put.kind, kinds))
      return Error{mistake->cause};
    for (const ComponentSetting& component : put.components) {
      for (const double value : ToVec3(component.values))
        PS_TRY(CheckRange("a component's value", value, 0, 1));
    }
    PS_TRY(CheckVector("the velocity", put.velocity, kMaxCommandSpeed));
    for (const double value : ToVec3(put.crush)) PS_TRY(CheckRange("the crush", value, 0, 1));
    PS_TRY(CheckVector("the spin", put.spin, kMaxCommandSpeed));
    return CheckPose(put.pose);
  }
  Status operator()(const AddTarget& add) const {
    PS_TRY(CheckText("the name", add.name, 1));
    const MaybeMistake mistake = CheckNamed(add.functions, "", "functions");
    return mistake ? Error{mistake->path + ": " + mistake->cause} : Status();
  }
  Status operator()(const SetRemote& set) const {
    PS_TRY(CheckText("the name", set.name, 1));
    PS_TRY(CheckText("the function", set.link.function, 1));
    return CheckRange("the way to find the target", static_cast<int>(set.link.by), 0,
                      static_cast<int>(Link::By::kManual));
  }
  Status operator()(const SetFlag& set) const { return CheckText("the name", set.name, 1); }

  Status operator()(const Hurt& hurt) const {
    return CheckRange("the damage", hurt.damage, -kLargestAmount, kLargestAmount);
  }
  Status operator()(const AimSentry& aim) const {
    PS_TRY(CheckKnown("sentry", aim.name, config.agents.sentries));
    return CheckRange("the heading", aim.heading_degrees, -360, 360);
  }
  Status operator()(const FollowPlayer& follow) const {
    return CheckKnown("drone", follow.drone, config.agents.drones);
  }
  Status operator()(const MoveDrone& move) const {
    PS_TRY(CheckKnown("drone", move.name, config.agents.drones));
    return CheckVector("the position", move.position, kMaxCoordinate);
  }
  Status operator()(const StartSequence& start) const {
    const std::vector<SequenceSpec>& sequences = config.story.narrative.sequences;
    PS_TRY(CheckKnown("sequence", start.sequence, sequences));
    const std::size_t lines = sequences[IndexNamed(sequences, start.sequence)].lines.size();
    return CheckRange("the line", start.line, 0, static_cast<double>(lines - 1));
  }
  Status operator()(const TakeRope& take) const {
    return CheckKnown("rope", take.rope, config.story.ropes);
  }
  Status operator()(const RequestAction& request) const {
    return CheckKnown("action", request.action, config.story.actions.actions);
  }
  Status operator()(const SetActionState& set) const {
    PS_TRY(CheckKnown("state", set.state, config.story.actions.states));
    return set.action.empty() ? Status()
                              : CheckKnown("action", set.action, config.story.actions.actions);
  }
  Status operator()(const SetStat& set) const {
    PS_TRY(CheckKnown("stat", set.stat, config.story.actions.stats));
    return CheckRange("the value", set.value, 0, kLargestAmount);
  }
  Status operator()(const SetTimeOfDay& set) const {
    return config.story.day ? CheckRange("the hours", set.hours, 0, 24)
                            : Error{"the scene has no day"};
  }
  // The rest have nothing to check, or name things that only the state knows.
  Status operator()(const auto& /*other*/) const { return {}; }
};

}  // namespace

std::string_view CommandName(const Command& command) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"AddActor",      "MoveActor",       "RemoveActor",  "SetSetting",  "SetGravity",
       "Join",          "Leave",           "Possess",      "Teleport",    "Impulse",
       "SetSpeedScale", "AllowLocomotion", "Sit",          "LeaveSeat",   "MenuChoice",
       "SeekMovers",    "PutItem",         "RemoveItem",   "GiveItem",    "RequestItem",
       "SetFlag",       "AddTarget",       "RemoveTarget", "SetStatus",   "SetRemote",
       "CallFunction",  "AnswerCall",      "Hurt",         "AimSentry",   "FollowPlayer",
       "MoveDrone",     "StartSequence",   "StopSequence", "TakeRope",    "RequestAction",
       "FinishAction",  "SetActionState",  "SetStat",      "SetTimeOfDay"});
  static_assert(kNames.size() == std::variant_size_v<Command>);
  return kNames.at(command.index());
}

Status CheckCommand(const Command& command, const Config& config) {
  const Status status = std::visit(
      [&](const auto& held) -> Status {
        if constexpr (requires { held.player; }) {
          PS_TRY(CheckRange("the player", held.player, 0, kMaxPlayers - 1));
        }
        if constexpr (requires { held.by_player; })
          PS_TRY(CheckRange("the player", held.by_player, -1, kMaxPlayers - 1));
        if constexpr (requires { held.hand; })
          PS_TRY(CheckRange("the hand", held.hand, kLeft, kRight));
        return Checker{config}(held);
      },
      command);
  if (status) return {};
  return Error{std::string(CommandName(command)) + ": " + status.error().message};
}

}  // namespace playspace
