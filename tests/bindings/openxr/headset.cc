#include "headset.h"

#include <algorithm>
#include <cstdlib>

namespace playspace::test {
namespace {

// One for the process, since the layer may read its name only once.
Path ValidationFile() {
  static const Scratch kFolder;
  return kFolder / "validation.txt";
}

void Set(const char* name, const std::string& value) { setenv(name, value.c_str(), 1); }

}  // namespace

void HeadsetTest::SetUp() {
  Set("XR_RUNTIME_JSON", PLAYSPACE_BIN_DIR "/test_runtime.json");
  Set("XR_ENABLE_API_LAYERS", "XR_APILAYER_LUNARG_core_validation");
  Set("XR_CORE_VALIDATION_EXPORT_TYPE", "text");
  Set("XR_CORE_VALIDATION_FILE_NAME", ValidationFile());
  Set("PLAYSPACE_XR_LOG", scratch_.Write("runtime.log", ""));
}

void HeadsetTest::TearDown() { EXPECT_EQ(TakeValidationMessages(), ""); }

void HeadsetTest::Wear(const Script& script, const std::string& options) {
  ASSERT_TRUE(script.Save(scratch_ / "script.psrec"));
  Set("PLAYSPACE_XR_PLAY", scratch_ / "script.psrec");
  Set("PLAYSPACE_XR_OPTIONS", "fast lead_in=0 " + options);
}

std::vector<Frame> HeadsetTest::AllFrames() {
  openxr::HeadlessSession session = Must(openxr::HeadlessSession::Open());
  std::vector<Frame> frames;
  while (!session.ended()) {
    if (const std::optional<Frame> frame = Must(session.NextFrame())) frames.push_back(*frame);
  }
  return frames;
}

Exit HeadsetTest::Type(const std::string& line) const {
  return Shell("cd " + Word(scratch_.path()) + " && PATH=" + Word(PLAYSPACE_BIN_DIR) +
               ":$PATH && " + line);
}

void PrintTo(const Exit& exit, std::ostream* out) {
  *out << "status " << exit.status << " after:\n" << exit.output;
}

std::string HeadsetTest::RuntimeLog() const { return Contents(scratch_ / "runtime.log"); }

std::string HeadsetTest::TakeValidationMessages() {
  if (!std::filesystem::exists(ValidationFile())) return "";
  std::string messages = Contents(ValidationFile());
  std::filesystem::remove(ValidationFile());
  return messages;
}

const Frame& At(const std::vector<Frame>& frames, double seconds) {
  const auto distance = [&](const Frame& frame) {
    return std::abs(frame.time_ns - kScriptStartNs - Seconds(seconds).ns);
  };
  if (frames.empty()) throw std::runtime_error("there are no frames");
  return *std::min_element(frames.begin(), frames.end(), [&](const Frame& a, const Frame& b) {
    return distance(a) < distance(b);
  });
}

}  // namespace playspace::test
