#pragma once

#include <chrono>
#include <string>

#include "playspace/recording.h"

namespace playspace::cli {

bool ErrorStreamIsTerminal();

inline constexpr const char* kClearLine = "\r\x1b[K";

// A bar on the error stream, if that is a terminal and the work takes a while. It clears itself.
class ProgressLine {
 public:
  explicit ProgressLine(std::string label);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // Empty when there is no terminal, so that it costs nothing.
  Progress callback();
  // Call this before printing anything else. The next update draws the bar again.
  void Clear();

 private:
  void Show(double share);

  std::string label_;
  std::chrono::steady_clock::time_point next_;
  bool shown_ = false;
};

}  // namespace playspace::cli
