// The state and the events that belong to the game. Its rules run outside the tick, in
// world/rule_runner.h, and reach these by command as any host does.
#pragma once

#include <string>
#include <vector>

#include "playspace/game.h"
#include "simulation/input/input_fields.h"
#include "simulation/system/system.h"

namespace playspace {

struct RuleValue {
  std::string name;
  double value = 0;
};
PS_FIELDS(RuleValue, name, value);

struct GameSpec {
  std::vector<RuleValue> rules;
};
PS_FIELDS(GameSpec, rules);

struct GameConfig {
  std::vector<RuleValue> rule_values;
};

struct GameState {
  std::vector<SetValue> values;  // Sorted by name. None is all zero.
};
PS_FIELDS(GameState, values);

class Game final : public System {
 public:
  using Spec = GameSpec;
  using Config = GameConfig;
  using State = GameState;
  using Uses = TypeList<>;

  static MaybeMistake CheckScene(const Spec& spec) { return CheckNamed(spec.rules, "", "rules"); }
  static Config Build(const Spec& spec) { return {spec.rules}; }
  Game(const Config& /*config*/, State& state, Context& context)
      : values_(state.values), events_(context.events) {}

  void CheckState(StateCheck& check) override;
  Status Check(const SetValue& command) const;
  Status Check(const RaiseEvent& command) const;
  Status Apply(const SetValue& command);
  Status Apply(const RaiseEvent& command);
  void AppendCommands(std::vector<Command>& commands) const override;

  ValueView QueryValue(std::string_view name) const;

 private:
  std::vector<SetValue>& values_;
  EventLog& events_;
};

}  // namespace playspace
