// The summaries that only the harness needs, for JUnit files and reports.
#pragma once

#include "playspace/summary.h"

namespace playspace {

// What follows a case's name: notes, the divergence, and what was broken or not met.
std::string Summarize(const Verdict& verdict);
std::string Summarize(const Stretch& stretch);
std::string Summarize(const Finding& finding);

}  // namespace playspace
