#include "progress_line.h"

#include <algorithm>
#include <iostream>

#include "playspace/summary.h"

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace playspace::cli {
namespace {

constexpr std::chrono::milliseconds kInterval(150);
constexpr int kWidth = 30;
constexpr std::size_t kLongestLabel = 40;

}  // namespace

bool ErrorStreamIsTerminal() {
#ifdef _WIN32
  return _isatty(2) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

ProgressLine::ProgressLine(std::string label)
    : label_(std::move(label)), next_(std::chrono::steady_clock::now() + kInterval) {
  if (label_.size() > kLongestLabel)
    label_ = "..." + label_.substr(label_.size() - kLongestLabel + 3);
  label_ = Printable(label_);
}

ProgressLine::~ProgressLine() { Clear(); }

void ProgressLine::Clear() {
  if (shown_) std::cerr << kClearLine << std::flush;
  shown_ = false;
}

Progress ProgressLine::callback() {
  if (!ErrorStreamIsTerminal()) return {};
  return [this](double share) { Show(share); };
}

void ProgressLine::Show(double share) {
  const auto now = std::chrono::steady_clock::now();
  if (now < next_) return;
  next_ = now + kInterval;
  shown_ = true;
  const int filled = std::clamp(static_cast<int>(share * kWidth), 0, kWidth);
  std::cerr << kClearLine << label_ << " [" << std::string(filled, '#')
            << std::string(kWidth - filled, ' ') << "] " << static_cast<int>(share * 100) << '%'
            << std::flush;
}

}  // namespace playspace::cli
