#include "print.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cmath>
#include <iostream>
#include "playspace/summary.h"

namespace playspace::cli {
namespace {

void Line(const std::string& label, const std::string& text) {
  std::cout << LabelledLine(label, text);
}

}  // namespace

std::string LabelledLine(std::string_view label, const std::string& text) {
  return Printable(absl::StrFormat("%-13s %s\n", std::string(label), text));
}

std::string Plural(std::int64_t count, const std::string& thing) {
  return absl::StrFormat("%d %s%s", count, thing, count == 1 ? "" : "s");
}

void PrintWritten(const Path& file) {
  if (!file.empty()) std::cout << "wrote " << Printable(WordOfPath(file)) << '\n';
}

void PrintInfo(const RecordingInfo& info) {
  const RecordingHeader& header = info.header;
  Line("format", info.format + (header.source == info.format || header.source.empty()
                                    ? ""
                                    : " (source: " + header.source + ")"));
  if (!header.device.empty()) Line("device", header.device);
  Line("frames", absl::StrFormat("%d over %.2f s at %.0f Hz, longest gap %.0f ms", info.frames,
                                 info.seconds, info.rate_hz, info.longest_gap_seconds * 1000));
  Line("players", std::to_string(info.players));
  Line("head height", absl::StrFormat("min %.3f, median %.3f, max %.3f m", info.head_height_min,
                                      info.head_height_median, info.head_height_max));
  Line("profile", header.profile ? Summarize(*header.profile) : "none: a replay calibrates");
  Line("triggers", absl::StrFormat("%d presses", info.trigger_presses));
  if (info.frames_with_joints > 0)
    Line("hand joints", absl::StrFormat("in %d frames", info.frames_with_joints));
  if (info.commands > 0) Line("commands", std::to_string(info.commands));
}

void PrintNotesAndLosses(const std::vector<std::string>& notes,
                         const std::vector<std::string>& losses) {
  for (const std::string& note : notes) std::cerr << "note: " << Printable(note) << '\n';
  for (const std::string& loss : losses) std::cerr << "warning: " << Printable(loss) << '\n';
}

std::string ShellWord(const std::string& text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("_-./=,:+").find(c) != std::string_view::npos;
  });
  if (Printable(text) != text || text.find('\n') != std::string::npos)
    return "$'" + absl::CEscape(text) + "'";
  return plain && !text.empty() ? text : "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

}  // namespace playspace::cli
