// Files that are not what they seem, and motion whose axes are right-handed with Z up.
#include <fmt/format.h>

#include "playspace/harness.h"
#include "playspace/narrative.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

TEST(BroughtFile, AGitLfsPointerIsNamedAsOneWhateverItStandsFor) {
  const Scratch scratch;
  const auto pointer = [&](const std::string& name) {
    return scratch.Write(name, "version https://git-lfs.github.com/spec/v1\noid sha256:" +
                                   std::string(64, 'a') + "\nsize 12345\n");
  };
  for (const char* name : {"a.glb", "a.obj", "a.txtpb", "a.psrec"})
    EXPECT_THAT(ErrorOf(Scene::Load(pointer(name))),
                Mentions(name, "Git LFS pointer", "git lfs pull"));
  for (const char* name : {"a.psrec", "a.bsor", "a.csv"})
    EXPECT_THAT(ErrorOf(Inspect(pointer(name))), Mentions(name, "Git LFS pointer"));
  EXPECT_THAT(ErrorOf(DiffRuns(pointer("a.psbase"), pointer("b.psbase"))),
              Mentions("Git LFS pointer"));
}

TEST(BroughtFile, AnXrorFileIsNamedWithHowToConvertIt) {
  const Scratch scratch;
  // A BSON document with one member: "$id", the 32-bit number 1.
  const std::string bson("\x0e\0\0\0\x10$id\0\x01\0\0\0\0", 14);
  EXPECT_THAT(ErrorOf(Inspect(scratch.Write("song.dat", bson))), Mentions("XROR", "CSV", "UNITY"));
}

TEST(BroughtFile, RightHandedMotionWithZUpIsNotMirrored) {
  const Scratch scratch;
  // The head has turned a quarter to its left, and is 0.5 m ahead and 2 m to the right of the
  // origin.
  for (const auto& [axes, position] : {std::pair{"BLENDER", "2,0.5,1.7"}, {"ROS", "0.5,-2,1.7"}}) {
    const Path motion = scratch.Write(
        "motion.csv", fmt::format("time,head_px,head_py,head_pz,head_qx,head_qy,head_qz,head_qw\n"
                                  "0,{},0,0,0.70710678,0.70710678\n",
                                  position));
    const Frame frame =
        FramesOf(motion, scratch.Write("map.txtpb", fmt::format("axes: {}", axes))).at(0);
    const auto& [p, q] = std::pair(frame.head.position, frame.head.orientation);
    EXPECT_THAT((Vector3{p[0], p[1], p[2]}), Near({2, 1.7, -0.5})) << axes;
    EXPECT_THAT(Forward({{}, {q[0], q[1], q[2], q[3]}}), Near({-1, 0, 0})) << axes;
    EXPECT_THAT(Must(Inspect(motion)).notes,
                testing::Contains(Mentions("Is Z up", axes, "right-handed")));
  }
}

TEST(BroughtFile, SequencesThatDifferOnlyInLetterCaseStayTwoAndGetANote) {
  const Scratch scratch;
  const NarrativeSummary summary =
      Must(CheckNarrative(scratch.Write("lines.csv", "Sequence,Line\nSTORM,Look!\nstorm,Run!\n")));
  EXPECT_EQ(summary.sequences.size(), 2);
  EXPECT_THAT(summary.notes,
              testing::ElementsAre(Mentions("lines.csv:3", "\"STORM\"", "\"storm\"")));
}

TEST(BroughtFile, AnActorsSizeIsItsBox) {
  EXPECT_THAT(ErrorOf(Scene::Parse("actors { size: [1, 1, 1] }")),
              Mentions("did you mean \"box\""));
}

}  // namespace
}  // namespace playspace::test
