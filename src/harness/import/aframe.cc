// A-Frame motion capture: a key for each entity, with its poses and its button events.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "harness/import/json_capture.h"
#include "harness/import/pose_columns.h"
#include "io/files/text_reader.h"
#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/input/sample.h"

namespace playspace {
namespace {

// The recorded runtimes report a press at about a quarter of a trigger's travel. Values are pushed
// past these bounds, so that a replay sees the same presses as the recorded game did.
constexpr float kLeastPressed = 0.75F;
constexpr float kMostReleased = 0.25F;

enum GamepadButton : std::size_t { kPad, kTrigger, kGrip, kMenuButton, kGamepadButtons };

struct TimedPose {
  std::int64_t time_ns = 0;
  DevicePose pose;
};

struct Entity {
  std::string name;
  const Json* json = nullptr;
  std::vector<TimedPose> poses;

  // The newest pose by that time, unless it is stale.
  DevicePose At(std::int64_t time_ns) const {
    const auto next =
        std::upper_bound(poses.begin(), poses.end(), time_ns,
                         [](auto time, const TimedPose& one) { return time < one.time_ns; });
    return next == poses.begin() || time_ns - (next - 1)->time_ns > kGapNs ? DevicePose{}
                                                                           : (next - 1)->pose;
  }
};

Result<std::int64_t> Timestamp(const Path& file, const Json& item, const std::string& place) {
  return TimeNs(file, Member(item, "timestamp"), place + ".timestamp");
}

Result<std::array<double, 3>> ReadTriple(const Path& file, const Json& object,
                                         const std::string& place) {
  std::array<double, 3> triple{};
  for (std::size_t i = 0; i < triple.size(); ++i) {
    const std::string axis(1, "xyz"[i]);
    const std::optional<double> number = Number(Member(object, axis));
    if (!number || !(std::fabs(*number) <= kMaxCoordinate)) {
      return FileError(file,
                       fmt::format("{}.{} is not a number within a million of 0", place, axis));
    }
    triple[i] = *number;
  }
  return triple;
}

Result<Entity> ReadEntity(const Path& file, const std::string& name, const Json& json) {
  Entity entity{name, &json};
  for (const Json& item : Member(json, "poses")) {
    const std::string place = fmt::format("{}.poses[{}]", Quoted(name), entity.poses.size());
    PS_ASSIGN(const std::int64_t time_ns, Timestamp(file, item, place));
    PS_ASSIGN(const auto position, ReadTriple(file, Member(item, "position"), place + ".position"));
    PS_ASSIGN(const auto angles, ReadTriple(file, Member(item, "rotation"), place + ".rotation"));
    DevicePose pose = ToDevicePose({{position[0], position[1], position[2]}});
    pose.orientation = Conventions{}.FromEuler(angles);
    entity.poses.push_back({time_ns, pose});
  }
  return entity;
}

std::optional<Side> SideInName(const std::string& name) {
  const std::string folded = FoldedName(name);
  for (const Side side : {kLeft, kRight}) {
    if (folded.find(kSideNames[side]) != std::string::npos ||
        folded.starts_with(fmt::format("{}hand", kSideNames[side][0]))) {
      return side;
    }
  }
  return std::nullopt;
}

// The fraction of the time for which the hand is to the right of the head.
double ShareOnRight(const Entity& hand, const Entity& head) {
  double count = 0;
  for (const TimedPose& timed : hand.poses) {
    const std::optional<Pose> eyes = UsablePose(head.At(timed.time_ns));
    const std::optional<Pose> grip = UsablePose(timed.pose);
    count += eyes && grip ? (eyes->ToLocal(grip->position).x() > 0 ? 1 : 0) : 0.5;
  }
  return count / static_cast<double>(hand.poses.size());
}

std::vector<Side> ChooseSides(const std::vector<Entity>& hands, const Entity& head,
                              std::vector<std::string>& notes) {
  std::vector<Side> sides;
  for (const Entity& hand : hands) {
    const std::optional<Side> named = SideInName(hand.name);
    const std::optional<Side> claimed =
        SideInName(Text(Member(Member(*hand.json, "gamepad"), "hand")));
    if (named ? claimed.value_or(*named) == *named : claimed.has_value()) {
      sides.push_back(named ? *named : *claimed);
    }
  }
  if (sides.size() == hands.size() && (sides.size() < 2 || sides[0] != sides[1])) return sides;

  sides.clear();
  for (std::size_t i = 0; i < hands.size(); ++i) {
    const double rival = hands.size() == 2 ? ShareOnRight(hands[1 - i], head) : 0.5;
    const double share = ShareOnRight(hands[i], head);
    sides.push_back(share > rival || (share == rival && i == 1) ? kRight : kLeft);
    notes.push_back(
        fmt::format("the names and gamepad.hand disagree: took {} as the {} hand, by the side of "
                    "the head that it is mostly on",
                    Quoted(hands[i].name), kSideNames[sides[i]]));
  }
  return sides;
}

class Gamepad {
 public:
  void Apply(const Json& event) {
    const std::string name = absl::AsciiStrToLower(Text(Member(event, "name")));
    const Json& detail = Member(event, "detail");
    if (const Json& axis = Member(detail, "axis"); axis.is_array() && axis.size() >= 2) {
      stick_ = {Unit(axis[0]).value_or(0), Unit(axis[1]).value_or(0)};
    }
    const double id = Number(Member(detail, "id")).value_or(-1);
    if (!(id >= 0 && id < static_cast<double>(kGamepadButtons))) return;
    State& button = buttons_[static_cast<std::size_t>(id)];
    if (const auto value = Unit(Member(Member(detail, "state"), "value"))) button.value = value;
    if (name == "buttondown" || name == "buttonup") button.down = name == "buttondown";
    if (name == "touchstart" || name == "touchend") button.touched = name == "touchstart";
    button.went_down |= button.down;
  }

  // A press that began and ended since the last frame shows in this one.
  void Write(Controller& hand) {
    std::array<bool, kGamepadButtons> pressed{};
    for (std::size_t i = 0; i < kGamepadButtons; ++i) {
      State& button = buttons_[i];
      pressed[i] = button.down || (button.went_down && !button.shown_down);
      button.shown_down = pressed[i];
      button.went_down = false;
    }
    const auto analogue = [&](GamepadButton id) {
      const std::optional<float>& value = buttons_[id].value;
      return pressed[id] ? std::max(value.value_or(1), kLeastPressed)
                         : std::min(value.value_or(0), kMostReleased);
    };
    hand.trigger = analogue(kTrigger);
    hand.grip = analogue(kGrip);
    hand.stick_x = stick_[0];
    hand.stick_y = stick_[1];
    if (pressed[kPad]) hand.buttons |= kStickClick;
    if (pressed[kMenuButton]) hand.buttons |= kMenu;
    if (buttons_[kPad].touched) hand.buttons |= kStickTouch;
    if (buttons_[kTrigger].touched) hand.buttons |= kTriggerTouch;
  }

 private:
  struct State {
    bool down = false;
    bool went_down = false;
    bool shown_down = false;
    bool touched = false;
    std::optional<float> value;
  };

  static std::optional<float> Unit(const Json& value) {
    const std::optional<double> number = Number(value);
    if (!number || std::isnan(*number)) return std::nullopt;
    return static_cast<float>(std::clamp(*number, -1.0, 1.0));
  }

  std::array<State, kGamepadButtons> buttons_;
  std::array<float, 2> stick_{};
};

Status AddHand(const Path& file, const Entity& hand, Side side, std::vector<Frame>& frames) {
  const Json& events = Member(*hand.json, "events");
  Gamepad gamepad;
  std::size_t next = 0;
  for (Frame& frame : frames) {
    for (; events.is_array() && next < events.size(); ++next) {
      PS_ASSIGN(
          const std::int64_t time_ns,
          Timestamp(file, events[next], fmt::format("{}.events[{}]", Quoted(hand.name), next)));
      if (time_ns > frame.time_ns) break;
      gamepad.Apply(events[next]);
    }
    frame.hands[side].pose = hand.At(frame.time_ns);
    gamepad.Write(frame.hands[side]);
  }
  return {};
}

}  // namespace

Status ReadAFrame(const Path& file, const Json& root, JsonCapture& capture) {
  capture.format = "A-Frame JSON";
  PS_ASSIGN(const Entity head, ReadEntity(file, "camera", Member(root, "camera")));
  std::vector<Entity> hands;
  for (const auto& [name, json] : root.items()) {
    if (&json == head.json || !Member(json, "poses").is_array() || Member(json, "poses").empty())
      continue;
    if (hands.size() == 2 || (!SideInName(name) && Member(json, "gamepad").is_null())) {
      capture.notes.push_back("ignored the entity " + Quoted(name));
      continue;
    }
    PS_ASSIGN(hands.emplace_back(), ReadEntity(file, name, json));
    capture.device_name = Text(Member(Member(json, "gamepad"), "id"));
  }
  for (const TimedPose& timed : head.poses)
    capture.frames.push_back({.time_ns = timed.time_ns, .head = timed.pose});
  const std::vector<Side> sides = ChooseSides(hands, head, capture.notes);
  for (std::size_t i = 0; i < hands.size(); ++i)
    PS_TRY(AddHand(file, hands[i], sides[i], capture.frames));
  return {};
}

}  // namespace playspace
