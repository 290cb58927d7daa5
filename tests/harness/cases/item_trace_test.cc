#include <absl/strings/str_split.h>

#include "playspace/harness.h"
#include "support/files.h"
#include "support/items.h"
#include "support/play.h"

namespace playspace::test {
namespace {

TEST(ItemTrace, FollowsAFallAndKeepsNamesAsText) {
  const Scratch scratch;
  const Path scene = scratch.Write(
      "scene.txtpb", Floor() + Thing("ball", "sphere: 0.1", {3, 9, 0}) +
                         R"(items { name: '=SUM(A1,"x")' kind: 'ball' position: [5, 0.1, 0] }
                            items { name: '007' kind: 'ball' position: [7, 0.1, 0] }
                            drones { name: 'buddy' position: [0, 2, 1] })");
  ASSERT_TRUE(Standing().Wait(Seconds(1)).Save(scratch / "in.psrec"));
  const RunSummary run =
      Must(RunRecording(scene, scratch / "in.psrec", {.item_trace = scratch / "items.csv"}));
  const std::vector<std::string> lines =
      absl::StrSplit(Contents(scratch / "items.csv"), '\n', absl::SkipEmpty());
  ASSERT_EQ(lines.size(), 1 + 4 * run.ticks);
  EXPECT_EQ(lines[0], "tick,time,name,x,y,z,qx,qy,qz,qw,velocity_x,velocity_y,velocity_z,type");
  EXPECT_THAT(lines[1], testing::StartsWith("0,0,'007,7,"));
  EXPECT_THAT(lines[2], testing::StartsWith(R"-(0,0,"'=SUM(A1,""x"")",5,)-"));
  EXPECT_THAT(lines[4],
              testing::AllOf(testing::StartsWith("0,0,buddy,"), testing::EndsWith(",drone")));
  // By the end of tick 44 it has fallen for half a second.
  const std::vector<std::string> cells = absl::StrSplit(lines[1 + 4 * 44 + 2], ',');
  EXPECT_EQ(cells[2], "ball");
  EXPECT_NEAR(std::stod(cells[4]), 9 - kGravity / 8, 0.01);
  EXPECT_NEAR(std::stod(cells[11]), -kGravity / 2, 0.05);

  EXPECT_THAT(ErrorOf(RunRecording(scene, scratch / "in.psrec",
                                   {.trace = scratch / "a", .item_trace = scratch / "a"})),
              Mentions("both"));
}

}  // namespace
}  // namespace playspace::test
