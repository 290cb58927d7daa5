#include "simulation/router/router.h"

namespace playspace {
namespace {

constexpr int kLargestRouterId = 2'000'000'000;

// Each list is in the order of its ids, and none of those is still to be given out.
template <class Entry>
void CheckIds(std::string_view field, const std::vector<Entry>& list, int last, StateCheck& check) {
  check.Sorted(field, list, &Entry::id);
  for (const Entry& entry : list) check.Range(field, entry.id, 1, last);
}

void CheckWaitingCalls(const RouterState& state, StateCheck& check) {
  check.Count("calls", state.calls.size() + state.asked.size(), 0, 2 * kMaxWaitingCalls);
  for (const std::vector<Call>* calls : {&state.calls, &state.asked}) {
    for (const Call& call : *calls) {
      check.Enum("calls.wish", call.wish, Wish::kFlip);
      check.IndexOrNone("calls.player", call.player, kMaxPlayers);
    }
  }
}

}  // namespace

void Router::CheckState(StateCheck& check) {
  const std::size_t buttons = config_.buttons.size();
  const int last = state_.last_router_id.value_or(0);
  check.At("");
  check.Range("last_router_id", last, 0, kLargestRouterId);
  CheckIds("targets", state_.targets, last, check);
  CheckIds("functions", state_.functions, last, check);
  CheckIds("remotes", state_.remotes, last, check);
  CheckIds("asked", state_.asked, last, check);
  CheckWaitingCalls(state_, check);
  check.Sorted("flags", state_.flags);
  check.Count("targets", state_.targets.size(), config_.targets.size(), SIZE_MAX);
  check.Count("functions", state_.functions.size(), specs_.size(), SIZE_MAX);
  check.Count("remotes", state_.remotes.size(), buttons, SIZE_MAX);
  if (!check.Count("buttons", state_.buttons.size(), buttons, buttons)) return;

  for (const ButtonState& button : state_.buttons) check.Range("buttons.depth", button.depth, 0, 1);
  for (const Remote& remote : state_.remotes)
    check.Enum("remotes.link.by", remote.link.by, Link::By::kManual);
  for (const Function& function : state_.functions) {
    check.That(WithId(state_.targets, function.target) != nullptr, "functions",
               "has one of no target");
    check.That(function.progress >= 0, "functions.progress", "is negative");
  }
  // The scene's come first, and are never removed.
  auto function = state_.functions.begin();
  for (std::size_t i = 0; i < config_.targets.size(); ++i) {
    check.At("targets", i);
    check.That(state_.targets[i].name == config_.targets[i].name, "", "is not the scene's target");
    for (const FunctionSpec& spec : config_.targets[i].functions) {
      check.That(function->name == spec.name && function->target == state_.targets[i].id, "",
                 "lacks a function that the scene gives it");
      ++function;
    }
  }
}

}  // namespace playspace
