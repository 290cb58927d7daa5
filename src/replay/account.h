// Results as lines of text for people: in the terminal, in JUnit files and in reports.
#pragma once

#include <string>
#include <string_view>

#include "playspace/explore.h"
#include "playspace/harness.h"

namespace playspace {

// A label and its text, in two columns.
std::string LabelledLine(std::string_view label, const std::string& text);
std::string ProfileText(const Profile& profile);

std::string AccountOf(const RunSummary& run);
std::string AccountOf(const Divergence& divergence, std::string_view first,
                      std::string_view second);
// What follows a case's name: notes, the divergence, and what was broken or not met.
std::string AccountOf(const Verdict& verdict);
std::string AccountOf(const Finding& finding);
std::string AccountOf(const Exploration& exploration);

}  // namespace playspace
