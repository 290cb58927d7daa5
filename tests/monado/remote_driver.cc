#include "remote_driver.h"

#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <unistd.h>

#include <stdexcept>

namespace playspace::test {
namespace {

constexpr std::uint16_t kPort = 4242;

// The layout of r_remote_data in Monado's source, version 3.
struct RemotePose {
  std::array<float, 4> orientation;
  std::array<float, 3> position;
};

struct RemoteController {
  RemotePose pose;
  std::array<float, 6> velocities;
  std::array<float, 5> curls;  // From the little finger to the thumb.
  float trigger, squeeze, squeeze_force, stick_x, stick_y;
  std::array<float, 3> trackpad;
  bool has_joints, active, system_click, system_touch, a_click, a_touch, b_click, b_touch;
  std::array<bool, 8> other_buttons;
};

struct RemoteMessage {
  std::array<char, 8> header{"mndrmt3"};
  std::array<char, 96> views{};
  RemotePose head{};
  std::array<bool, 4> has_views{};
  std::array<RemoteController, 2> hands{};
};
static_assert(sizeof(RemoteMessage) == 376);

}  // namespace

RemoteDriver::RemoteDriver(std::vector<Frame> frames, bool joints)
    : frames_(std::move(frames)),
      joints_(joints),
      socket_(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)) {
  const sockaddr_in address{AF_INET, htons(kPort), {htonl(INADDR_LOOPBACK)}};
  const int at_once = 1;
  setsockopt(socket_, IPPROTO_TCP, TCP_NODELAY, &at_once, sizeof at_once);
  // It greets with its state after a reset, and its present one.
  std::array<RemoteMessage, 2> greeting;
  if (connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0 ||
      recv(socket_, greeting.data(), sizeof greeting, MSG_WAITALL) != sizeof greeting ||
      greeting[0].header != RemoteMessage{}.header)
    throw std::runtime_error("Monado's remote driver does not answer; run tools/dev monado");
  Send(frames_[0]);
  thread_ = std::thread([this] {
    while (!stopping_) {
      const auto start = std::chrono::steady_clock::now();
      for (std::size_t i = 0; i < frames_.size() && !stopping_; ++i) {
        std::this_thread::sleep_until(
            start + std::chrono::nanoseconds(frames_[i].time_ns - frames_[0].time_ns));
        Send(frames_[i]);
      }
    }
  });
}

RemoteDriver::~RemoteDriver() {
  stopping_ = true;
  thread_.join();
  close(socket_);
}

void RemoteDriver::Send(const Frame& frame) const {
  RemoteMessage message{.head = {frame.head.orientation, frame.head.position}};
  for (const Side side : {kLeft, kRight}) {
    const Controller& hand = frame.hands[side];
    message.hands[side] = {.pose = {hand.pose.orientation, hand.pose.position},
                           .curls = {1, 1, 1, 0, 0},
                           .trigger = hand.trigger,
                           .squeeze = hand.grip,
                           .stick_x = hand.stick_x,
                           .stick_y = hand.stick_y,
                           .has_joints = joints_,
                           .active = hand.pose.tracking != Tracking::kLost,
                           .a_click = (hand.buttons & kPrimary) != 0,
                           .b_click = (hand.buttons & kSecondary) != 0};
  }
  send(socket_, &message, sizeof message, MSG_NOSIGNAL);
}

}  // namespace playspace::test
