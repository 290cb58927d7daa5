// Feeds frames to Monado's remote driver, as a headset with two Index controllers.
#pragma once

#include <atomic>
#include <thread>
#include <vector>

#include "playspace/frame.h"

namespace playspace::test {

class RemoteDriver {
 public:
  // Sends the frames in real time, over and over. If `joints` is true the driver also makes joints,
  // of a hand that points.
  explicit RemoteDriver(std::vector<Frame> frames, bool joints = false);
  RemoteDriver(const RemoteDriver&) = delete;
  RemoteDriver& operator=(const RemoteDriver&) = delete;
  ~RemoteDriver();

 private:
  void Send(const Frame& frame) const;

  std::vector<Frame> frames_;
  bool joints_;
  int socket_;
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

}  // namespace playspace::test
