// A message is a letter and then fields, each with its length before it:
//
//   J                               The guest asks to join.
//   W tick snapshot                 The host says where the guest's input begins.
//   I wanted tick (packet command)* The first tick that the sender lacks, and its input from a
//   tick.
//
// Nothing is sent reliably. Each is repeated until its answer comes.
#include "peer.h"

#include <algorithm>

namespace example {
namespace {

// Time for the snapshot to arrive, and for the guest to catch up.
constexpr std::int64_t kTicksToJoin = 45;
// A peer waits rather than guess further ahead than this.
constexpr std::int64_t kLongestGuess = 45;
constexpr std::int64_t kInputsInMessage = 12;  // About 1,100 bytes.

std::string Field(std::string_view bytes) {
  return std::to_string(bytes.size()).append(":").append(bytes);
}

std::string Field(std::int64_t number) { return Field(std::to_string(number)); }

// Throws if the message is too short.
std::string TakeField(std::string_view& message) {
  const std::size_t start = message.find(':') + 1;
  const std::size_t size = std::stoul(std::string(message.substr(0, start)));
  std::string field(message.substr(start, size));
  message = message.substr(start).substr(size);
  return field;
}

}  // namespace

Peer::Peer(int player, playspace::Scene scene, playspace::Script script, BadLink& link,
           std::optional<playspace::World> world)
    : player_(player),
      other_(1 - player),
      scene_(std::move(scene)),
      script_(std::move(script)),
      packer_(player),
      link_(link) {
  if (world) game_.emplace(*std::move(world)).Admit(player, 0);
}

void Peer::Update(std::int64_t last_tick) {
  while (const std::optional<std::string> message = link_.Receive()) Receive(*message);
  if (!game_) return link_.Send("J");

  std::int64_t tick = game_->world().tick() + 1;
  if (other_wants_) {
    const std::int64_t heard = game_->Wanted(other_) - 1;
    tick = std::clamp(tick, heard, heard + kLongestGuess);
    // The host has no input from the guest for the ticks before it joins, and needs none.
    if (player_ == 0 && heard > game_->world().tick()) tick = game_->world().tick() + 1;
  }
  tick = std::min(tick, last_tick);
  for (std::int64_t next = game_->Wanted(player_); next <= tick; ++next)
    game_->Add(player_, next, ReadDevices(next));
  game_->RunTo(tick);
  SendInputs();
}

bool Peer::Finished(std::int64_t last_tick) const {
  return game_ && other_wants_ > last_tick && game_->Wanted(other_) > last_tick &&
         game_->world().tick() == last_tick;
}

void Peer::Receive(std::string_view message) {
  if (message[0] == 'J' && player_ == 0) Welcome();
  if (message[0] == 'W' && !game_) BeWelcomed(message.substr(1));
  if (message[0] == 'I' && other_wants_) ReceiveInputs(message.substr(1));
}

// Until now the host has played alone, so all of its world is confirmed.
void Peer::Welcome() {
  if (welcome_.empty()) {
    Rollback& game = game_.value();
    const std::int64_t tick = game.world().tick();
    game.Admit(other_, tick + kTicksToJoin);
    other_wants_ = tick + 1;
    welcome_ = "W" + Field(tick + kTicksToJoin) +
               Field(Must(playspace::EncodeSnapshot(game.world().TakeSnapshot())));
  }
  link_.Send(welcome_);
}

void Peer::BeWelcomed(std::string_view message) {
  const std::int64_t first_tick = std::stoll(TakeField(message));
  playspace::World world(scene_);
  Must(world.Restore(Must(playspace::DecodeSnapshot(TakeField(message), scene_))));
  Rollback& game = game_.emplace(std::move(world));
  game.Admit(other_, game.world().tick() + 1);
  game.Admit(player_, first_tick);
  other_wants_ = first_tick;
}

void Peer::ReceiveInputs(std::string_view message) {
  other_wants_ = std::max<std::int64_t>(other_wants_.value(), std::stoll(TakeField(message)));
  for (std::int64_t tick = std::stoll(TakeField(message)); !message.empty(); ++tick) {
    TickInput input{TakeField(message)};
    input.command = TakeField(message);
    game_.value().Add(other_, tick, std::move(input));
  }
}

// A game would push its headset's frames as they come, and pack at the present time.
TickInput Peer::ReadDevices(std::int64_t tick) {
  const std::int64_t time_ns = tick * 1'000'000'000 / scene_.tick_rate();
  TickInput read;
  for (; played_ < script_.inputs().size(); ++played_) {
    const playspace::Input& input = script_.inputs()[played_];
    if (const auto* command = std::get_if<playspace::Command>(&input))
      read.command = playspace::EncodeCommand(*command);
    const auto* frame = std::get_if<playspace::Frame>(&input);
    if (frame == nullptr) continue;
    if (frame->time_ns > time_ns) break;
    packer_.Push(*frame);
  }
  read.packet = packer_.Pack(time_ns);
  return read;
}

void Peer::SendInputs() {
  if (!other_wants_) return;
  const Rollback& game = game_.value();
  std::int64_t tick = *other_wants_;
  do {
    std::string message = "I" + Field(game.Wanted(other_)) + Field(tick);
    for (const std::int64_t end = std::min(tick + kInputsInMessage, game.Wanted(player_));
         tick < end; ++tick) {
      const TickInput& input = game.InputOf(player_, tick);
      message += Field(input.packet) + Field(input.command);
    }
    link_.Send(std::move(message));
  } while (tick < game.Wanted(player_));
}

}  // namespace example
