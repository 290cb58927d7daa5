// The colours of the debug shapes, and what each stands for.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace playspace {

using Color = std::uint32_t;  // 0xRRGGBBAA.

constexpr Color WithAlpha(Color color, std::uint8_t alpha) { return (color & ~0xffU) | alpha; }

namespace palette {

inline constexpr Color kScenery = 0xa9b1bdff;
inline constexpr Color kClimbable = 0x9cc49aff;
inline constexpr Color kMover = 0xd9b36cff;
inline constexpr Color kZone = 0xa078ff20;
inline constexpr Color kForbidden = 0xff404030;
inline constexpr Color kVolume = 0x40c0ff20;
inline constexpr Color kSeat = 0xd98cc4ff;

inline constexpr Color kBody = 0x4c8dffb0;
inline constexpr Color kHead = 0xffd9b3ff;
inline constexpr std::array<Color, 2> kHands = {0x3ecf8eff, 0xff7a59ff};
inline constexpr std::array kGhostHands = {WithAlpha(kHands[0], 0x70), WithAlpha(kHands[1], 0x70)};
inline constexpr std::array<Color, 2> kJoints = {0x17a86bff, 0xe8552fff};
inline constexpr Color kContact = 0xffe14dff;
inline constexpr Color kAllowed = 0x1fa85cff;
inline constexpr Color kRefused = 0xff4d4dff;

inline constexpr Color kLoose = 0xe0a040ff;
inline constexpr Color kAsleep = 0xb08a55ff;
inline constexpr Color kInHand = 0x40c8e0ff;
inline constexpr Color kPoint = 0xff60c0ff;
inline constexpr Color kStowPoint = 0xff60c028;
inline constexpr Color kStowed = 0xd070b0ff;
// By quarters of the load that crushes a box, and then a crushed one.
inline constexpr auto kLoads =
    std::to_array<Color>({0xc9a26bff, 0xdcaf4eff, 0xf0b429ff, 0xee7f35ff, 0xe5484dff});
inline constexpr Color kPreview = 0x3ecf8e50;

inline constexpr Color kUnknown = 0xf0f0f0ff;
inline constexpr Color kUnavailable = 0x606060ff;
inline constexpr Color kOn = 0x30d060ff;
inline constexpr Color kOff = 0xe04040ff;

inline constexpr Color kPanel = 0x6a8fd0a0;
inline constexpr Color kCursor = 0x35d0ffff;
inline constexpr Color kPressed = 0xff9f1cff;

inline constexpr std::array<Color, 3> kSentries = {0x59c2ffff, 0xffc933ff, 0xff4040ff};  // By mode.
inline constexpr Color kDrone = 0xc792ffff;

inline constexpr Color kRope = 0xc89b5aff;
inline constexpr Color kInteractable = 0x40e0d040;
inline constexpr Color kSign = 0xffffffc0;
inline constexpr Color kSun = 0xffd23fff;
inline constexpr Color kMoon = 0x5a6aa0ff;
// They only tell a scene's action states apart, in turn.
inline constexpr auto kStates =
    std::to_array<Color>({0xb0b8c4ff, 0x4cc9f0ff, 0xffb703ff, 0xfb5607ff, 0x9d6b53ff, 0x8ac926ff});

struct Meaning {
  Color color;
  std::string_view text;
};

inline constexpr auto kLegend = std::to_array<Meaning>({
    {kScenery, "scenery"},
    {kClimbable, "climbable"},
    {kMover, "mover"},
    {kZone, "gravity zone"},
    {kForbidden, "forbidden volume"},
    {kVolume, "volume"},
    {kSeat, "seat"},
    {kBody, "body"},
    {kHead, "head"},
    {kHands[0], "left hand"},
    {kHands[1], "right hand"},
    {kGhostHands[0], "left controller"},
    {kGhostHands[1], "right controller"},
    {kJoints[0], "left hand's joints"},
    {kJoints[1], "right hand's joints"},
    {kContact, "contact"},
    {kAllowed, "teleport: may land"},
    {kRefused, "teleport: may not land"},
    {kLoose, "item: awake"},
    {kAsleep, "item: asleep"},
    {kInHand, "item: in a hand"},
    {kStowed, "item: stowed"},
    {kPoint, "attach point or joint"},
    {kStowPoint, "holster or snap zone"},
    {kLoads[0], "box: under 25% of its limit"},
    {kLoads[1], "box: 25 to 50%"},
    {kLoads[2], "box: 50 to 75%"},
    {kLoads[3], "box: over 75%"},
    {kLoads[4], "box: crushed"},
    {kPreview, "where a box would snap"},
    {kUnknown, "button: not linked"},
    {kUnavailable, "button: unavailable"},
    {kOn, "button: on"},
    {kOff, "button: off"},
    {kPanel, "panel"},
    {kCursor, "hand on a panel"},
    {kPressed, "hand on a panel: pressing"},
    {kSentries[0], "sentry: searching"},
    {kSentries[1], "sentry: arming"},
    {kSentries[2], "sentry: attacking"},
    {kDrone, "drone"},
    {kRope, "rope"},
    {kInteractable, "interactable"},
    {kSign, "narrative line"},
    {kSun, "sun"},
    {kMoon, "sun below the horizon"},
});

}  // namespace palette
}  // namespace playspace
