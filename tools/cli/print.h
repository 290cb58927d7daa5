// Results as text for people, and as JSON for programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "playspace/bench.h"
#include "playspace/harness.h"

namespace playspace::cli {

void PrintInfo(const RecordingInfo& info);
void PrintBenchmark(const Benchmark& bench);
// Nothing for an empty name.
void PrintWritten(const std::string& file);
// To the error stream.
void PrintRemarks(const std::vector<std::string>& notes, const std::vector<std::string>& losses);

void PrintJson(const RunSummary& run);
void PrintJson(const RecordingInfo& info);

// As one word of a shell command.
std::string ShellWord(const std::string& text);

}  // namespace playspace::cli
