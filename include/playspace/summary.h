// Results as lines of text for people, as the `playspace` command prints them. The wording may
// change from one release to the next, so a program should read the structs instead.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "playspace/explore.h"
#include "playspace/harness.h"
#include "playspace/suite.h"

namespace playspace {

// Where each player ended, the events, the comfort figures, and whatever was broken or not met.
std::string Summarize(const RunSummary& run);
// The tick at which two runs part, and a table of the fields that differ. `first` and `second` head
// the table's columns.
std::string Summarize(const Divergence& divergence, std::string_view first,
                      std::string_view second);
// What `playspace verify` prints of a case, except the message of one that could not be run.
// `how_to_bless` is the advice for a case that differs from its baseline.
std::string Summarize(const CaseResult& result, bool blessing, std::string_view how_to_bless);
// How many cases passed and failed.
std::string Summarize(std::span<const CaseResult> results);
// How far an exploration got, and a line for each finding.
std::string Summarize(const Exploration& exploration);
// A profile's tracking space and eye height, as a phrase with no line end.
std::string Summarize(const Profile& profile);

// Makes a name or a message from a file safe to print: control characters other than a line end,
// and bytes that are not UTF-8, become "?". What Summarize returns is safe already.
std::string Printable(std::string_view text);

}  // namespace playspace
