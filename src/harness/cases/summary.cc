#include "harness/cases/summary.h"

#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "io/files/file.h"
#include "simulation/base/text.h"

namespace playspace {
namespace {

constexpr std::size_t kFieldsShown = 12;
constexpr std::size_t kTextWidth = 83;

// A label and its text, in two columns.
std::string LabelledLine(std::string_view label, const std::string& text) {
  return Printable(absl::StrFormat("%-13s %s\n", std::string(label), text));
}

std::string VectorText(const Vector3& v) {
  // So that rounding never shows as "-0.000".
  const auto tidy = [](double value) { return std::fabs(value) < 0.0005 ? 0 : value; };
  return absl::StrFormat("(%.3f, %.3f, %.3f)", tidy(v.x), tidy(v.y), tidy(v.z));
}

std::string EventLinesOf(const std::vector<EventCount>& events) {
  std::string lines;
  std::string line;
  for (const auto& [type, count] : events) {
    const std::string item = fmt::format("{} {}", Name(type), count);
    if (line.size() + item.size() > kTextWidth) {
      lines += LabelledLine(lines.empty() ? "events" : "", std::exchange(line, "") + ",");
    }
    line += (line.empty() ? "" : ", ") + item;
  }
  return lines + LabelledLine(lines.empty() ? "events" : "", line.empty() ? "none" : line);
}

std::string ComfortLines(const RunSummary& run) {
  if (run.comfort.empty()) return LabelledLine("comfort", "the view never moved unasked");
  std::string lines;
  for (const Comfort& one : run.comfort) {
    std::string text =
        absl::StrFormat("%-14s %.3f m, peak %.2f m/s and %.1f m/s²", one.cause,
                        one.translation.total, one.translation.peak, one.acceleration.peak);
    if (one.rotation.total > 0) {
      text += absl::StrFormat("; %.1f degrees, peak %.1f a second", one.rotation.total,
                              one.rotation.peak);
    }
    if (run.players.size() > 1) text += fmt::format(" (player {})", one.player);
    lines += LabelledLine(lines.empty() ? "comfort" : "", text);
  }
  return lines;
}

std::string FailureLines(const RunSummary& run) {
  std::string lines;
  for (const Failure& broken : run.broken_invariants) lines += "  broken at " + broken.text + "\n";
  for (const Failure& unmet : run.unmet_expectations) lines += "  not met: " + unmet.text + "\n";
  return Printable(lines);
}

std::string Table(const FieldDifference& heading, const std::vector<FieldDifference>& all) {
  if (all.empty()) return "";
  std::vector<FieldDifference> rows = all;
  rows.resize(std::min(rows.size(), kFieldsShown));
  rows.insert(rows.begin(), heading);
  int field_width = 0;
  int first_width = 0;
  for (const FieldDifference& row : rows) {
    field_width = std::max(field_width, static_cast<int>(row.field.size()));
    first_width = std::max(first_width, static_cast<int>(row.first.size()));
  }
  std::string lines;
  for (const auto& [field, first, second] : rows) {
    lines +=
        absl::StrFormat("    %-*s  %-*s  %s\n", field_width, field, first_width, first, second);
  }
  if (all.size() > kFieldsShown)
    lines += fmt::format("    and {} more\n", all.size() - kFieldsShown);
  return Printable(lines);
}

std::string StretchLines(const Verdict& verdict) {
  const std::vector<Stretch>& different = verdict.different_stretches;
  std::string lines =
      fmt::format("  stretches that differ: {} of {}{}\n", different.size(), verdict.stretches,
                  different.size() > 1 ? ", the worst first" : "");
  for (const Stretch& stretch : different) lines += "    " + Summarize(stretch) + "\n";
  return lines;
}

}  // namespace

std::string Summarize(const Stretch& stretch) {
  return Printable(absl::StrFormat("%.0f to %.0f s, from %.2f s at %s: %s", stretch.from,
                                   std::ceil(stretch.to), stretch.time,
                                   VectorText(stretch.position), stretch.text));
}

std::string Summarize(const Profile& profile) {
  return absl::StrFormat("%s space, eye height %.2f m%s",
                         profile.space == TrackingSpace::kFloorLevel ? "floor-level" : "eye-level",
                         profile.eye_height, profile.assumed ? " (assumed)" : "");
}

std::string Summarize(const RunSummary& run) {
  std::string lines =
      LabelledLine("replayed", absl::StrFormat("%s, %.2f s, last hash %016x",
                                               Count(run.ticks, "tick"), run.seconds, run.hash));
  for (const PlayerView& player : run.players) {
    lines += LabelledLine(fmt::format("player {}", player.player),
                          fmt::format("{}, feet at {}, head at {}", Name(player.mode),
                                      VectorText(player.feet), VectorText(player.head.position)));
    lines += LabelledLine("", player.profile ? Summarize(*player.profile) : "not calibrated");
  }
  lines += EventLinesOf(run.events) + ComfortLines(run);
  lines += LabelledLine("invariants", run.broken_ticks == 0
                                          ? "held on every tick"
                                          : "BROKEN on " + Count(run.broken_ticks, "tick"));
  if (run.expectations > 0) {
    lines += LabelledLine(
        "expectations",
        fmt::format("{} of {} met", run.expectations - std::ssize(run.unmet_expectations),
                    run.expectations));
  }
  return lines + FailureLines(run);
}

std::string Summarize(const Divergence& divergence, std::string_view first,
                      std::string_view second) {
  std::string lines = absl::StrFormat("  first differs at tick %d (%.3f s): %s\n", divergence.tick,
                                      divergence.time, divergence.reason);
  lines += Table({"field", std::string(first), std::string(second)}, divergence.fields);
  if (!divergence.events.empty()) lines += "  these events are in only one run:\n";
  lines += Table({"event", std::string(first), std::string(second)}, divergence.events);
  if (!divergence.scene.empty()) lines += "  the scene differs too:\n";
  return lines + Table({"setting", std::string(first), std::string(second)}, divergence.scene);
}

std::string Summarize(const Verdict& verdict) {
  std::string lines;
  for (const std::string& note : verdict.run.notes) lines += Printable("  note: " + note + "\n");
  if (verdict.divergence) lines += Summarize(*verdict.divergence, "baseline", "now");
  if (verdict.stretches > 0) lines += StretchLines(verdict);
  return lines + FailureLines(verdict.run);
}

std::string Summarize(const CaseResult& result, bool blessing, std::string_view how_to_bless) {
  constexpr auto kWords = std::to_array({"FAILED   ", "ERROR    ", "blessed  ", "ok       "});
  std::string lines = kWords.at(static_cast<std::size_t>(result.outcome)) + PathText(result.folder);
  const std::optional<Verdict>& verdict = result.verdict;
  if (verdict) {
    lines += fmt::format(" ({}, {})", Count(verdict->run.ticks, "tick"),
                         Count(verdict->run.expectations, "expectation"));
  }
  lines += '\n';
  if (result.outcome != CaseResult::Outcome::kError) lines += result.account;
  if (verdict && (verdict->divergence || !verdict->different_stretches.empty())) {
    lines += fmt::format("  if the change is meant{}: {}\n",
                         verdict->run.passed() ? "" : ", mend the above and then", how_to_bless);
  }
  if (blessing && result.outcome == CaseResult::Outcome::kFailed)
    lines += "  not blessed: blessing never changes an expectation\n";
  return Printable(lines);
}

std::string Summarize(std::span<const CaseResult> results) {
  const auto failed =
      std::ranges::count(results, CaseResult::Outcome::kFailed, &CaseResult::outcome);
  const auto errors =
      std::ranges::count(results, CaseResult::Outcome::kError, &CaseResult::outcome);
  return fmt::format("{}: {} ok, {} failed{}\n", Count(std::ssize(results), "case"),
                     std::ssize(results) - failed - errors, failed,
                     errors > 0 ? fmt::format(", {} could not be run", errors) : "");
}

std::string Summarize(const Finding& finding) {
  return Printable(absl::StrFormat("%s at %s, shown in %.1f s", finding.text,
                                   VectorText(finding.position), finding.seconds));
}

std::string Summarize(const Exploration& exploration) {
  std::string modes;
  for (const Mode mode : exploration.modes) modes += fmt::format(", {}", Name(mode));
  std::string lines = LabelledLine("explored", Count(exploration.ticks, "tick"));
  for (const Vector3& spawn : exploration.spawns) lines += LabelledLine("spawn", VectorText(spawn));
  lines += LabelledLine("reached", Count(exploration.places, "place") + modes);
  if (exploration.walkable_area > 0) {
    lines += LabelledLine(
        "", absl::StrFormat("%.0f%% of the walkable area: %.0f of %.0f m²",
                            std::floor(100 * exploration.reached_area / exploration.walkable_area),
                            exploration.reached_area, exploration.walkable_area));
  }
  lines += LabelledLine("findings", exploration.findings.empty()
                                        ? "none"
                                        : fmt::to_string(exploration.findings.size()));
  for (const Finding& finding : exploration.findings) {
    lines += fmt::format("  {}: {}\n", finding.name, Summarize(finding));
  }
  return lines;
}

}  // namespace playspace
