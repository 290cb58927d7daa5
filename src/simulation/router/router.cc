#include "simulation/router/router.h"

#include <fmt/format.h>

namespace playspace {
namespace {

constexpr double kAnswerSeconds = 10;

bool IsBuiltIn(const FunctionSpec* spec) {
  return spec != nullptr && !(spec->runs.empty() && spec->opens.empty() && spec->switches.empty());
}

}  // namespace

Router::Router(const Config& config, State& state, Context& context, Level& level,
               const Pawns& pawns, Items& items)
    : config_(config),
      state_(state),
      events_(context.events),
      level_(level),
      pawns_(pawns),
      items_(items) {
  items.signals = this;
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
  events_.Clear();
  // Here and not in Begin, since items are placed on the movers as this leaves them.
  for (const BuiltIn& built_in : config.built_ins) {
    Function& function = state.functions[built_in.function];
    if (built_in.opens && function.status.on)
      function.progress = level.config().movers[built_in.mover].path.keys.back().time;
  }
  Restore();
}

void Router::Restore() {
  FollowBuiltIns();
  buttons_.Reindex();
}

std::optional<RemoteView> Router::QueryRemote(std::string_view name) const {
  const int remote = IndexNamed(state_.remotes, name);
  if (remote < 0) return std::nullopt;
  return ViewOf(*this, level_.scenery(), remote);
}

std::optional<FunctionView> Router::QueryFunction(std::string_view target,
                                                  std::string_view name) const {
  const auto found = Find({Link::By::kActorName, std::string(target), std::string(name)});
  if (!found) return std::nullopt;
  return FunctionView{(*found)->id, (*found)->target, StatusOf(**found)};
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

Router::Lookup Router::LookUp(Link::By by, std::string_view target,
                              std::string_view function) const {
  const Function* found = nullptr;
  for (const Function& one : state_.functions) {
    if (one.name != function) continue;
    const Target& owner = *WithId(state_.targets, one.target);
    const std::string& name = by == Link::By::kNickname ? owner.nickname : owner.name;
    if (by != Link::By::kFunctionName && name != target) continue;
    if (found != nullptr)
      return {nullptr, Reason::Of("more than one target has ", InQuotes{function})};
    found = &one;
  }
  if (found != nullptr) return {found};
  if (by == Link::By::kFunctionName)
    return {nullptr, Reason::Of("no target has ", InQuotes{function})};
  return {nullptr, Reason::Of("no target ", InQuotes{target}, " has ", InQuotes{function})};
}

Router::Lookup Router::LookUp(const Link& link, std::string_view own_actor) const {
  const bool own = link.by == Link::By::kOwnActor || link.by == Link::By::kPawn;
  return LookUp(link.by, own ? own_actor : link.target, link.function);
}

Result<const Function*> Router::Find(const Link& link) const {
  const auto [function, why_not] = LookUp(link, "");
  if (function == nullptr) return Error{std::string(why_not.text())};
  return function;
}

void Router::Reconnect() {
  for (Remote& remote : state_.remotes) {
    // A link by pawn cannot be resolved until a player presses the button.
    const Function* found =
        remote.link.by == Link::By::kPawn ? nullptr : LookUp(remote.link, ActorOf(remote)).function;
    remote.status.reset();
    if (found != nullptr && remote.link.by != Link::By::kManual) remote.status = StatusOf(*found);
    const int function = found != nullptr ? found->id : 0;
    if (std::exchange(remote.function, function) != function && found != nullptr) {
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

Reason Router::WhyUnmet(const Condition& condition) const {
  using Test = Condition::Test;
  if (condition.flag.empty() && condition.function.empty()) return {};
  FunctionStatus status{
      std::binary_search(state_.flags.begin(), state_.flags.end(), condition.flag)};
  if (condition.flag.empty()) {
    const auto [function, why_not] =
        LookUp(Link::By::kActorName, condition.target, condition.function);
    if (function == nullptr) return why_not;
    status = StatusOf(*function);
  }
  const bool about_on = condition.is <= Test::kOff;
  const bool value = about_on ? status.on : status.available;
  if (value == (condition.is == Test::kOn || condition.is == Test::kAvailable)) return {};
  const char* is = about_on ? (value ? "on" : "off") : (value ? "available" : "unavailable");
  if (!condition.flag.empty()) return Reason::Of("the flag ", InQuotes{condition.flag}, " is ", is);
  return Reason::Of(InQuotes{condition.function}, " of ", InQuotes{condition.target}, " is ", is);
}

std::optional<std::string> Router::Unmet(const Condition& condition) const {
  const Reason reason = WhyUnmet(condition);
  if (reason.empty()) return std::nullopt;
  return std::string(reason.text());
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

void Router::Refuse(const Call& call, std::string_view reason) {
  Event& event = Raise(EventType::kRouterRefused, call);
  event.detail.append(event.detail.empty() ? "" : ": ").append(reason);
  if (Remote* remote = WithId(state_.remotes, call.remote)) remote->refusal = reason;
}

void Router::Enqueue(Call call) {
  if (state_.calls.size() + state_.asked.size() >= kMaxWaitingCalls)
    return Refuse(call, "too many requests are waiting");
  state_.calls.push_back(call);
}

void Router::Send(const CallSpec& call, int player) {
  const auto [function, why_not] = LookUp(Link::By::kActorName, call.target, call.function);
  if (function == nullptr) return Refuse({.player = player}, why_not.text());
  Enqueue({0, 0, function->id, call.wish, player});
}

void Router::Use(Remote& remote, Wish wish, int player, std::string_view pawn) {
  const auto [function, why_not] =
      LookUp(remote.link, remote.link.by == Link::By::kPawn ? pawn : ActorOf(remote));
  const Call call{0,    remote.id, function != nullptr ? function->id : 0,
                  wish, player,    remote.link.by == Link::By::kManual};
  remote.refusal.clear();
  if (function == nullptr) return Refuse(call, why_not.text());
  if (remote.status && !remote.status->available) return Refuse(call, "it is not available");
  Enqueue(call);
}

void Router::Route(const Call& call) {
  const Function* function = WithId(state_.functions, call.function);
  if (function == nullptr) return Refuse(call, fmt::format("the id {} is stale", call.function));
  if (call.quick) return Complete(call);
  if (!StatusOf(*function).available) return Refuse(call, "it is not available");
  if (const FunctionSpec* spec = SpecOf(*function)) {
    for (const Condition& condition : spec->filter) {
      if (const Reason unmet = WhyUnmet(condition); !unmet.empty())
        return Refuse(call, unmet.text());
    }
  }
  if (!WithId(state_.targets, function->target)->asks) return Complete(call);
  // Only calls that wait for the host get an id, so that a cycle of calls cannot use up the ids.
  state_.asked.push_back(call);
  state_.asked.back().id = NextId();
  Raise(EventType::kRouterAsked, state_.asked.back());
}

void Router::Complete(const Call& call) {
  Function* function = WithId(state_.functions, call.function);
  if (function == nullptr) return Refuse(call, fmt::format("the id {} is stale", call.function));
  const FunctionSpec* spec = SpecOf(*function);
  const bool on = call.wish == Wish::kFlip ? !function->status.on : call.wish == Wish::kOn;
  Raise(EventType::kRouterDelivered, call).value = on ? 1 : 0;
  if (on) switched_on_.push_back(call);
  // A quick call normally leaves the status alone. Built-in movers and zones follow the status, so
  // for them it has to be set.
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
  delivering_ = state_.calls;
  state_.calls.clear();
  for (const Call& call : delivering_) Route(call);
}

}  // namespace playspace
