#include "bad_link.h"

#include <netinet/in.h>
#include <playspace/portable_math.h>
#include <sys/socket.h>
#include <unistd.h>

#include <system_error>

namespace example {
namespace {

constexpr auto kDelay = std::chrono::milliseconds(100);
constexpr double kLoss = 0.1;

int Checked(int result) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), "a socket failed");
  return result;
}

}  // namespace

BadLink::BadLink(int seed) : socket_(Checked(socket(AF_INET, SOCK_DGRAM, 0))), seed_(seed) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  Checked(bind(socket_, reinterpret_cast<sockaddr*>(&address), sizeof address));
}

BadLink::~BadLink() { close(socket_); }

void BadLink::Connect(const BadLink& other) const {
  sockaddr_in address{};
  socklen_t size = sizeof address;
  Checked(getsockname(other.socket_, reinterpret_cast<sockaddr*>(&address), &size));
  Checked(connect(socket_, reinterpret_cast<sockaddr*>(&address), size));
}

void BadLink::Send(std::string datagram) {
  if (playspace::RandomAt(seed_, sent_++) < kLoss) {
    ++lost_;
  } else {
    delayed_.push_back({std::chrono::steady_clock::now() + kDelay, std::move(datagram)});
  }
}

std::optional<std::string> BadLink::Receive() {
  for (; !delayed_.empty() && delayed_[0].due <= std::chrono::steady_clock::now();
       delayed_.pop_front()) {
    send(socket_, delayed_[0].datagram.data(), delayed_[0].datagram.size(), 0);
  }
  std::string datagram(1 << 16, 0);
  const ssize_t size = recv(socket_, datagram.data(), datagram.size(), MSG_DONTWAIT);
  if (size <= 0) return std::nullopt;
  datagram.resize(size);
  return datagram;
}

}  // namespace example
