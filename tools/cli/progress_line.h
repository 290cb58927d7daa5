#pragma once

#include <chrono>
#include <string>

#include "playspace/recording.h"

namespace playspace::cli {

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
  // Before anything else is printed. The bar comes back by itself.
  void Clear();

 private:
  void Show(double share);

  std::string label_;
  std::chrono::steady_clock::time_point next_;
  bool shown_ = false;
};

}  // namespace playspace::cli
