#include "print.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <absl/strings/str_replace.h>

#include <algorithm>
#include <cmath>
#include <iostream>

namespace playspace::cli {
namespace {

constexpr std::size_t kFieldsShown = 12;
constexpr std::size_t kLineWidth = 100;

// So that rounding never shows as "-0.000".
double Tidy(double value) { return std::fabs(value) < 0.0005 ? 0 : value; }

std::string Text(const Vector3& v) {
  return absl::StrFormat("(%.3f, %.3f, %.3f)", Tidy(v.x), Tidy(v.y), Tidy(v.z));
}

std::string Text(const Profile& profile) {
  return absl::StrFormat("%s space, eye height %.2f m%s",
                         profile.space == TrackingSpace::kFloorLevel ? "floor-level" : "eye-level",
                         profile.eye_height, profile.assumed ? " (assumed)" : "");
}

// Names come from files, and must not be able to drive the terminal.
std::string Printable(std::string text) {
  std::replace_if(text.begin(), text.end(), absl::ascii_iscntrl, '?');
  return text;
}

void Line(const std::string& label, const std::string& text) {
  std::cout << absl::StrFormat("%-13s %s\n", label, Printable(text));
}

void PrintEvents(const std::vector<EventCount>& events) {
  std::string label = "events";
  std::string line;
  for (const auto& [type, count] : events) {
    const std::string item = absl::StrFormat("%s %d", std::string(Name(type)), count);
    if (line.size() + item.size() > kLineWidth - 17)
      Line(std::exchange(label, ""), std::exchange(line, "") + ",");
    line += (line.empty() ? "" : ", ") + item;
  }
  Line(label, line.empty() ? "none" : line);
}

}  // namespace

std::string Count(std::int64_t count, std::string_view thing) {
  return absl::StrFormat("%d %s%s", count, std::string(thing), count == 1 ? "" : "s");
}

void PrintRun(const RunSummary& run) {
  Line("replayed", absl::StrFormat("%s, %.2f s, last hash %016x", Count(run.ticks, "tick"),
                                   run.seconds, run.hash));
  for (const PlayerView& player : run.players) {
    Line(absl::StrFormat("player %d", player.player),
         absl::StrFormat("%s, feet at %s, head at %s", std::string(Name(player.mode)),
                         Text(player.feet), Text(player.head.position)));
    Line("", player.profile ? Text(*player.profile) : "not calibrated");
  }
  PrintEvents(run.events);
  Line("invariants", run.broken_ticks == 0 ? "held on every tick"
                                           : "BROKEN on " + Count(run.broken_ticks, "tick"));
  if (run.expectations > 0) {
    Line("expectations",
         absl::StrFormat("%d of %d met", run.expectations - std::ssize(run.unmet_expectations),
                         run.expectations));
  }
  PrintFailures(run);
}

void PrintFailures(const RunSummary& run) {
  for (const std::string& broken : run.broken_invariants)
    std::cout << "  broken at " << Printable(broken) << '\n';
  for (const std::string& unmet : run.unmet_expectations)
    std::cout << "  not met: " << unmet << '\n';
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
  Line("profile", header.profile ? Text(*header.profile) : "none: a replay calibrates");
  Line("triggers", absl::StrFormat("%d presses", info.trigger_presses));
  if (info.commands > 0) Line("commands", std::to_string(info.commands));
}

void PrintDivergence(const Divergence& divergence, std::string_view first,
                     std::string_view second) {
  std::cout << absl::StrFormat("  first differs at tick %d (%.3f s): %s\n", divergence.tick,
                               divergence.time, divergence.reason);
  if (divergence.fields.empty()) return;
  std::vector<FieldDifference> rows = divergence.fields;
  rows.resize(std::min(rows.size(), kFieldsShown));
  rows.insert(rows.begin(), {"field", std::string(first), std::string(second)});
  int field_width = 0;
  int first_width = 0;
  for (const FieldDifference& row : rows) {
    field_width = std::max(field_width, static_cast<int>(row.field.size()));
    first_width = std::max(first_width, static_cast<int>(row.first.size()));
  }
  for (const FieldDifference& row : rows) {
    std::cout << Printable(absl::StrFormat("    %-*s  %-*s  %s", field_width, row.field,
                                           first_width, row.first, row.second))
              << '\n';
  }
  if (divergence.fields.size() > kFieldsShown)
    std::cout << "    and " << divergence.fields.size() - kFieldsShown << " more\n";
}

void PrintRemarks(const std::vector<std::string>& notes, const std::vector<std::string>& losses) {
  for (const std::string& note : notes) std::cerr << "note: " << note << '\n';
  for (const std::string& loss : losses) std::cerr << "warning: " << loss << '\n';
}

std::string ShellWord(const std::string& text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
    return absl::ascii_isalnum(c) || std::string_view("_-./=,:+").find(c) != std::string_view::npos;
  });
  return plain && !text.empty() ? text : "'" + absl::StrReplaceAll(text, {{"'", "'\\''"}}) + "'";
}

}  // namespace playspace::cli
