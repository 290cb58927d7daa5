#include "harness/import/json_capture.h"

#include <absl/strings/match.h>

#include <cmath>

#include "io/files/json_text.h"
#include "io/files/numbers.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::uint64_t kLargestCapture = 256U << 20U;

Status ReadCapture(const Path& file, const Json& root, JsonCapture& capture) {
  if (Member(Member(root, "camera"), "poses").is_array()) return ReadAFrame(file, root, capture);
  if (Member(root, "schema").is_array() && Member(root, "frames").is_array())
    return ReadIwer(file, root, capture);
  return FileError(
      file,
      "is JSON, but not an A-Frame recording: it has no camera.poses. Nor is it one of "
      "IWER, which has the lists schema and frames");
}

}  // namespace

const Json& Member(const Json& object, const std::string& name) {
  static const Json kNull;
  if (!object.is_object()) return kNull;
  for (auto member = object.begin(); member != object.end(); ++member) {
    if (absl::EqualsIgnoreCase(member.key(), name)) return *member;
  }
  return kNull;
}

std::string Text(const Json& value) { return value.is_string() ? value.get<std::string>() : ""; }

std::optional<double> Number(const Json& value) {
  return value.is_number() ? value.get<double>() : ParseDouble(Text(value));
}

Result<std::int64_t> TimeNs(const Path& file, const Json& value, const std::string& place) {
  const std::optional<double> ms = Number(value);
  if (!ms || !(std::fabs(*ms) * 1e6 <= static_cast<double>(kMaxTimeNs)))
    return FileError(file, place + " is not a time in milliseconds");
  return static_cast<std::int64_t>(std::floor(*ms * 1e6 + 0.5));
}

Result<bool> JsonCapture::Next(Frame& frame) {
  if (read_ == frames.size()) return false;
  frame = frames[read_++];
  frame.time_ns -= frames[0].time_ns;
  return true;
}

double JsonCapture::progress() const {
  return static_cast<double>(read_) / static_cast<double>(frames.size() + 1);
}

OpenedSource OpenJsonCapture(const Path& file) {
  PS_ASSIGN(const std::string text, ReadJsonText(file, kLargestCapture));
  auto capture = std::make_unique<JsonCapture>();
  try {
    PS_TRY(ReadCapture(file, Json::parse(text, nullptr, true, /*ignore_comments=*/true), *capture));
  } catch (const Json::parse_error& error) {
    return JsonError(file, text, error.byte, error.what());
  } catch (const Json::exception& error) {
    return JsonError(file, text, 0, error.what());
  }
  return {std::move(capture)};
}

}  // namespace playspace
