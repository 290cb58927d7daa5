#include "harness/cases/rules_check.h"

#include <absl/strings/str_format.h>

#include "harness/cases/play.h"
#include "simulation/base/try.h"
#include "simulation/reflect/field_table.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

using Commands = std::vector<Command>;

// With the name of its value, event or item, if it has one.
std::string TitleOf(const Command& command) {
  std::string title(kCommandNames.at(command.index()));
  const auto add_name = [&](const auto& held) {
    if constexpr (requires { held.name; }) title += " " + Quoted(held.name);
  };
  std::visit(add_name, command);
  return title;
}

std::string HowCommandsDiffer(const Command& first, const Command& second) {
  std::array<FieldTable, 2> tables;
  std::visit([&](const auto& held) { tables[0].Fill(held); }, first);
  std::visit([&](const auto& held) { tables[1].Fill(held); }, second);
  const FieldDifference field =
      DiffRows({tables[0].names(), tables[0].cells()}, {tables[1].names(), tables[1].cells()}, 0)
          .at(0);
  return fmt::format("{} with {} {}, and then with {}", TitleOf(first), field.field, field.first,
                     field.second);
}

// Empty if they are the same.
std::string HowAnswersDiffer(const Commands& first, const Commands& second) {
  const auto name = [](const Commands& commands, std::size_t i) {
    return i < commands.size() ? TitleOf(commands[i]) : "nothing";
  };
  for (std::size_t i = 0; i < std::max(first.size(), second.size()); ++i) {
    if (name(first, i) != name(second, i))
      return fmt::format("{}, and then {}", name(first, i), name(second, i));
    if (HashFields(first[i]) != HashFields(second[i]))
      return HowCommandsDiffer(first[i], second[i]);
  }
  return {};
}

class RulesCheck {
 public:
  RulesCheck(const Case& played, World& world)
      : played_(played), world_(world), start_(world.TakeSnapshot()) {}

  Status Add(const Input& input) {
    if (failure_) return {};
    inputs_.push_back(input);
    const Status fed = Feed(world_, input, [&] { answers_.push_back(Answer()); });
    if (!fed) return RejectedCommandError(played_, world_, fed.error());
    return std::ssize(answers_) < Internals::Of(world_).config().tick_rate ? Status() : RunAgain();
  }

  Status RunAgain() {
    if (failure_) return {};
    PS_TRY(world_.Restore(start_));
    auto first = answers_.begin();
    const auto compare = [&] {
      const std::string how = failure_ ? "" : HowAnswersDiffer(*first++, Answer());
      if (how.empty()) return;
      failure_ = {world_.tick(),
                  absl::StrFormat("tick %d (%.3f s): the rules depend on something outside the "
                                  "world. Run twice from a snapshot, they gave %s",
                                  world_.tick(), world_.time(), how)};
    };
    for (const Input& input : inputs_) {
      if (!failure_) PS_TRY(Feed(world_, input, compare));
    }
    start_ = world_.TakeSnapshot();
    inputs_.clear();
    answers_.clear();
    return {};
  }

  const std::optional<Failure>& failure() const { return failure_; }

 private:
  Commands Answer() const { return Internals::Of(world_).QueuedCommands(); }

  const Case& played_;
  World& world_;
  Snapshot start_;
  // Since that snapshot: the input, and the commands that the rules gave after each tick.
  std::vector<Input> inputs_;
  std::vector<Commands> answers_;
  std::optional<Failure> failure_;
};

}  // namespace

Result<std::optional<Failure>> CheckRules(const Case& played, const Scene& scene) {
  if (!Internals::RulesOf(scene)) return Error{"there are no rules to check: none were given"};
  PS_ASSIGN(const auto reader, RecordingReader::Open(played.input, {played.mapping}));
  World world(scene);
  PS_ASSIGN(const Case begun, RestoreExactStart(played, *reader, world));
  RulesCheck check(played, world);
  PS_TRY(ForEachInput(begun, *reader, [&](const Input& input) { return check.Add(input); }));
  PS_TRY(check.RunAgain());
  return check.failure();
}

}  // namespace playspace
