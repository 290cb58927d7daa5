// UDP on the loopback interface, made as bad as a real network. A game has its own transport.
#pragma once

#include <chrono>
#include <cstdint>
#include <deque>
#include <optional>
#include <string>

namespace example {

// Delays each datagram by 100 ms, and loses one in ten.
class BadLink {
 public:
  // Opens a socket on a free port. `seed` picks the datagrams that are lost.
  explicit BadLink(int seed);
  BadLink(const BadLink&) = delete;
  BadLink& operator=(const BadLink&) = delete;
  ~BadLink();

  // From now on it talks to that one alone.
  void Connect(const BadLink& other) const;
  void Send(std::string datagram);
  // Also sends what has waited long enough. It never blocks.
  std::optional<std::string> Receive();

  int lost() const { return lost_; }

 private:
  struct Delayed {
    std::chrono::steady_clock::time_point due;
    std::string datagram;
  };

  int socket_;
  int seed_;
  std::int64_t sent_ = 0;
  int lost_ = 0;
  std::deque<Delayed> delayed_;
};

}  // namespace example
