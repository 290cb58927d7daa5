// Results as text for people, and as JSON for programs.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "playspace/harness.h"

namespace playspace::cli {

void PrintRun(const RunSummary& run);
// Broken invariants and unmet expectations.
void PrintFailures(const RunSummary& run);
void PrintInfo(const RecordingInfo& info);
void PrintDivergence(const Divergence& divergence, std::string_view first, std::string_view second);
// To the error stream.
void PrintRemarks(const std::vector<std::string>& notes, const std::vector<std::string>& losses);

void PrintJson(const RunSummary& run);
void PrintJson(const RecordingInfo& info);

// As one word of a shell command.
std::string ShellWord(const std::string& text);
// "1 case", "2 cases".
std::string Count(std::int64_t count, std::string_view thing);

}  // namespace playspace::cli
