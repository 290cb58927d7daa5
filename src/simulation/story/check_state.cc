#include "simulation/story/story.h"

namespace playspace {
namespace {

void CheckNarrativeState(const Story& story, const NarrativeState& state, StateCheck& check) {
  const NarrativeSpec& spec = story.config.narrative;
  check.At("narrative");
  check.Enum("mode", state.mode, NarrativeMode::kSpeaking);
  check.Index("player", state.player, kMaxPlayers);
  check.Count("triggers", state.triggers.size(), spec.triggers.size(), spec.triggers.size());
  if (!check.Index("sequence", state.sequence, spec.sequences.size())) return;
  if (state.mode == NarrativeMode::kSpeaking)
    check.Index("line", state.line, spec.sequences[state.sequence].lines.size());
}

// Each entry is of a player in the world, who has no other.
void CheckOwner(const Story& story, const auto& list, std::size_t index, StateCheck& check) {
  const int player = list[index].player;
  check.That(story.pawns.FindPlayer(player) != nullptr && OfPlayer(list, player) == &list[index],
             "player", "is missing, or has another entry");
}

}  // namespace

void Story::CheckState(StateCheck& check) {
  check.At("");
  check.That(state.narrative.has_value() != config.narrative.sequences.empty(), "narrative",
             "does not fit the scene");
  check.That(state.day.has_value() == config.day.has_value(), "day", "does not fit the scene");
  if (state.narrative) CheckNarrativeState(*this, *state.narrative, check);
  for (std::size_t i = 0; i < state.climbers.size() && check.ok(); ++i) {
    const Climber& climber = state.climbers[i];
    check.At("climbers", i);
    CheckOwner(*this, state.climbers, i, check);
    check.Enum("mode", climber.mode, RopeMode::kRightSwingDown);
    check.Index("rope", climber.rope, config.ropes.size());
    check.Range("scale", climber.scale, 0, 1);
    check.Range("wish", climber.wish, -1, 1);
  }
  const ActionSetSpec& set = config.actions;
  for (std::size_t i = 0; i < state.player_actions.size() && check.ok(); ++i) {
    const PlayerActions& actions = state.player_actions[i];
    check.At("performers", i);
    CheckOwner(*this, state.player_actions, i, check);
    check.Index("state", actions.state, set.states.size());
    check.IndexOrNone("action", actions.action, set.actions.size());
    check.IndexOrNone("focus", actions.focus, set.interactables.size());
    check.Count("stats", actions.stats.size(), set.stats.size(), set.stats.size());
  }
}

}  // namespace playspace
