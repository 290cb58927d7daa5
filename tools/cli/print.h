// Results as text for people, and as JSON for programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "paths.h"
#include "playspace/bench.h"
#include "playspace/harness.h"

namespace playspace::cli {

// A label and its text, in the two columns of Summarize.
std::string LabelledLine(std::string_view label, const std::string& text);
// "1 case", "2 cases".
std::string Plural(std::int64_t count, const std::string& thing);

void PrintInfo(const RecordingInfo& info);
void PrintBenchmark(const Benchmark& bench);
// Prints "wrote FILE", or nothing if the name is empty.
void PrintWritten(const Path& file);
// Prints to the error stream.
void PrintNotesAndLosses(const std::vector<std::string>& notes,
                         const std::vector<std::string>& losses);

void PrintJson(const RunSummary& run);
void PrintJson(const RecordingInfo& info);

// Quotes the text, if needed, as one word of a shell command.
std::string ShellWord(const std::string& text);

}  // namespace playspace::cli
