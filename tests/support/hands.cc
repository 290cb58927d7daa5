#include "support/hands.h"

#include "simulation/input/sample.h"

namespace playspace::test {

std::vector<HandJoint> JointsOf(const HandShape& shape, const Pose& palm, Side side) {
  std::vector<Vec3> points = {{0, 0, 0}, {0, 0, 0.05}};
  for (int i = 0; i < 4; ++i) points.emplace_back(-0.03 - 0.02 * i, 0, 0.03 - 0.02 * i);
  for (int finger = 0; finger < 4; ++finger) {
    points.emplace_back(0.02 * (finger - 1), 0, 0.035);
    points.emplace_back(0.02 * (finger - 1), 0, -0.035);
    double angle = 0;
    for (const double bone : {0.04, 0.025, 0.02}) {
      angle += Radians(shape.bends[finger]) / 3;
      points.push_back(points.back() - Vec3(0, Sin(angle), Cos(angle)) * bone);
    }
  }
  if (shape.pinch > 0) points[5] = points[10] - Vec3(shape.pinch, 0, 0);
  std::vector<HandJoint> joints;
  for (Vec3& point : points) {
    if (side == kLeft) point.x() *= -1;
    const DevicePose pose = ToDevicePose({palm * point, palm.rotation});
    joints.push_back({pose.position, pose.orientation, 0.008F});
  }
  return joints;
}

Script& Bare(Script& script, const HandShape& shape) {
  return script.Edit([&](Frame& frame) {
    const auto [x, y, z] = frame.hands[kRight].pose.position;
    frame.hands[kRight] = {{.position = {x, y, z}}};
    frame.joints[kRight] = JointsOf(shape, {{x, y + 0.031, z}});
  });
}

Script& LoseHand(Script& script) {
  return script.Edit([](Frame& frame) {
    frame.hands[kRight] = {{.position = frame.hands[kRight].pose.position}};
    frame.joints[kRight].clear();
  });
}

}  // namespace playspace::test
