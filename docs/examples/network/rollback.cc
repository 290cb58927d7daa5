#include "rollback.h"

#include <algorithm>
#include <vector>

namespace example {

Rollback::Rollback(playspace::World world) : world_(std::move(world)), right_until_(world_.tick()) {
  world_.Confirm(world_.tick());
  snapshots_.emplace(world_.tick(), world_.TakeSnapshot());
}

void Rollback::Admit(int player, std::int64_t first_tick) { players_[player] = {first_tick}; }

void Rollback::Add(int player, std::int64_t tick, TickInput input) {
  Player& known = players_.at(player);
  if (tick != known.wanted) return;
  // A peer may speak only for its own player, and its only command is to join.
  if (Must(playspace::UnpackTick(input.packet)).player != player)
    throw std::runtime_error("a packet is for another player");
  if (!input.command.empty() &&
      std::get<playspace::Join>(Must(playspace::DecodeCommand(input.command))).player != player)
    throw std::runtime_error("a command is for another player");

  const bool guessed = !known.inputs.empty() && input.command.empty() &&
                       input.packet == known.inputs.rbegin()->second.packet;
  if (!guessed) right_until_ = std::min(right_until_, tick - 1);
  known.inputs[known.wanted++] = std::move(input);
}

void Rollback::RunTo(std::int64_t tick) {
  if (right_until_ < world_.tick()) {
    Must(world_.Restore(snapshots_.at(right_until_)));
    ++rollbacks_;
  }
  while (world_.tick() < tick) Step();
  right_until_ = world_.tick();

  std::int64_t confirmed = world_.tick();
  for (const auto& [number, player] : players_) confirmed = std::min(confirmed, player.wanted - 1);
  world_.Confirm(confirmed);
  snapshots_.erase(snapshots_.begin(), snapshots_.lower_bound(confirmed));
}

// Every peer gives the commands in the same order: that of the players.
void Rollback::Step() {
  const std::int64_t tick = world_.tick() + 1;
  std::vector<playspace::Frame> frames;
  for (const auto& [number, player] : players_) {
    const auto later = player.inputs.upper_bound(tick);
    if (later == player.inputs.begin()) continue;
    // The guess is that a player does what they last did.
    const auto& [its_tick, input] = *std::prev(later);
    frames.push_back(Must(playspace::UnpackTick(input.packet)));
    if (its_tick == tick && !input.command.empty())
      Must(world_.Submit(Must(playspace::DecodeCommand(input.command))));
  }
  Must(world_.Step(frames));
  snapshots_.insert_or_assign(tick, world_.TakeSnapshot());
}

}  // namespace example
