// One of the two processes: a scripted player, and the messages that keep both worlds in step.
#pragma once

#include <playspace/script.h>

#include "bad_link.h"
#include "rollback.h"

namespace example {

class Peer {
 public:
  // The host, player 0, begins with a world. The guest, player 1, asks the host for one.
  Peer(int player, playspace::Scene scene, playspace::Script script, BadLink& link,
       std::optional<playspace::World> world);

  // One frame of the game, which runs up to one new tick, and none after `last_tick`.
  void Update(std::int64_t last_tick);
  // Whether the world is at that tick with all the input, and the other peer has all of ours.
  bool Finished(std::int64_t last_tick) const;
  const Rollback& game() const { return game_.value(); }

 private:
  void Receive(std::string_view message);
  void ReceiveInputs(std::string_view message);
  void Welcome();
  void BeWelcomed(std::string_view message);
  TickInput ReadDevices(std::int64_t tick);
  void SendInputs();

  int player_;
  int other_;
  playspace::Scene scene_;
  playspace::Script script_;
  std::size_t played_ = 0;  // How many of the script's inputs.
  playspace::TickPacker packer_;
  BadLink& link_;
  std::optional<Rollback> game_;
  std::string welcome_;                      // The host's answer to the guest.
  std::optional<std::int64_t> other_wants_;  // The first tick of our input that it lacks.
};

}  // namespace example
