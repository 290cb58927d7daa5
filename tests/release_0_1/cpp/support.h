// What the C++ tests share. Like them, it uses nothing but 0.1's public interface.
#pragma once

#include <gtest/gtest.h>

#include <cmath>
#include <random>
#include <stdexcept>

#include "playspace/playspace.h"

namespace playspace::release_0_1 {

using Path = std::filesystem::path;

inline Path Frozen(const char* sample) { return Path(PLAYSPACE_FROZEN) / sample; }

// Each ends the test if there is no value. GoogleTest reports the exception.
inline void Must(const Status& status) {
  if (!status) throw std::runtime_error(status.error().message);
}
template <class T>
T Must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

inline testing::AssertionResult Near(const Vector3& actual, const Vector3& expected,
                                     double within = 0.01) {
  if (std::hypot(actual.x - expected.x, actual.y - expected.y, actual.z - expected.z) <= within) {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "it is " << actual.x << ", " << actual.y << ", " << actual.z;
}

// A folder that lasts as long as one test.
class Scratch {
 public:
  Scratch() { std::filesystem::create_directories(folder_); }
  ~Scratch() {
    std::error_code ignored;
    std::filesystem::remove_all(folder_, ignored);
  }
  Path operator/(const char* name) const { return folder_ / name; }

 private:
  Path folder_ = Path(testing::TempDir()) / ("playspace-" + std::to_string(std::random_device()()));
};

// A game's loop, at 90 frames a second, for one player who stands at the origin.
struct Host {
  explicit Host(const Scene& scene, std::shared_ptr<InputSink> sink = nullptr)
      : world(scene, std::move(sink)) {
    frame.head = {Tracking::kTracked, {0, 1.7F, 0}};
    frame.hands[kLeft].pose = {Tracking::kTracked, {-0.3F, 1.3F, -0.3F}};
    frame.hands[kRight].pose = {Tracking::kTracked, {0.2F, 1.3F, -0.3F}};
  }

  // Keeps the events of this call only.
  void Run(double seconds, const Vector3& right_hand_by = {}) {
    events.clear();
    const int frames = static_cast<int>(std::lround(seconds * 90));
    for (int i = 0; i < frames; ++i) {
      std::array<float, 3>& hand = frame.hands[kRight].pose.position;
      hand[0] += static_cast<float>(right_hand_by.x / frames);
      hand[1] += static_cast<float>(right_hand_by.y / frames);
      hand[2] += static_cast<float>(right_hand_by.z / frames);
      frame.time_ns += 11'111'112;
      world.Push(frame);
      world.AdvanceTo(frame.time_ns);
      for (const Event& event : world.events()) events.push_back(event);
    }
  }

  void Do(const Command& command, double seconds = 0.1) {
    Must(world.Submit(command));
    Run(seconds);
    for (const Event& event : events) {
      EXPECT_NE(event.type, EventType::kCommandRefused) << event.detail;
    }
  }

  const Event& Raised(EventType type) const {
    for (const Event& event : events) {
      if (event.type == type) return event;
    }
    throw std::runtime_error("there was no " + std::string(Name(type)));
  }

  PlayerView Player() const { return world.Player(0).value(); }
  ItemView Item(const char* name) const { return world.Item(name).value(); }

  World world;
  Frame frame;
  std::vector<Event> events;
};

// In the scene that has one of everything, with the player joined.
inline Host Joined(std::shared_ptr<InputSink> sink = nullptr) {
  Host host(Must(Scene::Load(Frozen("host/scene.txtpb"))), std::move(sink));
  host.Do(Join{0, Profile{.eye_height = 1.7}, "start"});
  return host;
}

}  // namespace playspace::release_0_1
