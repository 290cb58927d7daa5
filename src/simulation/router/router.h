// Connects remotes to the functions of targets, and carries requests and statuses between them.
#pragma once

#include <span>

#include "playspace/result.h"
#include "simulation/items/reason.h"
#include "simulation/router/buttons.h"
#include "simulation/router/check_router.h"
#include "simulation/router/state.h"
#include "simulation/system/event_log.h"

namespace playspace {

inline constexpr std::size_t kMaxWaitingCalls = 4096;

class Router final : public System, public Signals {
 public:
  using Spec = RouterSpec;
  using Config = RouterConfig;
  using State = RouterState;
  using Uses = TypeList<Level, Pawns, Items>;

  static MaybeMistake CheckScene(const Spec& spec, const LevelSpec& level) {
    return RouterChecker(spec, level).Check();
  }
  // Marks the movers that its functions drive.
  static Config Build(const Spec& spec, const LevelSpec& level_spec, LevelConfig& level);
  // Registers the scene's targets and buttons.
  Router(const Config& config, State& state, Context& context, Level& level, const Pawns& pawns,
         Items& items);
  void CheckState(StateCheck& check) override;  // In check_state.cc.
  void Restore() override;
  void DrawMoving(DebugDraw& draw) const override { DrawButtons(*this, level_.scenery(), draw); }
  std::optional<RemoteView> QueryRemote(std::string_view name) const;
  std::optional<FunctionView> QueryFunction(std::string_view target, std::string_view name) const;

  // The steps of a tick, in order.
  void BeginTick();
  void PressButtons() { buttons_.Press(items_); }
  // Delivers the waiting requests, oldest first. Any requests that they cause wait for the next
  // tick, so that a cycle of requests cannot hang this one.
  void Deliver(double dt);
  // Turns gravity zones on or off to match their functions. Call when a status may have changed.
  void SwitchZones();

  std::optional<std::string> Unmet(const Condition& condition) const override;
  void Send(const CallSpec& call, int player) override;
  // Sends a request through a remote. It is refused at once if the remote's copy of the status is
  // unavailable.
  void Use(Remote& remote, Wish wish, int player, std::string_view pawn);
  // The requests to be on that were delivered since BeginTick.
  std::span<const Call> switched_on() const { return switched_on_; }
  bool IsTo(const Call& call, std::string_view target, std::string_view function) const;

  // In router_commands.cc.
  Status Check(const AddTarget& command) const;
  Status Check(const SetRemote& command) const;
  Status Check(const SetFlag& command) const;
  Status Apply(const AddTarget& command);
  Status Apply(const RemoveTarget& command);
  Status Apply(const SetStatus& command);
  Status Apply(const SetRemote& command);
  Status Apply(const CallFunction& command);
  Status Apply(const AnswerCall& command);
  Status Apply(const SetFlag& command);
  Status Apply(const SeekMovers& command);
  // The commands leave out requests that have not been delivered yet.
  void AppendCommands(std::vector<Command>& commands) const override;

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

  // For a link by own actor or by pawn, `target` is the name of that actor or pawn.
  Lookup LookUp(Link::By by, std::string_view target, std::string_view function) const;
  Lookup LookUp(const Link& link, std::string_view own_actor) const;
  Reason WhyUnmet(const Condition& condition) const;
  // Sets the driven movers and gravity zones to match their functions' state.
  void FollowBuiltIns();
  const std::string& DrivenActor(const BuiltIn& built_in) const;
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
  Level& level_;
  const Pawns& pawns_;
  Items& items_;
  Buttons buttons_{*this};
  std::vector<const FunctionSpec*> specs_;
  std::vector<Call> delivering_;
  std::vector<Call> switched_on_;
};

// Finds an element by id in a list that is sorted by id. Null for a stale id.
template <class List>
auto* WithId(List& list, int id) {
  const auto found = std::lower_bound(list.begin(), list.end(), id,
                                      [](const auto& one, int wanted) { return one.id < wanted; });
  return found != list.end() && found->id == id ? &*found : nullptr;
}

}  // namespace playspace
