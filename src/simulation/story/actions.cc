#include "simulation/story/actions.h"

#include "simulation/story/interactables.h"
#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

// What blocks an action. When actions share a button, the one with the latest value here is
// requested, since it is allowed or gives the most useful refusal.
enum class Blocker : std::uint8_t { kState, kPlace, kStat, kDead, kNone };

// The hand and the button, for a right-handed player.
std::pair<Side, Button> BindingOf(ActionButton button) {
  constexpr std::array kButtons = {kPrimary, kSecondary, kStickClick};
  const std::size_t index = static_cast<std::size_t>(button) - 1;
  return {index < kButtons.size() ? kLeft : kRight, kButtons[index % kButtons.size()]};
}

class ActionMachine {
 public:
  ActionMachine(Story& story, Pawn& pawn)
      : story_(story),
        set_(story.config.actions),
        pawn_(pawn),
        self_(FindOrAdd(story, pawn.state.player)) {}

  void Step() {
    if (!story_.health.IsAlive(pawn_.state)) {
      if (self_.action >= 0 || self_.state != story_.config.start_state) Abandon("died");
      return ResetStats(set_, self_);
    }
    for (std::size_t i = 0; i < self_.stats.size(); ++i)
      Store(i, self_.stats[i] + set_.stats[i].rate * pawn_.tuning.dt);
    self_.focus = FocusOf(story_.config, pawn_);
    RunState();
    if (pawn_.state.mode == Mode::kWaiting || !pawn_.state.head.valid) return;
    for (int button = 1; button <= static_cast<int>(ActionButton::kRightStick); ++button)
      ReadButton(static_cast<ActionButton>(button));
    for (const Side side : {kLeft, kRight}) ReadGrip(side);
  }

  void Request(int action) {
    const ActionSpec& spec = set_.actions[action];
    if (const Blocker blocker = BlockerOf(spec); blocker != Blocker::kNone)
      return Refuse(spec, blocker);
    if (self_.action >= 0) Cancel("interrupted");
    Event& event = Raise(EventType::kActionStarted, spec);
    if (spec.at_interactable) event.detail = set_.interactables[self_.focus].name;
    self_.action = action;
    Enter(IndexNamed(set_.states, spec.to));
    if (!state().animated()) TakeEffect();
  }

  void EndAnimation() {
    TakeEffect();
    MoveOn();
  }

  void Abandon(std::string_view why) {
    if (self_.action >= 0) Cancel(why);
    Enter(story_.config.start_state);
  }

  // The host may put a player in any state, whatever the table says.
  void Force(int state, int action) {
    if (self_.action >= 0) Cancel("interrupted");
    self_.state = state;
    Announce();
    self_.action = action;
    if (!this->state().animated()) TakeEffect();
  }

  // Updates the focus and the state before a request, since the pawn may have moved into or out of
  // a volume since the last tick.
  void CatchUp() {
    self_.focus = FocusOf(story_.config, pawn_);
    if (!state().animated() && self_.since != story_.tick) MoveOn();
  }

  void Store(std::size_t stat, double value) {
    self_.stats[stat] = std::clamp(value, 0.0, set_.stats[stat].max);
  }
  const ActionStateSpec& state() const { return set_.states[self_.state]; }

 private:
  static void ResetStats(const ActionSetSpec& set, PlayerActions& entry) {
    entry.stats.clear();
    for (const StatSpec& stat : set.stats) entry.stats.push_back(stat.start);
  }

  static PlayerActions& FindOrAdd(Story& story, int player) {
    if (PlayerActions* known = OfPlayer(story.state.player_actions, player)) return *known;
    PlayerActions& entry = story.state.player_actions.emplace_back(
        PlayerActions{player, story.config.start_state, story.tick - 1});
    if (!story.spare_stats.empty()) {
      entry.stats = std::move(story.spare_stats.back());
      story.spare_stats.pop_back();
    }
    ResetStats(story.config.actions, entry);
    return entry;
  }

  void RunState() {
    const std::int64_t elapsed = story_.tick - self_.since;
    if (state().waits_for_host) {
      if (elapsed >= story_.Ticks(state().timeout)) Abandon("timed out");
    } else if (elapsed >= std::max<std::int64_t>(story_.Ticks(state().duration), 1)) {
      EndAnimation();
    }
  }

  void MoveOn() {
    for (const NextSpec& next : state().next) {
      if (!next.inside.empty() && !story_.IsIn(pawn_.state, next.inside)) continue;
      if (!next.outside.empty() && story_.IsIn(pawn_.state, next.outside)) continue;
      return Enter(IndexNamed(set_.states, next.state));
    }
  }

  void Enter(int state) {
    story_.transitions.Change(story_.config.action_transitions, "actions", self_.state, state);
    Announce();
  }

  void Announce() {
    self_.since = story_.tick;
    pawn_.Raise(EventType::kActionState).detail = state().name;
  }

  void TakeEffect() {
    if (self_.action < 0) return;
    const ActionSpec& action = set_.actions[std::exchange(self_.action, -1)];
    for (const StatChange& change : action.changes) {
      const int stat = IndexNamed(set_.stats, change.stat);
      Store(stat, change.to.value_or(self_.stats[stat]) + change.by);
    }
    for (const CallSpec& call : action.calls) story_.router.Send(call, self_.player);
    Raise(EventType::kActionFinished, action);
  }

  void Cancel(std::string_view why) {
    Raise(EventType::kActionCancelled, set_.actions[std::exchange(self_.action, -1)]).detail = why;
  }

  const StatNeed* UnmetNeed(const ActionSpec& action) const {
    for (const StatNeed& need : action.needs) {
      const double value = self_.stats[IndexNamed(set_.stats, need.stat)];
      if (value < need.at_least || value > need.at_most) return &need;
    }
    return nullptr;
  }

  Blocker BlockerOf(const ActionSpec& action) const {
    if (!story_.health.IsAlive(pawn_.state)) return Blocker::kDead;
    if (std::find(action.from.begin(), action.from.end(), state().name) == action.from.end())
      return Blocker::kState;
    if (action.at_interactable &&
        (self_.focus < 0 || set_.interactables[self_.focus].action != action.name))
      return Blocker::kPlace;
    return UnmetNeed(action) != nullptr ? Blocker::kStat : Blocker::kNone;
  }

  void Refuse(const ActionSpec& action, Blocker blocker) {
    std::string& why = Raise(EventType::kActionRefused, action).detail;
    if (blocker == Blocker::kDead) why = "the player is dead";
    if (blocker == Blocker::kState) why.append("not allowed in ").append(state().name);
    if (blocker == Blocker::kPlace) why = "nothing to use it at";
    if (blocker != Blocker::kStat) return;
    const StatNeed& need = *UnmetNeed(action);
    const double value = self_.stats[IndexNamed(set_.stats, need.stat)];
    why.append(need.stat).append(value > need.at_most ? " is too high"
                                 : value == 0         ? " is empty"
                                                      : " is too low");
  }

  void ReadButton(ActionButton bound) {
    const auto [usual_side, button] = BindingOf(bound);
    Controls& controls = pawn_.controls;
    const Side side = usual_side == kLeft ? controls.move_hand : controls.turn_hand;
    if ((controls.sample.hands[side].pressed & button) == 0 || !pawn_.AcceptsInputFrom(side))
      return;
    // While the hand holds an item, its primary and secondary buttons go to the item.
    if (controls.holds_item[side] && button != kStickClick) return;
    int best = -1;
    for (int i = 0; i < std::ssize(set_.actions); ++i) {
      if (set_.actions[i].button == bound &&
          (best < 0 || BlockerOf(set_.actions[i]) > BlockerOf(set_.actions[best])))
        best = i;
    }
    if (best < 0) return;
    if (bound == ActionButton::kRightPrimary) controls.jump = false;
    if (bound == ActionButton::kRightSecondary) controls.use_seat = false;
    Request(best);
  }

  void ReadGrip(Side side) {
    HandState& hand = pawn_.state.hands[side];
    const int touched =
        hand.gripping && hand.grab_time > 0 ? TouchedBy(story_.config, pawn_, side) : -1;
    if (touched < 0) return;
    hand.grab_time = 0;
    self_.focus = touched;
    Request(IndexNamed(set_.actions, set_.interactables[touched].action));
  }

  Event& Raise(EventType type, const ActionSpec& action) {
    Event& event = pawn_.Raise(type);
    event.actor = action.name;
    return event;
  }

  Story& story_;
  const ActionSetSpec& set_;
  Pawn& pawn_;
  PlayerActions& self_;
};

}  // namespace

void PerformActions(Story& story, std::span<Pawn> pawns) {
  for (Pawn& pawn : pawns) {
    if (pawn.player != nullptr) ActionMachine(story, pawn).Step();
  }
}

Status Story::Check(const RequestAction& command) const {
  return CheckKnown("action", command.action, config.actions.actions);
}

Status Story::Check(const SetActionState& command) const {
  PS_TRY(CheckKnown("state", command.state, config.actions.states));
  return command.action.empty() ? Status()
                                : CheckKnown("action", command.action, config.actions.actions);
}

Status Story::Check(const SetStat& command) const {
  PS_TRY(CheckKnown("stat", command.stat, config.actions.stats));
  return CheckRange("the value", command.value, 0, kMaxCommandAmount);
}

Status Story::Apply(Pawn& pawn, const RequestAction& command) {
  ActionMachine machine(*this, pawn);
  machine.CatchUp();
  machine.Request(IndexNamed(config.actions.actions, command.action));
  return {};
}

Status Story::Apply(Pawn& pawn, const FinishAction& command) {
  if (config.actions.states.empty()) return Error{"the scene has no actions"};
  ActionMachine machine(*this, pawn);
  if (!machine.state().waits_for_host)
    return Error{"the state " + Quoted(machine.state().name) + " does not wait for the host"};
  command.played&& health.IsAlive(pawn.state) ? machine.EndAnimation()
                                              : machine.Abandon("not played");
  return {};
}

Status Story::Apply(Pawn& pawn, const SetActionState& command) {
  const ActionSetSpec& set = config.actions;
  ActionMachine(*this, pawn)
      .Force(IndexNamed(set.states, command.state), IndexNamed(set.actions, command.action));
  return {};
}

Status Story::Apply(Pawn& pawn, const SetStat& command) {
  ActionMachine(*this, pawn).Store(IndexNamed(config.actions.stats, command.stat), command.value);
  return {};
}

std::optional<ActionsView> Story::QueryActions(int player) const {
  const ActionSetSpec& set = config.actions;
  const PlayerActions* self = OfPlayer(state.player_actions, player);
  if (self == nullptr) return std::nullopt;
  ActionsView view{set.states[self->state].name,
                   static_cast<double>(tick - self->since) / tick_rate};
  if (self->action >= 0) view.action = set.actions[self->action].name;
  if (self->focus >= 0) view.focus = set.interactables[self->focus].name;
  for (std::size_t i = 0; i < set.stats.size(); ++i)
    view.stats.push_back({set.stats[i].name, self->stats[i]});
  return view;
}

}  // namespace playspace
