#pragma once

#include <span>
#include <string>
#include <string_view>

namespace playspace {

// The candidate fewest edits away, whatever the letter case. The first wins a tie.
std::string NearestName(std::string_view name, std::span<const std::string> candidates);

// For the end of a message: `; did you mean "walk_speed"?`, or nothing without candidates.
std::string DidYouMean(std::string_view name, std::span<const std::string> candidates);

// A user's text for a message: in quotes, cut short, and without control characters.
std::string Quoted(std::string_view text);

}  // namespace playspace
