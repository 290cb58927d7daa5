// What a host can do to the router. An error changes nothing.
#include <fmt/format.h>

#include "simulation/reflect/flat.h"
#include "simulation/router/router.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

bool Changed(bool value, const std::optional<Wish>& wish) {
  return !wish ? value : *wish == Wish::kFlip ? !value : *wish == Wish::kOn;
}

Wish WishFor(bool value) { return value ? Wish::kOn : Wish::kOff; }

}  // namespace

Status Router::Check(const AddTarget& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  const MaybeMistake mistake = CheckNamed(command.functions, "", "functions");
  return mistake ? Error{mistake->path + ": " + mistake->cause} : Status();
}

Status Router::Check(const SetRemote& command) const {
  PS_TRY(CheckText("the name", command.name, 1));
  PS_TRY(CheckText("the function", command.link.function, 1));
  return CheckRange("the way to find the target", static_cast<int>(command.link.by), 0,
                    static_cast<int>(Link::By::kManual));
}

Status Router::Check(const SetFlag& command) const {
  return CheckText("the name", command.name, 1);
}

Status Router::Apply(const AddTarget& command) {
  for (const Target& other : state_.targets) {
    if (other.name == command.name)
      return Error{"there is already a target " + Quoted(command.name)};
    if (!other.nickname.empty() && other.nickname == command.nickname)
      return Error{"the nickname " + Quoted(command.nickname) + " is taken"};
  }
  std::vector<Function> functions;
  for (const auto& [name, status] : command.functions)
    functions.push_back({.name = name, .status = status});
  Register({0, command.name, command.nickname, command.asks}, functions);
  Reconnect();
  return {};
}

Status Router::Apply(const RemoveTarget& command) {
  const int index = IndexNamed(state_.targets, command.name);
  if (index < 0) return Error{NoSuch("target", command.name, NamesOf(state_.targets))};
  if (index < std::ssize(config_.targets))
    return Error{Quoted(command.name) + " is the scene's; make its functions unavailable instead"};
  std::erase_if(state_.functions, [&](const Function& function) {
    return function.target == state_.targets[index].id;
  });
  state_.targets.erase(state_.targets.begin() + index);
  Reconnect();
  return {};
}

Status Router::Apply(const SetStatus& command) {
  const auto [found, why_not] = LookUp(Link::By::kActorName, command.target, command.function);
  if (found == nullptr) return Error{std::string(why_not.text())};
  Function& function = *WithId(state_.functions, found->id);
  SetStatusOf(function,
              {Changed(function.status.on, command.on),
               Changed(function.status.available, command.available)},
              function.moving);
  return {};
}

Status Router::Apply(const SetRemote& command) {
  const int index = IndexNamed(state_.remotes, command.name);
  Remote& remote = index >= 0 ? state_.remotes[index]
                              : state_.remotes.emplace_back(Remote{NextId(), command.name});
  remote.link = command.link;
  remote.refusal.clear();
  Reconnect();
  return {};
}

Status Router::Apply(const CallFunction& command) {
  if (command.remote.empty()) {
    Enqueue({0, 0, command.function_id, command.wish, command.by_player});
    return {};
  }
  const int index = IndexNamed(state_.remotes, command.remote);
  if (index < 0) return Error{NoSuch("remote", command.remote, NamesOf(state_.remotes))};
  const bool by_pawn = pawns_.FindPlayer(command.by_player) != nullptr;
  Use(state_.remotes[index], command.wish, command.by_player,
      by_pawn ? std::string_view(pawns_.StateOf(command.by_player).name) : "");
  return {};
}

Status Router::Apply(const AnswerCall& command) {
  const Call* waiting = WithId(state_.asked, command.id);
  if (waiting == nullptr)
    return Error{fmt::format("no call with the id {} is waiting for an answer", command.id)};
  const Call call = *waiting;
  state_.asked.erase(state_.asked.begin() + (waiting - state_.asked.data()));
  command.accept ? Complete(call)
                 : Refuse(call, command.reason.empty() ? "the target refused"
                                                       : std::string_view(command.reason));
  return {};
}

Status Router::Apply(const SetFlag& command) {
  std::vector<std::string>& flags = state_.flags;
  std::erase(flags, command.name);
  if (command.on)
    flags.insert(std::lower_bound(flags.begin(), flags.end(), command.name), command.name);
  return {};
}

void Router::AppendCommands(std::vector<Command>& commands) const {
  std::vector<Command> own;
  for (const std::string& flag : state_.flags) own.emplace_back(SetFlag{flag});
  for (std::size_t i = config_.targets.size(); i < state_.targets.size(); ++i) {
    const Target& target = state_.targets[i];
    AddTarget add{target.name, target.nickname, {}, target.asks};
    for (const Function& function : state_.functions) {
      if (function.target == target.id) add.functions.push_back({function.name, function.status});
    }
    own.emplace_back(add);
  }
  for (std::size_t i = 0; i < specs_.size(); ++i) {
    const Function& function = state_.functions[i];
    own.emplace_back(SetStatus{WithId(state_.targets, function.target)->name, function.name,
                               WishFor(function.status.on), WishFor(function.status.available)});
  }
  for (std::size_t i = 0; i < state_.remotes.size(); ++i) {
    const Remote& remote = state_.remotes[i];
    const bool as_in_scene = i < config_.buttons.size() &&
                             HashFields(remote.link) == HashFields(config_.buttons[i].link);
    if (!as_in_scene) own.emplace_back(SetRemote{remote.name, remote.link});
  }
  for (const BuiltIn& built_in : config_.built_ins) {
    if (built_in.mover >= 0)
      own.emplace_back(
          SeekMovers{state_.functions[built_in.function].progress, DrivenActor(built_in)});
  }
  // They go before the items' commands, since an item may stand on a mover.
  const auto is_of_items = [](const Command& command) {
    return std::holds_alternative<PutItem>(command) || std::holds_alternative<RemoveItem>(command);
  };
  commands.insert(std::find_if(commands.begin(), commands.end(), is_of_items), own.begin(),
                  own.end());
}

}  // namespace playspace
