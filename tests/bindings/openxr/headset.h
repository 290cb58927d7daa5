// A scripted player in the test runtime, seen through the Khronos loader and its validation layer.
#pragma once

#include "playspace/openxr.h"
#include "playspace/script.h"
#include "support/files.h"

namespace playspace::test {

// The runtime's time at the script's first frame.
inline constexpr std::int64_t kScriptStartNs = 1'000'000'000'000;

// Sets the environment, for this process and for the programs that it runs. A test fails if the
// validation layer says anything.
class HeadsetTest : public testing::Test {
 protected:
  void SetUp() override;
  void TearDown() override;

  // Frames come as fast as they are asked for, from the script's first, unless the options differ.
  void Wear(const Script& script, const std::string& options = "");
  // Every frame of a headless session, until the runtime ends it.
  static std::vector<Frame> AllFrames();

  // Runs a shell's line in the scratch folder, with the built programs on the path.
  Exit Type(const std::string& line) const;
  template <class... Parts>
  static auto Gives(int status, const Parts&... parts) {
    return testing::AllOf(testing::Field(&Exit::output, Mentions(parts...)),
                          testing::Field(&Exit::status, status));
  }

  std::string RuntimeLog() const;
  // Takes what the layer has said so far.
  static std::string TakeValidationMessages();

  Scratch scratch_;
};

void PrintTo(const Exit& exit, std::ostream* out);

// The frame nearest to that many seconds into the script.
const Frame& At(const std::vector<Frame>& frames, double seconds);

// A floor, and a wall whose face is 0.6 m ahead of the spawn.
inline constexpr std::string_view kRoomWithWall = R"(
  actors { box: [40, 1, 40] position: [0, -0.5, 0] }
  actors { box: [4, 3, 1] position: [0, 1.5, -1.1] }
  spawns { position: [0, 0, 0] })";

}  // namespace playspace::test
