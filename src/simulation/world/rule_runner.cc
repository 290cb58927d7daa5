#include "simulation/world/rule_runner.h"

#include "simulation/system/command_checks.h"

namespace playspace {

Rules CombineRules(std::vector<Rules> each) {
  Rules all;
  for (const Rules& one : each)
    all.settings.insert(all.settings.end(), one.settings.begin(), one.settings.end());
  std::erase_if(each, [](const Rules& one) { return !one.run; });
  if (each.empty()) return all;
  all.run = [parts = std::move(each)](World& world) -> Status {
    for (const Rules& part : parts) PS_TRY(part.run(world));
    return {};
  };
  return all;
}

Result<Rules> TunedRules(Rules rules, const Config& config) {
  if (const MaybeMistake mistake = CheckNamed(rules.settings, "", "settings"))
    return Error{fmt::format("the rules' {}: {}", mistake->path, mistake->cause)};
  for (const auto& [name, value] : std::get<GameConfig>(config.systems).rule_values) {
    PS_TRY(CheckKnown("setting of the rules", name, rules.settings));
    rules.settings[IndexNamed(rules.settings, name)].value = value;
  }
  for (const auto& [name, value, min, max] : rules.settings)
    PS_TRY(CheckRange("rules." + name, value, min, max));
  return rules;
}

void RuleRunner::Run(World& world, Simulation& simulation, std::size_t first_event) {
  if (simulation.state().tick < first_tick_) return;
  first_event_ = first_event;
  running_ = true;
  try {
    if (const Status ran = rules_->run(world); !ran) Fail(ran.error().message);
  } catch (const std::exception& error) {
    Fail(error.what());
  } catch (...) {
    Fail("they threw an exception");
  }
  running_ = false;
  simulation.NoteRulesRan();
  if (failure_) simulation.events().Add(EventType::kRulesFailed).detail = *failure_;
  failure_.reset();
}

void RuleRunner::Fail(std::string cause) {
  if (!failure_) failure_ = std::move(cause);
}

Status CheckOutsideRules(RuleRunner* runner, std::string_view call) {
  if (runner == nullptr || !runner->running()) return {};
  const Error error{
      fmt::format("rules may only read the world and submit commands, not call {}", call)};
  runner->Fail(error.message);
  return error;
}

}  // namespace playspace
