// Sequences of lines, one at a time in a world.
#pragma once

#include "story/story.h"

namespace playspace {

inline constexpr auto kNarrativeTransitions = std::to_array<Transition<NarrativeMode>>({
    {NarrativeMode::kSilent, NarrativeMode::kSpeaking,
     "a command or a trigger, for a living player"},
    {NarrativeMode::kSpeaking, NarrativeMode::kSilent,
     "the end, a command, or the player dies or leaves"},
});

void Narrate(Story& story, std::span<Pawn> pawns);
// A refusal is an event of the narrative's own.
Status Order(Story& story, Pawn& pawn, const StartSequence& command);
Status Apply(Story& story, const StopSequence& command);
std::optional<LineView> LineViewOf(const Story& story);

}  // namespace playspace
