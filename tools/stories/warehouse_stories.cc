// A conveyor brings a box to the player's left every four seconds, and the pallet is ahead.
#include <algorithm>
#include <cmath>
#include <vector>

#include "stories.h"

namespace playspace {
namespace {

constexpr double kFrameRate = 90;
constexpr Vector3 kOnConveyor{-1.05, 0.85, 0.2};  // The middle of a waiting box's top.
constexpr double kPalletTop = 0.144;
constexpr double kBoxHeight = 0.25;
constexpr double kAboveTop = 0.06;  // Of the palms.

struct Placing {
  double x = 0;
  double layer = 0;  // How many whole boxes high its bottom is.
  double z = 0;
  bool heavy = false;
};

// A player whose head follows their hands, without stepping on the pallet or the conveyor.
class Stacker {
 public:
  Stacker() { player_.Stand(1.7); }

  // Takes four seconds.
  void Place(const Placing& box) {
    const Vector3 top{box.x, kPalletTop + kBoxHeight * (box.layer + 1) + kAboveTop, box.z};
    const Vector3 take{kOnConveyor.x, kOnConveyor.y + kAboveTop, kOnConveyor.z};
    const double clear = std::max(top.y + kBoxHeight, take.y) + 0.1;
    both_hands_ = box.heavy;
    MoveTo({take.x, clear, take.z}, 0.6).MoveTo(take, 0.3).Grip(1).MoveTo(take, 0.1);
    MoveTo({take.x, clear, take.z}, 0.5).MoveTo({top.x, clear, top.z}, 1.2);
    const Vector3 release{top.x, top.y + 0.03, top.z};
    MoveTo(release, 0.7).MoveTo(release, 0.2).Grip(0).MoveTo(release, 0.1);
    MoveTo({top.x, clear, top.z}, 0.3);
  }

  Script WatchTheForklift(double seconds) {
    both_hands_ = true;
    MoveTo({0, 1.2, 0.2}, 1);
    return player_.Wait(Seconds(seconds - 1));
  }

 private:
  Stacker& Grip(double squeeze) {
    player_.Grip(kRight, squeeze).Grip(kLeft, both_hands_ ? squeeze : 0);
    return *this;
  }

  // Eases the middle of the working hands to a point.
  Stacker& MoveTo(const Vector3& to, double seconds) {
    const Vector3 head{std::clamp(to.x, -0.4, 0.4), std::min(1.7, to.y + 0.6),
                       std::max(to.z, -0.1)};
    const double apart = both_hands_ ? 0.15 : 0;
    const std::array<Vector3, 3> goals = {head,
                                          both_hands_ ? Vector3{to.x - apart, to.y, to.z}
                                                      : Vector3{head.x - 0.2, head.y - 0.5, head.z},
                                          Vector3{to.x + apart, to.y, to.z}};
    const auto frames = static_cast<int>(std::lround(seconds * kFrameRate));
    for (int frame = 1; frame <= frames; ++frame) {
      const double time = static_cast<double>(frame) / frames;
      const double part = time * time * (3 - 2 * time);
      const auto between = [&](std::size_t i) {
        const auto mix = [&](double a, double b) { return static_cast<float>(a + (b - a) * part); };
        return std::array{mix(places_[i].x, goals[i].x), mix(places_[i].y, goals[i].y),
                          mix(places_[i].z, goals[i].z)};
      };
      player_.Edit([&](Frame& edited) {
        edited.head.position = between(0);
        edited.hands[kLeft].pose.position = between(1);
        edited.hands[kRight].pose.position = between(2);
      });
      player_.Wait({});
    }
    places_ = goals;
    return *this;
  }

  Script player_{kFrameRate};
  bool both_hands_ = false;
  std::array<Vector3, 3> places_ = {{{0, 1.7, 0}, {-0.2, 1.2, -0.1}, {0.2, 1.2, -0.1}}};
};

Script Stacked(const std::vector<Placing>& boxes) {
  Stacker stacker;
  for (const Placing& box : boxes) stacker.Place(box);
  return stacker.WatchTheForklift(10);
}

}  // namespace

std::map<std::string, Script> WarehouseStories() {
  // The heavy boxes go at the bottom, and each layer lies across the joints of the one below.
  const std::vector<Placing> well = {
      {0.3, 0, -0.95, true}, {-0.3, 0, -0.95, true}, {0.3, 0, -0.55, true}, {-0.3, 0, -0.55, true},
      {0.45, 1, -0.75},      {0.15, 1, -0.75},       {-0.15, 1, -0.75},     {-0.45, 1, -0.75},
      {0.3, 2, -0.95},       {-0.3, 2, -0.95},       {0.3, 2, -0.55},       {-0.3, 2, -0.55}};
  // One column, with the light boxes at the bottom, that steps out over the pallet's edge.
  const std::vector<Placing> badly = {{0.3, 0, -0.55},
                                      {0.45, 1, -0.55},
                                      {0.6, 2, -0.55, true},
                                      {0.45, 3, -0.55, true},
                                      {0.6, 3.4, -0.55, true}};
  return {{"warehouse", Stacked(well)}, {"warehouse-topple", Stacked(badly)}};
}

}  // namespace playspace
