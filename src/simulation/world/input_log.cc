#include "simulation/world/input_log.h"

namespace playspace {

// A flight is played on another thread, from the commands that the rules gave and not by them.
InputLog::InputLog(const Scene& scene, std::shared_ptr<InputSink> recorder)
    : recorder_(std::move(recorder)), flight_(*scene.WithRules({})) {
  if (recorder_) recorder_->Begin(scene);
}

void InputLog::Note(const World& world, const AddActor& command, const PreparedShape& shape) {
  if (recorder_ && !holding_) recorder_->WritePrepared(command, shape);
  flight_.Note(world, command, shape);
  Count(world, Command(command), &shape);
}

void InputLog::Confirm(std::int64_t tick) {
  holding_ = true;
  for (; !held_.empty() && held_.front().tick < tick; held_.pop_front()) {
    const Held& held = held_.front();
    passed_ = held.serial;
    if (!held.input) continue;
    if (held.shape) {
      recorder_->WritePrepared(std::get<AddActor>(std::get<Command>(*held.input)), *held.shape);
    } else {
      recorder_->Write(*held.input);
    }
  }
}

std::optional<std::size_t> InputLog::HeldSince(const InputMark& mark) const {
  if (!holding_ || mark.log != identity_) return std::nullopt;
  if (mark.serial == passed_) return held_.size();
  const auto last = std::ranges::lower_bound(held_, mark.serial, {}, &Held::serial);
  if (last == held_.end() || last->serial != mark.serial) return std::nullopt;
  return held_.end() - last - 1;
}

Status InputLog::CheckReturn(const InputMark& mark) const {
  if (!recorder_ || HeldSince(mark)) return {};
  if (!holding_) {
    return Error{
        "a world that is being recorded cannot be restored: it would not replay. To roll it back, "
        "call Confirm first"};
  }
  return Error{
      "a world that is being recorded can only go back to a snapshot of its own past, from the "
      "confirmed tick on"};
}

void InputLog::Return(const InputMark& mark, const World& world) {
  if (const std::optional<std::size_t> count = HeldSince(mark)) {
    held_.resize(held_.size() - *count);
    return flight_.TakeBack(*count, world);
  }
  held_.clear();
  passed_ = ++serial_;
  flight_.Restart(world);
}

}  // namespace playspace
