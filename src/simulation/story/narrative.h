// Sequences of lines, one at a time in a world.
#pragma once

#include "simulation/story/story.h"

namespace playspace {

inline constexpr auto kNarrativeTransitions = std::to_array<Transition<NarrativeMode>>({
    {NarrativeMode::kSilent, NarrativeMode::kSpeaking,
     "a command or a trigger, for a living player"},
    {NarrativeMode::kSpeaking, NarrativeMode::kSilent,
     "the end, a command, or the player dies or leaves"},
});

void Narrate(Story& story, std::span<Pawn> pawns);

}  // namespace playspace
