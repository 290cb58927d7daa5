#include "status_line.h"

#include <iostream>

#include "playspace/summary.h"
#include "progress_line.h"

namespace playspace::cli {
namespace {

constexpr std::chrono::milliseconds kRefresh(100);
// A line that wraps cannot be rewritten.
constexpr std::size_t kColumns = 79;

}  // namespace

StatusLine::StatusLine() : terminal_(ErrorStreamIsTerminal()) {}

StatusLine::~StatusLine() {
  if (terminal_) std::cerr << kClearLine << std::flush;
}

void StatusLine::Show(const std::string& readout, const std::string& state) {
  const auto now = std::chrono::steady_clock::now();
  if (state == state_ && (!terminal_ || now < next_)) return;
  state_ = state;
  next_ = now + kRefresh;
  const std::string line = readout + "  " + state;
  std::cerr << (terminal_ ? kClearLine + Printable(line.substr(0, kColumns))
                          : Printable(line) + '\n')
            << std::flush;
}

}  // namespace playspace::cli
