#include "simulation/story/narrative.h"

#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

class Narrator {
 public:
  explicit Narrator(Story& story)
      : story_(story), spec_(story.config.narrative), state_(*story.state.narrative) {}

  bool speaking() const { return state_.mode == NarrativeMode::kSpeaking; }

  // Starts a sequence, and returns whether it did. A null pawn means that there is no player to
  // hear it. `quietly` suppresses the refusal event.
  bool Start(const std::string& name, const Pawn* pawn, int line, bool quietly = false) {
    if (pawn == nullptr || !story_.health.IsAlive(pawn->state) || speaking()) {
      if (!quietly) Refuse(name, pawn);
      return false;
    }
    Become(NarrativeMode::kSpeaking);
    state_.sequence = IndexNamed(spec_.sequences, name);
    state_.player = pawn->state.player;
    state_.since = story_.tick;
    state_.line = line - 1;
    state_.next_ns = 0;
    Raise(EventType::kNarrativeStarted);
    Speak();
    return true;
  }

  // Each line is timed from the start of the sequence, so rounding to ticks never adds up.
  void Speak() {
    while (speaking() &&
           TickOffsetNs(story_.tick - state_.since, story_.tick_rate) >= state_.next_ns) {
      if (state_.line + 1 == std::ssize(sequence().lines)) return End("finished");
      const LineSpec& line = sequence().lines[++state_.line];
      state_.next_ns += line.length_ns;
      Event& subtitle = Raise(EventType::kNarrativeLine);
      subtitle.detail = line.subtitle;
      subtitle.value = static_cast<double>(line.length_ns) / kSecondNs;
      if (!line.audio.empty()) Raise(EventType::kNarrativeAudio).detail = line.audio;
      if (line.event.empty()) continue;
      Raise(EventType::kNarrativeEvent).detail = line.event;
      for (const CallSpec& call : spec_.events[IndexNamed(spec_.events, line.event)].calls)
        story_.router.Send(call, state_.player);
    }
  }

  void End(std::string_view why) {
    Raise(EventType::kNarrativeEnded).detail = why;
    Become(NarrativeMode::kSilent);
  }

  void WatchVolume(const TriggerSpec& spec, TriggerState& trigger, std::span<Pawn> pawns) {
    const std::uint32_t before = std::exchange(trigger.inside, 0);
    for (const Pawn& pawn : pawns) {
      if (pawn.state.mode == Mode::kWaiting || !story_.IsIn(pawn.state, spec.volume)) continue;
      const std::uint32_t bit = 1U << static_cast<unsigned>(pawn.state.player);
      const bool enters = (before & bit) == 0;
      trigger.inside |= bit;
      if (trigger.spent || (!enters && (trigger.waiting & bit) == 0)) continue;
      const bool started = Start(spec.sequence, &pawn, 0, !enters);
      trigger.waiting = started ? 0 : trigger.waiting | bit;
      trigger.spent = started && spec.once;
    }
    trigger.waiting &= trigger.inside;
  }

  void WatchFunction(const TriggerSpec& spec, TriggerState& trigger, std::span<Pawn> pawns) {
    for (const Call& call : story_.router.switched_on()) {
      if (trigger.spent || !story_.router.IsTo(call, spec.target, spec.function)) continue;
      trigger.spent = Start(spec.sequence, Listener(pawns, call.player), 0) && spec.once;
    }
  }

  // That player's pawn or, for -1, that of the player with the lowest number.
  static const Pawn* Listener(std::span<Pawn> pawns, int player) {
    const Pawn* found = nullptr;
    for (const Pawn& pawn : pawns) {
      if (pawn.player == nullptr || (player >= 0 && pawn.state.player != player)) continue;
      if (found == nullptr || pawn.state.player < found->state.player) found = &pawn;
    }
    return found;
  }

 private:
  const SequenceSpec& sequence() const { return spec_.sequences[state_.sequence]; }

  void Become(NarrativeMode mode) {
    story_.transitions.Change(kNarrativeTransitions, "narrative", state_.mode, mode);
  }

  Event& Raise(EventType type) {
    Event& event = story_.events.Add(type, state_.player);
    event.actor = sequence().name;
    return event;
  }

  void Refuse(const std::string& name, const Pawn* pawn) {
    Event& event =
        story_.events.Add(EventType::kNarrativeRefused, pawn != nullptr ? pawn->state.player : -1);
    event.actor = name;
    if (pawn == nullptr) {
      event.detail = "there is no player";
    } else if (!story_.health.IsAlive(pawn->state)) {
      event.detail = "the player is dead";
    } else {
      event.detail.append(sequence().name).append(" is running");
    }
  }

  Story& story_;
  const NarrativeSpec& spec_;
  NarrativeState& state_;
};

}  // namespace

std::string_view Name(NarrativeMode mode) { return NameIn(std::array{"silent", "speaking"}, mode); }

void Narrate(Story& story, std::span<Pawn> pawns) {
  Narrator narrator(story);
  NarrativeState& state = *story.state.narrative;
  if (narrator.speaking()) {
    const Pawn* pawn = Narrator::Listener(pawns, state.player);
    if (pawn == nullptr || !story.health.IsAlive(pawn->state))
      narrator.End(pawn == nullptr ? "left" : "died");
  }
  narrator.Speak();
  for (std::size_t i = 0; i < state.triggers.size(); ++i) {
    const TriggerSpec& spec = story.config.narrative.triggers[i];
    if (state.triggers[i].spent) continue;
    spec.volume.empty() ? narrator.WatchFunction(spec, state.triggers[i], pawns)
                        : narrator.WatchVolume(spec, state.triggers[i], pawns);
  }
}

Status Story::Check(const StartSequence& command) const {
  const std::vector<SequenceSpec>& sequences = config.narrative.sequences;
  PS_TRY(CheckKnown("sequence", command.sequence, sequences));
  const std::size_t lines = sequences[IndexNamed(sequences, command.sequence)].lines.size();
  return CheckRange("the line", command.line, 0, static_cast<double>(lines - 1));
}

Status Story::Apply(Pawn& pawn, const StartSequence& command) {
  Narrator(*this).Start(command.sequence, &pawn, command.line);
  return {};
}

Status Story::Apply(const StopSequence& /*command*/) {
  if (!QueryLine()) return Error{"no sequence is running"};
  Narrator(*this).End("stopped");
  return {};
}

std::optional<LineView> Story::QueryLine() const {
  const std::optional<NarrativeState>& now = state.narrative;
  if (!now || now->mode != NarrativeMode::kSpeaking) return std::nullopt;
  const SequenceSpec& sequence = config.narrative.sequences[now->sequence];
  const LineSpec& line = sequence.lines[now->line];
  const std::int64_t now_ns = TickOffsetNs(tick - now->since, tick_rate);
  return LineView{
      sequence.name, now->line,
      now->player,   line.subtitle,
      line.audio,    static_cast<double>(now_ns - now->next_ns + line.length_ns) / kSecondNs};
}

}  // namespace playspace
