#pragma once

#include <playspace/harness.h>

#include <iostream>

// Replays every case in a folder against its baseline, and prints the hash that each ends on.
inline bool ReplayCases(const std::filesystem::path& folder) {
  const auto cases = playspace::FindCases(folder);
  if (!cases) {
    std::cerr << cases.error().message << '\n';
    return false;
  }
  for (const std::filesystem::path& found : *cases) {
    const auto verdict = playspace::VerifyCase(found);
    if (!verdict || !verdict->passed()) {
      std::cerr << found << ": " << (verdict ? "failed" : verdict.error().message) << '\n';
      return false;
    }
    std::cout << found << ' ' << verdict->run.hash << '\n';
  }
  return true;
}
