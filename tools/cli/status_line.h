#pragma once

#include <chrono>
#include <string>

namespace playspace::cli {

// How something live is going, on the error stream. A terminal gets one line that is rewritten, and
// cleared at the end. A log gets a line whenever the state changes.
class StatusLine {
 public:
  StatusLine();
  StatusLine(const StatusLine&) = delete;
  StatusLine& operator=(const StatusLine&) = delete;
  ~StatusLine();

  // Shows `readout` and then `state`. The readout changes all the time, so it alone adds no line to
  // a log.
  void Show(const std::string& readout, const std::string& state);

 private:
  bool terminal_;
  std::string state_;
  std::chrono::steady_clock::time_point next_;
};

}  // namespace playspace::cli
