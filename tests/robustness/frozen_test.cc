// The samples in tests/frozen that no test of a case or a save opens. They are never written again.
#include "io/mesh/mesh_file.h"
#include "playspace/bench.h"
#include "playspace/narrative.h"
#include "playspace/suite.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Path Frozen(const std::string& sample) { return SourcePath("tests/frozen/v1/" + sample); }

TEST(FrozenFormats, ASceneInJsonIsItsTwinInText) {
  EXPECT_EQ(Must(Scene::Load(Frozen("scene.json"))).hash(),
            Must(Scene::Load(Frozen("scene.txtpb"))).hash());
}

TEST(FrozenFormats, BaselinesOfVersion2KeepTheirFieldsEventsAndAnchors) {
  for (const char* kind : {"full", "compact"}) {
    const Path folder = SourcePath("tests/frozen/v2") / kind;
    EXPECT_TRUE(Must(VerifyCase(folder, {.tolerance = 0.01})).passed()) << kind;
    const Verdict lighter = Must(VerifyCase(folder, {.settings = {"gravity=0,-1,0"}, .anchor = 5}));
    EXPECT_EQ(lighter.stretches, 2);
    EXPECT_THAT(lighter.different_stretches.at(0).text, Mentions("missing item.impact"));
  }
}

TEST(FrozenFormats, MeshesKeepTheirTriangles) {
  EXPECT_THAT(Must(ReadMeshFile(Frozen("meshes/level.obj"))).climbable,
              testing::ElementsAre(0, 0, 0, 1));
  for (const char* name : {"meshes/level.gltf", "meshes/level.glb"}) {
    const MeshFile mesh = Must(ReadMeshFile(Frozen(name)));
    EXPECT_THAT(mesh.climbable, testing::ElementsAre(1, 1, 1, 1)) << name;
    // (1, 0, 1) is scaled to (2, 0, 6), turned by an angle whose sine is 0.96, and raised.
    EXPECT_THAT(mesh.shape.vertices.at(3), Near({6.32, 1, -0.24}, 1e-9)) << name;
  }
}

TEST(FrozenFormats, MotionKeepsItsFrames) {
  const auto second_head = [](const std::string& sample) {
    const Frame frame = FramesOf(Frozen("motion/" + sample)).at(1);
    return std::pair(std::lround(static_cast<double>(frame.time_ns) / 1e6), frame.head.position);
  };
  using Head = std::pair<long, std::array<float, 3>>;
  EXPECT_EQ(second_head("poses.csv"), Head(20, {0.25F, 1.7F, -0.5F}));
  EXPECT_EQ(second_head("questset.csv"), Head(16, {0, 0.02F, 0}));
  EXPECT_EQ(second_head("aframe.json"), Head(11, {0, 1.5F, 0}));
  EXPECT_EQ(second_head("three-frames.bsor"), Head(10, {0, 1.7F, -0.5F}));
}

TEST(FrozenFormats, ANarrativeInJsonIsTimedByItsWav) {
  EXPECT_THAT(
      Must(CheckNarrative(Frozen("narrative/lines.json"), {.audio = Frozen("narrative/audio")}))
          .sequences,
      testing::ElementsAre(testing::FieldsAre("greeting", 2, testing::DoubleNear(0.52, 1e-9))));
}

TEST(FrozenFormats, JsonReadsTheSameBehindComments) {
  const Scratch scratch;
  const auto commented = [&](const std::string& sample) {
    return scratch.Write("a.json", "// Take 2\r\n/* {\n */ " + Contents(Frozen(sample)));
  };
  EXPECT_EQ(Must(Scene::Load(commented("scene.json"))).hash(),
            Must(Scene::Load(Frozen("scene.json"))).hash());
  EXPECT_EQ(Bits(InputsOf(commented("motion/aframe.json"))),
            Bits(InputsOf(Frozen("motion/aframe.json"))));
  EXPECT_EQ(Must(CheckNarrative(commented("narrative/lines.json"))).sequences.at(0).lines, 2);
}

TEST(FrozenFormats, ATraceAndEventsAreWrittenAsTheyWere) {
  const Scratch scratch;
  Must(RunRecording(Frozen("scene.txtpb"), Frozen("motion/poses.csv"),
                    {.trace = scratch / "trace.csv", .events = scratch / "events.jsonl"}));
  const std::string trace = Contents(Frozen("outputs/trace.csv"));
  EXPECT_THAT(Contents(scratch / "trace.csv"),
              testing::StartsWith(trace.substr(0, trace.find('\n'))));
  EXPECT_FALSE(
      Must(DiffRuns(Frozen("outputs/trace.csv"), scratch / "trace.csv", {.tolerance = 0.01})));
  EXPECT_THAT(Contents(scratch / "events.jsonl"),
              Mentions(Contents(Frozen("outputs/events.jsonl"))));
}

TEST(FrozenFormats, ABenchmarkCanStillBeComparedWith) {
  const Benchmark now =
      Must(BenchRecording(Frozen("scene.txtpb"), Frozen("motion/poses.csv"),
                          {.passes = 3, .against = Frozen("outputs/bench.json")}));
  ASSERT_EQ(now.against.size(), 2U);
  EXPECT_EQ(now.against[0].old_us, 4.9355);
  EXPECT_EQ(now.against[1].old_us, 14.672);
}

TEST(FrozenFormats, AJunitFileStillMerges) {
  const std::vector<CaseResult> results = Must(MergeShards({Frozen("outputs/junit.xml")}));
  ASSERT_EQ(results.size(), 2U);
  EXPECT_EQ(results[0].folder, "replays/climb");
  EXPECT_EQ(results[0].outcome, CaseResult::Outcome::kPassed);
  EXPECT_EQ(results[1].outcome, CaseResult::Outcome::kFailed);
}

}  // namespace
}  // namespace playspace::test
