#include <fmt/format.h>

#include "simulation/input/sample.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

template <class T>
std::string Raw(const T& value) {
  return {reinterpret_cast<const char*>(&value), sizeof value};
}

// One frame, in Unity's axes. The player's name is "Sécret", with its length counted in letters.
std::string BsorFile() {
  std::string bytes = Raw(0x442d3d69) + std::string("\1\0", 2);
  for (int i = 0; i < 13; ++i)
    bytes += i == 4 ? Raw(6) + "Sécret" : i == 7 ? Raw(5) + "Index" : Raw(1) + "x";
  bytes +=
      Raw(0) + Raw(0) + Raw(0) + Raw(0) + std::string(21, 0) + "\1" + Raw(1) + Raw(0.5F) + Raw(90);
  return bytes + Raw(std::array<float, 21>{1, 1.7F, 2, 0, 0.6F, 0, 0.8F});
}

TEST(Bsor, ConvertsTheAxesAndKeepsNoName) {
  const Scratch scratch;
  const Path file = scratch.Write("told-by-content.dat", BsorFile());
  const Frame frame = FramesOf(file).at(0);
  EXPECT_EQ(frame.time_ns, 500'000'000);
  EXPECT_THAT(frame.head.position, testing::ElementsAre(1, 1.7F, -2));
  EXPECT_THAT(frame.head.orientation, testing::ElementsAre(0, -0.6F, 0, 0.8F));
  EXPECT_EQ(frame.hands[kLeft].pose.tracking, Tracking::kLost);
  const RecordingHeader header = Must(Inspect(file)).header;
  EXPECT_EQ(header.device + " " + header.source, "Index BSOR");
}

TEST(Bsor, CutAnywhereIsAnError) {
  const Scratch scratch;
  const std::string bytes = BsorFile();
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_THAT(ErrorOf(Inspect(scratch.Write("cut.bsor", bytes.substr(0, size)))),
                Mentions("cut.bsor"))
        << size;
  }
}

TEST(AFrame, KeepsAPressBetweenTwoFramesAndNamesAMistake) {
  const Scratch scratch;
  const auto poses = [](double x) {
    std::string text;
    for (const int ms : {1000, 1010, 1020}) {
      text += fmt::format(
          "{}{}{}{}{}}}", text.empty() ? "" : ",", R"({"position": {"x": )", x,
          R"(, "y": 1.5, "z": 0}, "rotation": {"x": 0, "y": 90, "z": 0}, "timestamp": )", ms);
    }
    return "\"poses\": [" + text + "]";
  };
  const std::string json = fmt::format("{{\"camera\": {{{}}},\n\"rightHand\": {{{}{}", poses(0),
                                       poses(0.2), R"(, "events": [
      {"name": "buttondown", "detail": {"id": 2}, "timestamp": 1002}, {"name": "buttonup", "detail": {"id": 2}, "timestamp": 1004}]}})");
  const std::vector<Frame> frames = FramesOf(scratch.Write("a.json", json));
  EXPECT_THAT(ToPublic(UsablePose(frames.at(0).head)->Forward()), Near({-1, 0, 0}));
  EXPECT_EQ(frames.at(1).time_ns, 10'000'000);
  EXPECT_EQ(frames.at(1).hands[kRight].grip, 1);
  EXPECT_EQ(frames.at(2).hands[kRight].grip, 0);
  EXPECT_THAT(
      ErrorOf(Inspect(scratch.Write("a.json", Replaced(json, "\"x\": 0.2", "\"x\": null")))),
      Mentions("\"rightHand\".poses[0].position.x"));
  EXPECT_THAT(ErrorOf(Inspect(scratch.Write("a.json", json.substr(0, json.size() - 9)))),
              Mentions("a.json:3", "not valid JSON"));
}

using Corpus = CorpusTest;

struct Figures {
  std::int64_t frames;
  double seconds;
  double hz;
  std::array<double, 3> heights;
};

// As the corpus's own README gives them, read with a separate reader.
TEST_F(Corpus, EveryRecordingHasItsKnownFigures) {
  const std::vector<Figures> known = {
      {7942, 132.33, 60, {-0.51, 0.02, 0.09}}, {27931, 310.32, 91, {1.68, 1.80, 1.83}},
      {26556, 295.23, 90, {1.27, 1.97, 2.04}}, {2568, 29.24, 89, {0.89, 1.74, 1.80}},
      {1436, 16.34, 89, {0.53, 1.61, 1.70}},   {3456, 38.97, 90, {0.85, 1.39, 1.60}},
      {1209, 13.49, 90, {1.26, 1.62, 1.66}},   {1448, 16.16, 90, {1.16, 1.60, 1.69}}};
  for (std::size_t i = 0; i < known.size(); ++i) {
    SCOPED_TRACE(Recordings()[i]);
    const RecordingInfo info = Must(Inspect(Recording(Recordings()[i])));
    EXPECT_EQ(info.frames, known[i].frames);
    EXPECT_NEAR(info.seconds, known[i].seconds, 0.005);
    EXPECT_NEAR(info.rate_hz, known[i].hz, 0.55);
    EXPECT_THAT((std::array{info.head_height_min, info.head_height_median, info.head_height_max}),
                testing::Pointwise(testing::DoubleNear(0.0055), known[i].heights));
  }
  EXPECT_EQ(Must(Inspect(Recording("aframe-table.json"))).trigger_presses, 18);
  EXPECT_EQ(Must(Inspect(Recording("aframe-physics.json"))).trigger_presses, 14);
  EXPECT_EQ(Must(Inspect(Recording("aframe-hand-pass.json"))).trigger_presses, 2);
}

TEST_F(Corpus, TheLeftHandIsOnTheLeftAndInFront) {
  for (const char* name : {"beatsaber-vive.bsor", "beatsaber-quest.bsor", "aframe-physics.json",
                           "aframe-floor-grab.json"}) {
    std::array<Vec3, 2> sums;
    for (const Frame& frame : FramesOf(Recording(name))) {
      const std::optional<Pose> head = UsablePose(frame.head);
      for (const Side side : {kLeft, kRight}) {
        if (head) sums[side] += head->ToLocal(UsablePose(frame.hands[side].pose).value().position);
      }
    }
    EXPECT_LT(sums[kLeft].x(), 0) << name;
    EXPECT_GT(sums[kRight].x(), 0) << name;
    EXPECT_LT(std::max(sums[kLeft].z(), sums[kRight].z()), 0) << name;
  }
  EXPECT_THAT(Must(Inspect(Recording("aframe-physics.json"))).notes,
              testing::Contains(Mentions("\"lhand\" as the right hand")));
}

TEST_F(Corpus, QuestsetStepsBackForwardLeftAndRightAndCrouches) {
  const auto run = Play(MakeScene(Floor()), InputsOf(Recording("questset-steps.csv")));
  const auto reach = [&](double from, double to, const Vec3& way) {
    double farthest = -9;
    for (int tick = 0; from + tick * kTick < to; ++tick)
      farthest = std::max(farthest, ToVec3(run.At(from + tick * kTick).head.position).dot(way));
    return farthest - ToVec3(run.At(from).head.position).dot(way);
  };
  EXPECT_NEAR(run.At(1).head.position.y, 1.65, 0.03);
  EXPECT_GT(reach(6, 12, Vec3::UnitZ()), 0.2);
  EXPECT_GT(reach(12, 19, -Vec3::UnitZ()), 0.2);
  EXPECT_GT(reach(24, 30, -Vec3::UnitX()), 0.2);
  EXPECT_GT(reach(33, 39, Vec3::UnitX()), 0.2);
  EXPECT_GT(reach(46, 54, -Vec3::UnitY()), 0.45);
}

TEST_F(Corpus, EveryRecordingReplaysOnEveryLevelWithNoInvariantBroken) {
  for (const char* level : {"dungeon.obj", "nav_test.obj", "undulating.obj"}) {
    const Scene scene = Must(Scene::Load(Level(level)));
    for (const std::string& name : Recordings()) {
      SCOPED_TRACE(fmt::format("{} {}", level, name));
      EXPECT_THAT(Play(scene, InputsOf(Recording(name))), Never(Mode::kFalling));
    }
  }
}

TEST_F(Corpus, SurvivesImportExportAndImportBitForBit) {
  const Scratch scratch;
  for (const std::string& name : Recordings()) {
    Must(Import(Recording(name), scratch / "a.psrec"));
    Must(Export(scratch / "a.psrec", scratch / "a.csv"));
    EXPECT_EQ(Bits(InputsOf(scratch / "a.csv")), Bits(InputsOf(Recording(name)))) << name;
  }
}

}  // namespace
}  // namespace playspace::test
