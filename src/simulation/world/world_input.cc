// The calls that give a World its input, and run its ticks and its rules.
#include "playspace/world.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"
#include "simulation/world/input_log.h"
#include "simulation/world/internals.h"
#include "simulation/world/rule_runner.h"

namespace playspace {
namespace {

// Checks a command. If the rules are giving it, it is marked as theirs, or else they fail.
Status Admit(const Command& command, const World& world, const Simulation& simulation,
             RuleRunner* rules, InputLog& log) {
  Status valid;
  {
    const DefaultFloatEnvironment environment;
    valid = simulation.Validate(command);
  }
  if (rules == nullptr || !rules->running()) return valid;
  if (valid) log.Note(world, Command(FromRules{}));
  if (!valid) rules->Fail(valid.error().message);
  return valid;
}

// Adds the tick's events to those that are there.
bool TickAndRunRules(std::int64_t time_ns, World& world, Simulation& simulation,
                     RuleRunner* rules) {
  const DefaultFloatEnvironment environment;
  const std::size_t first_event = simulation.events().events().size();
  if (!simulation.Tick(time_ns)) return false;
  if (rules != nullptr) rules->Run(world, simulation, first_event);
  return true;
}

}  // namespace

void World::Push(const Frame& frame) {
  if (!CheckOutsideRules(rules_.get(), "Push")) return;
  after_mark_ = false;
  log_->Note(*this, frame);
  const DefaultFloatEnvironment environment;
  simulation_->Push(frame);
}

Status World::Submit(const Command& command) {
  const bool is_mark = std::holds_alternative<FromRules>(command);
  if (is_mark) PS_TRY(CheckOutsideRules(rules_.get(), "Submit with FromRules"));
  const bool is_marked = std::exchange(after_mark_, is_mark);
  if ((is_mark || is_marked) && simulation_->pending().rules_ran) return {};
  PS_TRY(Admit(command, *this, *simulation_, rules_.get(), *log_));
  log_->Note(*this, command);
  const DefaultFloatEnvironment environment;
  if (!is_mark) simulation_->Queue(command);
  return {};
}

Status World::SubmitPrepared(const AddActor& command, const PreparedShape& shape) {
  const AddActor bare = WithShape(command, {});
  PS_TRY(Admit(bare, *this, *simulation_, rules_.get(), *log_));
  log_->Note(*this, bare, shape);
  const DefaultFloatEnvironment environment;
  simulation_->Queue(bare, Internals::Of(shape));
  return {};
}

int World::AdvanceTo(std::int64_t time_ns) {
  if (!CheckOutsideRules(rules_.get(), "AdvanceTo")) return 0;
  after_mark_ = false;
  // The rules' commands have to stand between the ticks, so each of those is an input of its own.
  log_->Note(*this, Advance{time_ns, rules_ != nullptr});
  simulation_->events().Clear();
  int ticks = 0;
  for (; TickAndRunRules(time_ns, *this, *simulation_, rules_.get()); ++ticks) {
    if (rules_) log_->Note(*this, Advance{time_ns, true});
  }
  return ticks;
}

bool World::Tick(std::int64_t time_ns) {
  if (!CheckOutsideRules(rules_.get(), "Tick")) return false;
  after_mark_ = false;
  log_->Note(*this, Advance{time_ns, true});
  simulation_->events().Clear();
  return TickAndRunRules(time_ns, *this, *simulation_, rules_.get());
}

Status World::Step(std::span<const Frame> frames) {
  PS_TRY(CheckOutsideRules(rules_.get(), "Step"));
  const std::int64_t time_ns = simulation_->TimeOfTick(simulation_->state().tick + 1);
  for (const Resampler& player : simulation_->pending().timeline.players) {
    if (player.used < player.queue.size())
      return Error{"frames from Push are waiting, and another peer would not have them"};
  }
  for (Frame frame : frames) {
    frame.time_ns = time_ns;
    if (frame.space_change.announced) frame.space_change.time_ns = time_ns;
    Push(frame);
  }
  if (!Tick(time_ns)) return Error{"the world's clock has run out"};
  return {};
}

}  // namespace playspace
