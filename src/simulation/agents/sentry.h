// The sentry: a fixed eye that sweeps the ground.
#pragma once

#include "simulation/agents/agents.h"

namespace playspace {

inline constexpr auto kSentryTransitions = std::to_array<Transition<SentryMode>>({
    {SentryMode::kSearching, SentryMode::kArming, "a clear line to a target in the sphere"},
    {SentryMode::kArming, SentryMode::kAttacking, "the arming time is up"},
    {SentryMode::kArming, SentryMode::kSearching, "the target is dead or gone"},
    {SentryMode::kAttacking, SentryMode::kSearching, "the same, or it gives up"},
});

// A sentry goes when the actor that it stands on is removed.
bool SentryExists(const Agents& agents, std::size_t index);
void StepSentry(Agents& agents, std::size_t index);
// Forgets any target, and sweeps on from that heading.
void ResumeSweep(Agents& agents, std::size_t index, double heading);

// The sentry's present heading, in radians about its base's +Y.
double HeadingOf(const Agents& agents, std::size_t index);
SentryView SentryViewOf(const Agents& agents, std::size_t index);

}  // namespace playspace
