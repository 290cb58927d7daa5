#include "simulation/pawn/draw.h"

#include "simulation/input/hand_joints.h"
#include "simulation/pawn/teleport.h"

namespace playspace {
namespace {

constexpr std::array<const char*, 2> kSides = {"/left", "/right"};
constexpr int kArcLines = 16;
// Radii, in metres.
constexpr double kUsualJoint = 0.008;
constexpr double kLargestJoint = 0.05;

void DrawContact(const std::string& label, const Vec3& point, const Vec3& normal, DebugDraw& draw) {
  draw.Sphere(label, palette::kContact, {point}, 0.02);
  draw.Line(label, palette::kContact, point, point + normal * 0.25);
}

void DrawArc(const PawnState& state, const Aim& aim, DebugDraw& draw) {
  const auto point = [&](int i) {
    return PointOnArc(aim, state.up, aim.flight_time * i / kArcLines);
  };
  for (int i = 0; i < kArcLines; ++i) {
    draw.Line(state.name + "/teleport", aim.valid ? palette::kAllowed : palette::kRefused, point(i),
              point(i + 1));
  }
}

}  // namespace

PawnShape PawnShapeOf(const PawnState& state) {
  return {state.name,
          state.mode,
          state.body.feet,
          state.up,
          state.body.height,
          state.rig.root * state.head.local,
          {state.hands[kLeft].position, state.hands[kRight].position}};
}

void DrawPawnShape(const PawnShape& figure, const PawnSettings& settings, DebugDraw& draw) {
  const double radius = settings.radius;
  draw.Capsule(figure.name + "/body", palette::kBody, figure.feet + figure.up * radius,
               figure.feet + figure.up * (figure.height - radius), radius);
  draw.Sphere(figure.name + "/head", palette::kHead, figure.head, settings.head_radius);
  draw.Line(figure.name + "/gaze", palette::kHead, figure.head.position,
            figure.head * Vec3(0, 0, -2 * radius));
  for (const Side side : {kLeft, kRight}) {
    draw.Sphere(figure.name + kSides[side] + " hand", palette::kHands[side], {figure.hands[side]},
                settings.hand_radius);
  }
}

void DrawJoints(const PawnState& state, const Frame& frame, DebugDraw& draw) {
  for (const Side side : {kLeft, kRight}) {
    const JointSpan joints = frame.joints[side];
    if (joints.empty() || !state.hands[side].tracked.valid) continue;
    // The frame is a little older than the tick, so its joints are carried along with the hand.
    const Pose to_world = state.rig.root * state.hands[side].tracked.local *
                          UsablePose(frame.hands[side].pose)->Inverse();
    for (int i = kWristJoint; i < kHandJoints; ++i) {
      const std::string label = state.name + kSides[side] + " " + std::string(kJointNames[i]);
      const Vec3 point = to_world * PositionOf(joints[i]);
      const double radius = joints[i].radius;
      draw.Sphere(label, palette::kJoints[side], {point},
                  radius > 0 && radius < kLargestJoint ? radius : kUsualJoint);
      if (i == kWristJoint) continue;
      const bool root = std::binary_search(kFingerRoots.begin(), kFingerRoots.end(), i);
      draw.Line(label + " bone", palette::kJoints[side],
                to_world * PositionOf(joints[root ? kWristJoint : i - 1]), point);
    }
  }
}

void DrawPawn(const PawnState& state, const Journal& journal, const PawnSettings& settings,
              DebugDraw& draw) {
  DrawPawnShape(PawnShapeOf(state), settings, draw);
  for (const Side side : {kLeft, kRight}) {
    const HandState& hand = state.hands[side];
    const std::string name = state.name + kSides[side];
    if (hand.tracked.valid) {
      draw.Box(name + " ghost hand", palette::kGhostHands[side],
               state.rig.root * hand.tracked.local, Vec3(1, 1, 3) * settings.hand_radius);
    }
    if (IsZero(hand.pressing)) continue;
    DrawContact(name + " hand contact", hand.position - hand.pressing * settings.hand_radius,
                hand.pressing, draw);
  }
  if (const Ground& ground = state.body.ground; ground.supported) {
    DrawContact(state.name + "/ground contact", ground.point, ground.normal, draw);
  }
  if (journal.wall) {
    DrawContact(state.name + "/wall contact", journal.wall->point, journal.wall->normal, draw);
  }
  if (state.aim) DrawArc(state, *state.aim, draw);
}

}  // namespace playspace
