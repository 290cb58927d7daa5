// Connects remotes to the functions of targets, and carries requests and statuses between them.
#pragma once

#include <span>

#include "core/event_log.h"
#include "items/reason.h"
#include "playspace/result.h"
#include "router/spec.h"
#include "router/state.h"

namespace playspace {

class Router final : public Signals {
 public:
  // Registers the scene's targets and buttons.
  Router(const RouterConfig& config, RouterState& state, EventLog& events);

  std::optional<std::string> Unmet(const Condition& condition) const override;
  void Send(const CallSpec& call, int player) override;
  // The first check of a request: at the remote, against its copy of the status.
  void Use(Remote& remote, Wish wish, int player, std::string_view pawn);
  // Delivers the requests that were waiting, oldest first. Those that they lead to wait for the
  // next tick, so a ring of them cannot hang this one.
  void Deliver(double dt);
  // The requests to be on that were delivered since BeginTick.
  std::span<const Call> switched_on() const { return switched_on_; }
  void BeginTick() { switched_on_.clear(); }
  bool IsTo(const Call& call, std::string_view target, std::string_view function) const;

  // In router_commands.cc.
  Status Apply(const AddTarget& command);
  Status Apply(const RemoveTarget& command);
  Status Apply(const SetStatus& command);
  Status Apply(const SetRemote& command);
  Status Apply(const CallFunction& command, std::string_view pawn);
  Status Apply(const AnswerCall& command);
  Status Apply(const SetFlag& command);
  // The commands that make the router of a fresh world as this one is, without what is on its way.
  void AppendCommands(std::vector<Command>& commands) const;

  // The scene's functions come first, and are never removed.
  std::span<const FunctionSpec* const> specs() const { return specs_; }
  void SetStatusOf(Function& function, const FunctionStatus& status, bool moving);
  static FunctionStatus StatusOf(const Function& function);
  Result<const Function*> Find(const Link& link) const;
  const RouterConfig& config() const { return config_; }
  RouterState& state() const { return state_; }

 private:
  struct Lookup {
    const Function* function = nullptr;
    Reason why_not;
  };

  // For a link to one's own actor or pawn, `target` is that.
  Lookup LookUp(Link::By by, std::string_view target, std::string_view function) const;
  Lookup LookUp(const Link& link, std::string_view own_actor) const;
  Reason Against(const Condition& condition) const;
  int NextId();
  void Register(const Target& target, const std::vector<Function>& functions);
  void Reconnect();
  const std::string& ActorOf(const Remote& remote) const;
  const FunctionSpec* SpecOf(const Function& function) const;
  void Enqueue(Call call);
  void Route(const Call& call);
  void Complete(const Call& call);
  void Refuse(const Call& call, std::string_view reason);
  Event& Raise(EventType type, const Call& call);

  const RouterConfig& config_;
  RouterState& state_;
  EventLog& events_;
  std::vector<const FunctionSpec*> specs_;
  std::vector<Call> delivering_;
  std::vector<Call> switched_on_;
};

// Null for a stale id.
template <class List>
auto* WithId(List& list, int id) {
  const auto found = std::lower_bound(list.begin(), list.end(), id,
                                      [](const auto& one, int wanted) { return one.id < wanted; });
  return found != list.end() && found->id == id ? &*found : nullptr;
}

}  // namespace playspace
