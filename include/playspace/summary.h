// Results as lines of text for people, as the `playspace` command prints them. The wording may
// change from one release to the next, so a program should read the structs instead.
#pragma once

#include <string>
#include <string_view>

#include "playspace/explore.h"
#include "playspace/harness.h"

namespace playspace {

// Where each player ended, the events, the comfort figures, and whatever was broken or not met.
std::string Summarize(const RunSummary& run);
// The tick at which two runs part, and a table of the fields that differ. `first` and `second` head
// the table's columns.
std::string Summarize(const Divergence& divergence, std::string_view first,
                      std::string_view second);
// How far an exploration got, and a line for each finding.
std::string Summarize(const Exploration& exploration);
// A profile's tracking space and eye height, as a phrase with no line end.
std::string Summarize(const Profile& profile);

// Makes a name or a message from a file safe to print: control characters other than a line end,
// and bytes that are not UTF-8, become "?". What Summarize returns is safe already.
std::string Printable(std::string_view text);

}  // namespace playspace
