#include "router/router.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxWaitingCalls = 4096;
constexpr double kAnswerSeconds = 10;

bool IsBuiltIn(const FunctionSpec* spec) {
  return spec != nullptr && !(spec->runs.empty() && spec->opens.empty() && spec->switches.empty());
}

}  // namespace

Router::Router(const RouterConfig& config, RouterState& state, EventLog& events)
    : config_(config), state_(state), events_(events) {
  for (const TargetSpec& target : config.targets) {
    std::vector<Function> functions;
    for (const FunctionSpec& spec : target.functions) {
      functions.push_back({.name = spec.name, .status = {spec.on, spec.available}});
      specs_.push_back(&spec);
    }
    Register({0, target.name, target.nickname, target.asks}, functions);
  }
  for (const ButtonSpec& button : config.buttons)
    state.remotes.push_back({NextId(), button.name, button.link});
  state.buttons.resize(config.buttons.size());
  Reconnect();
  events.Clear();
}

int Router::NextId() { return *(state_.last_router_id = state_.last_router_id.value_or(0) + 1); }

void Router::Register(const Target& target, const std::vector<Function>& functions) {
  const int id = state_.targets.emplace_back(target).id = NextId();
  for (const Function& function : functions) {
    state_.functions.push_back(function);
    state_.functions.back().id = NextId();
    state_.functions.back().target = id;
  }
}

const std::string& Router::ActorOf(const Remote& remote) const {
  const auto index = static_cast<std::size_t>(&remote - state_.remotes.data());
  return index < config_.buttons.size() ? config_.buttons[index].actor : remote.name;
}

const FunctionSpec* Router::SpecOf(const Function& function) const {
  const auto index = static_cast<std::size_t>(&function - state_.functions.data());
  return index < specs_.size() ? specs_[index] : nullptr;
}

FunctionStatus Router::StatusOf(const Function& function) {
  return {function.status.on, function.status.available && !function.moving};
}

Result<const Function*> Router::Find(const Link& link, const std::string& own_actor) const {
  const bool own = link.by == Link::By::kOwnActor || link.by == Link::By::kPawn;
  const std::string& wanted = own ? own_actor : link.target;
  const Function* found = nullptr;
  for (const Function& function : state_.functions) {
    if (function.name != link.function) continue;
    const Target& target = *WithId(state_.targets, function.target);
    const std::string& name = link.by == Link::By::kNickname ? target.nickname : target.name;
    if (link.by != Link::By::kFunctionName && name != wanted) continue;
    if (found != nullptr) return Error{"more than one target has " + Quoted(link.function)};
    found = &function;
  }
  if (found != nullptr) return found;
  return Error{Concat("no target", link.by == Link::By::kFunctionName ? "" : " " + Quoted(wanted),
                      " has ", Quoted(link.function))};
}

void Router::Reconnect() {
  for (Remote& remote : state_.remotes) {
    // Whose pawn it is, is not known until the press.
    const Result<const Function*> found =
        remote.link.by == Link::By::kPawn ? Error{} : Find(remote.link, ActorOf(remote));
    remote.status.reset();
    if (found && remote.link.by != Link::By::kManual) remote.status = StatusOf(**found);
    const int function = found ? (*found)->id : 0;
    if (std::exchange(remote.function, function) != function && found) {
      Raise(EventType::kRouterConnected, {.remote = remote.id, .function = function}).value =
          function;
    }
  }
}

void Router::SetStatusOf(Function& function, const FunctionStatus& status, bool moving) {
  const FunctionStatus before = StatusOf(function);
  function.status = status;
  function.moving = moving;
  const FunctionStatus now = StatusOf(function);
  if (now == before) return;
  for (Remote& remote : state_.remotes) {
    if (remote.function == function.id && remote.status) remote.status = now;
  }
  Event& event = Raise(EventType::kRouterStatus, {.function = function.id});
  event.value = now.on ? 1 : 0;
  event.detail = now.available ? "available" : "unavailable";
}

std::optional<std::string> Router::Unmet(const Condition& condition) const {
  using Test = Condition::Test;
  if (condition.flag.empty() && condition.function.empty()) return std::nullopt;
  FunctionStatus status{
      std::binary_search(state_.flags.begin(), state_.flags.end(), condition.flag)};
  if (condition.flag.empty()) {
    const Result<const Function*> function =
        Find({Link::By::kActorName, condition.target, condition.function});
    if (!function) return function.error().message;
    status = StatusOf(**function);
  }
  const bool about_on = condition.is <= Test::kOff;
  const bool value = about_on ? status.on : status.available;
  if (value == (condition.is == Test::kOn || condition.is == Test::kAvailable)) return std::nullopt;
  const std::string subject =
      condition.flag.empty() ? Concat(Quoted(condition.function), " of ", Quoted(condition.target))
                             : "the flag " + Quoted(condition.flag);
  return Concat(subject, " is ",
                about_on ? (value ? "on" : "off") : (value ? "available" : "unavailable"));
}

Event& Router::Raise(EventType type, const Call& call) {
  Event& event = events_.Add(type, call.player);
  event.value = call.id;
  if (const Remote* remote = WithId(state_.remotes, call.remote)) event.detail = remote->name;
  if (const Function* function = WithId(state_.functions, call.function)) {
    event.actor = WithId(state_.targets, function->target)->name;
    event.tag = function->name;
  }
  return event;
}

void Router::Refuse(const Call& call, const std::string& reason) {
  Event& event = Raise(EventType::kRouterRefused, call);
  event.detail += (event.detail.empty() ? "" : ": ") + reason;
  if (Remote* remote = WithId(state_.remotes, call.remote)) remote->refusal = reason;
}

void Router::Enqueue(Call call) {
  if (state_.calls.size() + state_.asked.size() >= kMaxWaitingCalls)
    return Refuse(call, "too many requests are waiting");
  state_.calls.push_back(call);
}

void Router::Send(const CallSpec& call, int player) {
  const Result<const Function*> function = Find({Link::By::kActorName, call.target, call.function});
  if (!function) return Refuse({.player = player}, function.error().message);
  Enqueue({0, 0, (*function)->id, call.wish, player});
}

void Router::Use(Remote& remote, Wish wish, int player, const std::string& pawn) {
  const Result<const Function*> function =
      Find(remote.link, remote.link.by == Link::By::kPawn ? pawn : ActorOf(remote));
  const Call call{0,    remote.id, function ? (*function)->id : 0,
                  wish, player,    remote.link.by == Link::By::kManual};
  remote.refusal.clear();
  if (!function) return Refuse(call, function.error().message);
  if (remote.status && !remote.status->available) return Refuse(call, "it is not available");
  Enqueue(call);
}

void Router::Route(const Call& call) {
  const Function* function = WithId(state_.functions, call.function);
  if (function == nullptr) return Refuse(call, Concat("the id ", call.function, " is stale"));
  if (call.quick) return Complete(call);
  if (!StatusOf(*function).available) return Refuse(call, "it is not available");
  if (const FunctionSpec* spec = SpecOf(*function)) {
    for (const Condition& condition : spec->filter) {
      if (const std::optional<std::string> unmet = Unmet(condition)) return Refuse(call, *unmet);
    }
  }
  if (!WithId(state_.targets, function->target)->asks) return Complete(call);
  // Only a call that is asked about needs an id, so ids last however busy a ring of calls is.
  state_.asked.push_back(call);
  state_.asked.back().id = NextId();
  Raise(EventType::kRouterAsked, state_.asked.back());
}

void Router::Complete(const Call& call) {
  Function* function = WithId(state_.functions, call.function);
  if (function == nullptr) return Refuse(call, Concat("the id ", call.function, " is stale"));
  const FunctionSpec* spec = SpecOf(*function);
  const bool on = call.wish == Wish::kFlip ? !function->status.on : call.wish == Wish::kOn;
  Raise(EventType::kRouterDelivered, call).value = on ? 1 : 0;
  if (on) switched_on_.push_back(call);
  // What is built in does what its status says, so there even a quick call has to set it.
  if (!call.quick || IsBuiltIn(spec)) {
    const bool sets_off = spec != nullptr && !spec->opens.empty() && on != function->status.on;
    SetStatusOf(*function, {on, function->status.available}, function->moving || sets_off);
  }
  if (spec == nullptr) return;
  for (const CallSpec& next : spec->calls) Send(next, call.player);
}

bool Router::IsTo(const Call& call, std::string_view target, std::string_view function) const {
  const Function* found = WithId(state_.functions, call.function);
  return found != nullptr && found->name == function &&
         WithId(state_.targets, found->target)->name == target;
}

void Router::Deliver(double dt) {
  std::erase_if(state_.asked, [&](Call& call) {
    call.waited += dt;
    if (call.waited > kAnswerSeconds) Refuse(call, "the target did not answer");
    return call.waited > kAnswerSeconds;
  });
  delivering_.swap(state_.calls);
  for (const Call& call : delivering_) Route(call);
  delivering_.clear();
}

}  // namespace playspace
