#include "simulation/pawn/calibration.h"

#include "simulation/base/limits.h"

namespace playspace {
namespace {

constexpr double kStillWithin = 0.04;
// After this much more than pawn.calibration_time, the best estimate of the height is taken.
constexpr double kPatience = 4;
// After this long without a touch of the floor, an average height is assumed.
constexpr double kFloorTouchTime = 10;
constexpr double kTriggerPulled = 0.6;
// The height of the grip pose of a controller that lies on the floor.
constexpr double kGripAboveFloor = 0.03;
// A floor touch must be this far below the eyes, as a fraction of the usual eye height. A hanging
// arm does not reach that low.
constexpr double kLeastTouchDepth = 0.65;

double UsualEyeHeight(const Profile& profile) {
  return profile.preferences.seated ? Profile{}.seated_eye_height : Profile{}.eye_height;
}

void SetStep(Pawn& pawn, CalibrationStep step) {
  pawn.player->calibration.step = step;
  pawn.player->calibration.time = 0;
  pawn.player->calibration.heights.reset();
  if (step == CalibrationStep::kNone) return;
  pawn.Raise(EventType::kCalibrationStep).detail =
      step == CalibrationStep::kHoldStill ? "hold still" : "touch the floor";
}

TrackingSpace SpaceOf(double head_y) {
  return head_y > kLowestEyeHeight ? TrackingSpace::kFloorLevel : TrackingSpace::kEyeLevel;
}

void EndCalibration(Pawn& pawn, double floor_height, bool assumed) {
  PlayerState& player = *pawn.player;
  Profile& profile = player.profile;
  const double head_y = player.calibration.head.y();
  const double eyes = std::clamp(head_y - floor_height, 0.3, 2.5);
  const bool knows_standing = player.calibrated && !profile.assumed;
  profile.space = SpaceOf(head_y);
  profile.floor_height = floor_height;
  if (!profile.preferences.seated) {
    profile.eye_height = eyes;
    profile.seated_eye_height = eyes * kSeatedEyeRatio;
    profile.assumed = assumed || player.calibration.estimated;
  } else {
    profile.seated_eye_height = eyes;
    if (!knows_standing) profile.eye_height = std::min(eyes / kSeatedEyeRatio, 2.5);
    profile.assumed = !knows_standing || player.calibration.estimated;
  }
  player.calibrated = true;
  SetStep(pawn, CalibrationStep::kNone);
  Event& event = pawn.Raise(EventType::kCalibrated);
  event.value = profile.eye_height;
  event.detail = profile.assumed ? "assumed" : "measured";
}

// Notes the head's height. Once patience has run out, returns the median of those noted.
std::optional<double> EstimateHeight(Pawn& pawn, double height) {
  Calibration& calibration = pawn.player->calibration;
  auto& heights = calibration.heights ? *calibration.heights : calibration.heights.emplace();
  const double fraction = calibration.watched / (pawn.tuning.calibration_time + kPatience);
  calibration.watched += pawn.tuning.dt;
  if (fraction < 1) {
    heights.at(static_cast<std::size_t>(fraction * static_cast<double>(heights.size()))) =
        height + 0.0;
    return std::nullopt;
  }
  std::sort(heights.begin(), heights.end());
  return heights[heights.size() / 2];
}

void HoldStill(Pawn& pawn) {
  PlayerState& player = *pawn.player;
  Calibration& calibration = player.calibration;
  const Vec3& head = pawn.controls.sample.head.pose.position;
  // Until the player is calibrated, a guessed floor height keeps the view off the floor.
  if (!player.calibrated && !pawn.state.head.seen &&
      SpaceOf(head.y()) == TrackingSpace::kEyeLevel) {
    player.profile.floor_height = head.y() - UsualEyeHeight(player.profile);
  }
  const bool tracked = pawn.controls.sample.head.tracking == Tracking::kTracked;
  if (calibration.time == 0 || (head - calibration.head).norm() > kStillWithin) {
    calibration.head = head;
    calibration.time = 0;
  }
  if (tracked) calibration.time += pawn.tuning.dt;
  if (!tracked || calibration.time < pawn.tuning.calibration_time) {
    const std::optional<double> estimate = EstimateHeight(pawn, head.y());
    if (!estimate) return;
    calibration.head.y() = *estimate;
    calibration.estimated = true;
  } else {
    calibration.head = head;
  }
  if (SpaceOf(calibration.head.y()) == TrackingSpace::kFloorLevel)
    return EndCalibration(pawn, 0, false);
  // With no positional tracking, a touch of the floor would measure nothing.
  if (!tracked)
    return EndCalibration(pawn, calibration.head.y() - UsualEyeHeight(player.profile), true);
  SetStep(pawn, CalibrationStep::kTouchFloor);
}

// An eye-level space has no floor height, so the player touches the floor with a controller.
void TouchFloor(Pawn& pawn) {
  Calibration& calibration = pawn.player->calibration;
  const double usual = UsualEyeHeight(pawn.player->profile);
  calibration.time += pawn.tuning.dt;
  bool skipped = calibration.time >= kFloorTouchTime;
  for (const HandSample& hand : pawn.controls.sample.hands) {
    const double floor_height = hand.device.pose.position.y() - kGripAboveFloor;
    if (hand.device.tracking == Tracking::kTracked && hand.trigger > kTriggerPulled &&
        calibration.head.y() - floor_height > usual * kLeastTouchDepth) {
      return EndCalibration(pawn, floor_height, false);
    }
    skipped |= (hand.pressed & kPrimary) != 0;
  }
  if (!skipped) return;
  for (HandSample& hand : pawn.controls.sample.hands) hand.pressed &= ~std::uint32_t{kPrimary};
  EndCalibration(pawn, calibration.head.y() - usual, true);
}

bool Within(double value, double low, double high) { return value >= low && value <= high; }

}  // namespace

void BeginCalibration(Pawn& pawn) {
  pawn.player->calibration = {};
  SetStep(pawn, CalibrationStep::kHoldStill);
}

void Calibrate(Pawn& pawn) {
  const Sample& sample = pawn.controls.sample;
  const CalibrationStep step = pawn.player->calibration.step;
  if (step == CalibrationStep::kTouchFloor && sample.space_changed) return BeginCalibration(pawn);
  if (step == CalibrationStep::kNone || !sample.head.valid()) return;
  if (step == CalibrationStep::kHoldStill) return HoldStill(pawn);
  TouchFloor(pawn);
}

Status CheckProfile(const Profile& profile) {
  const Preferences& preferences = profile.preferences;
  if (!Within(profile.eye_height, 0.2, 3) || !Within(profile.seated_eye_height, 0.2, 3)) {
    return Error{"eye_height and seated_eye_height must be from 0.2 to 3 m"};
  }
  if (!Within(profile.floor_height, -kMaxDeviceDistance, kMaxDeviceDistance)) {
    return Error{"floor_height must be within 1,000 m of 0"};
  }
  if (!Within(preferences.height_offset, -0.5, 0.5)) {
    return Error{"height_offset must be from -0.5 to 0.5 m"};
  }
  if (!Within(preferences.speed, 0.25, 2)) return Error{"speed must be from 0.25 to 2"};
  if (profile.space > TrackingSpace::kEyeLevel || preferences.turn > TurnStyle::kSmooth ||
      preferences.direction > MoveDirection::kHand) {
    return Error{"space, turn or direction is none of its choices"};
  }
  return {};
}

}  // namespace playspace
