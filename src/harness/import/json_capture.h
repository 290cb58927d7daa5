// What the readers of recordings in JSON share.
#pragma once

#include <nlohmann/json.hpp>

#include "harness/import/frame_source.h"

namespace playspace {

using Json = nlohmann::json;

// Null where there is no such member, in any letter case.
const Json& Member(const Json& object, const std::string& name);
// Empty if it is not a string.
std::string Text(const Json& value);
// A string that spells a number counts as one.
std::optional<double> Number(const Json& value);
// From milliseconds. `place` says where the value is, for the error.
Result<std::int64_t> TimeNs(const Path& file, const Json& value, const std::string& place);

// The frames of a file that was read whole. It gives their times from the first.
class JsonCapture final : public FrameSource {
 public:
  Result<bool> Next(Frame& frame) override;
  double progress() const override;

  std::vector<Frame> frames;

 private:
  std::size_t read_ = 0;
};

Status ReadAFrame(const Path& file, const Json& root, JsonCapture& capture);
Status ReadIwer(const Path& file, const Json& root, JsonCapture& capture);

}  // namespace playspace
