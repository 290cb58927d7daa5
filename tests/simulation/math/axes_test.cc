#include "support/play.h"

namespace playspace::test {
namespace {

const double kHalfRoot = std::sqrt(0.5);

void ExpectSamePose(const Transform& a, const Transform& b) {
  EXPECT_THAT(a.position, Near(b.position, 1e-12));
  EXPECT_LT((ToPose(a).rotation.coeffs() - ToPose(b).rotation.coeffs()).norm(), 1e-12);
}

// Each is 1 m to the right, 2 m up and 3 m ahead, and has made a quarter turn.
TEST(Axes, PosesConvertAsWorkedOutFromEachEnginesAxes) {
  struct Row {
    Engine engine;
    Transform theirs;
    Vector3 faces;
    Vector3 top;
  };
  const double s = kHalfRoot;
  for (const auto& [engine, theirs, faces, top] : {
           // Unity's Euler(0, 90, 0) turns right, (90, 0, 0) looks down, (0, 0, 90) rolls left.
           Row{Engine::kUnity, {{1, 2, 3}, {0, s, 0, s}}, {1, 0, 0}, {0, 1, 0}},
           {Engine::kUnity, {{1, 2, 3}, {s, 0, 0, s}}, {0, -1, 0}, {0, 0, -1}},
           {Engine::kUnity, {{1, 2, 3}, {0, 0, s, s}}, {0, 0, -1}, {-1, 0, 0}},
           // Unreal's yaw of 90 turns right, its pitch looks up, and its roll is to the right.
           {Engine::kUnreal, {{300, 100, 200}, {0, 0, s, s}}, {1, 0, 0}, {0, 1, 0}},
           {Engine::kUnreal, {{300, 100, 200}, {0, -s, 0, s}}, {0, 1, 0}, {0, 0, 1}},
           {Engine::kUnreal, {{300, 100, 200}, {-s, 0, 0, s}}, {0, 0, -1}, {1, 0, 0}},
           // Godot's rotate_y(PI / 2) turns left.
           {Engine::kGodot, {{1, 2, -3}, {0, s, 0, s}}, {-1, 0, 0}, {0, 1, 0}},
       }) {
    const Transform ours = FromEngine(engine, theirs);
    EXPECT_THAT(ours.position, Near({1, 2, -3}, 0));
    EXPECT_THAT(Forward(ours), Near(faces, 1e-12));
    EXPECT_THAT(ToPublic(ToPose(ours).Up()), Near(top, 1e-12));
    ExpectSamePose(ToEngine(engine, ours), theirs);
  }
}

TEST(Axes, EachQuantityConvertsInItsOwnWay) {
  struct Row {
    Engine engine;
    Quantity quantity;
    Vector3 theirs;
    Vector3 ours;
  };
  for (const auto& [engine, quantity, theirs, ours] : {
           Row{Engine::kUnreal, Quantity::kLength, {0, 0, -980}, {0, -9.8, 0}},
           {Engine::kUnreal, Quantity::kDirection, {1, 0, 0}, {0, 0, -1}},
           {Engine::kUnreal, Quantity::kSpin, {0, 0, 2}, {0, -2, 0}},         // Turning right.
           {Engine::kUnreal, Quantity::kSize, {10, 90, 200}, {0.9, 2, 0.1}},  // A door.
           {Engine::kUnity, Quantity::kDirection, {0, 0, 1}, {0, 0, -1}},
           {Engine::kUnity, Quantity::kSpin, {0, 2, 0}, {0, -2, 0}},
           {Engine::kUnity, Quantity::kSize, {0.9, 2, 0.1}, {0.9, 2, 0.1}},
           {Engine::kGodot, Quantity::kSpin, {1, 2, 3}, {1, 2, 3}},
       }) {
    EXPECT_THAT(FromEngine(engine, quantity, theirs), Near(ours, 1e-12));
    EXPECT_THAT(ToEngine(engine, quantity, ours), Near(theirs, 1e-12));
  }
}

}  // namespace
}  // namespace playspace::test
