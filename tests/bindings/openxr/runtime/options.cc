#include "options.h"

#include <algorithm>
#include <cmath>
#include <sstream>

#include "controllers.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"

namespace playspace::test_runtime {
namespace {

constexpr std::string_view kSwitches[] = {
    "fast",        "clock",       "no_time",    "careless",       "no_stage",
    "unset_stage", "local_floor", "no_headset", "no_headless",    "asleep",
    "hands",       "hand_source", "priorities", "notices_in_wait"};
constexpr std::string_view kFaults[] = {
    "head_lost",    "head_inferred", "head_turning_only", "right_off",      "unfocus",
    "pause",        "swap",          "recenter",          "recenter_blind", "recenter_local",
    "lose_session", "lose_instance", "cut_session",       "cut_instance"};

bool Among(const auto& names, std::string_view name) {
  return std::find(std::begin(names), std::end(names), name) != std::end(names);
}

std::optional<double> ParseDouble(std::string_view text) {
  std::istringstream stream{std::string(text)};
  double number = 0;
  return stream >> number && stream.eof() ? std::optional(number) : std::nullopt;
}

std::optional<std::int64_t> ParseSeconds(std::string_view text) {
  const std::optional<double> seconds = ParseDouble(text);
  return seconds && std::fabs(*seconds) < 1e9 ? std::optional(std::llround(*seconds * 1e9))
                                              : std::nullopt;
}

Status ReadNumber(std::string_view text, double low, double high, double& number) {
  const std::optional<double> read = ParseDouble(text);
  if (!read || !(*read >= low && *read <= high)) return Error{"is not a number in its range"};
  number = *read;
  return {};
}

// "2..3.5", or "2" for ever after.
Result<Stretch> ReadStretch(std::string_view text) {
  const std::size_t dots = text.find("..");
  const auto from = ParseSeconds(text.substr(0, dots));
  const auto to = dots == text.npos ? kMaxTimeNs : ParseSeconds(text.substr(dots + 2));
  if (!from || !to || *from < 0 || *from >= *to || *to > kMaxTimeNs)
    return Error{"needs seconds, as AT or FROM..TO"};
  return Stretch{*from, *to};
}

Status ReadWord(std::string_view word, Options& options) {
  const std::size_t equals = word.find('=');
  const std::string_view name = word.substr(0, equals);
  const std::string_view value = equals == word.npos ? "" : word.substr(equals + 1);
  if (name == "rate") return ReadNumber(value, 1, 1000, options.rate);
  if (name == "jitter") return ReadNumber(value, 0, 0.1, options.jitter);
  if (name == "drop") return ReadNumber(value, 0, 0.9, options.drop);
  if (name == "lead_in") return ReadNumber(value, 0, 60, options.lead_in);
  if (name == "controller") {
    if (FindModel(value) == nullptr) return Error{"names no controller"};
    options.controller = value;
  } else if (Among(kSwitches, word)) {
    options.switches.emplace(word);
  } else if (Among(kFaults, name)) {
    PS_ASSIGN(const Stretch stretch, ReadStretch(value));
    options.faults.emplace(name, stretch);
  } else {
    return Error{"is unknown"};
  }
  return {};
}

}  // namespace

std::vector<Stretch> Options::All(std::string_view fault) const {
  std::vector<Stretch> all;
  for (auto [at, end] = faults.equal_range(fault); at != end; ++at) all.push_back(at->second);
  return all;
}

const Stretch* Options::During(std::string_view fault, std::int64_t time) const {
  for (auto [at, end] = faults.equal_range(fault); at != end; ++at) {
    if (time >= at->second.from && time < at->second.to) return &at->second;
  }
  return nullptr;
}

Result<Options> ParseOptions(std::string_view text) {
  Options options;
  std::istringstream words{std::string(text)};
  for (std::string word; words >> word;) {
    if (const Status read = ReadWord(word, options); !read) {
      return Error{"PLAYSPACE_XR_OPTIONS: \"" + word + "\" " + read.error().message +
                   "; see docs/test_runtime.md"};
    }
  }
  return options;
}

}  // namespace playspace::test_runtime
