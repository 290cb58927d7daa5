// The data in a page. tools/report tests what a browser makes of it.
#include <absl/strings/escaping.h>
#include <fmt/format.h>
#include <zlib.h>

#include <nlohmann/json.hpp>

#include <numeric>
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

using Json = nlohmann::json;

class PageData {
 public:
  explicit PageData(const Path& file) : html_(Contents(file)) {}

  Json Index() const { return Json::parse(Element("index")); }
  Json Run() const { return Blob(Index()["entries"][0]["run"]); }
  Json Blob(int number) const {
    std::string packed;
    EXPECT_TRUE(absl::Base64Unescape(Element(fmt::format("blob-{}", number)), &packed));
    uLongf size = 1U << 24U;
    std::string text(size, '\0');
    EXPECT_EQ(uncompress(reinterpret_cast<Bytef*>(text.data()), &size,
                         reinterpret_cast<const Bytef*>(packed.data()), packed.size()),
              Z_OK);
    return Json::parse(text.substr(0, size));
  }
  // One of the ten values of a moving shape.
  double Value(int tick, const std::string& label, bool ghost, int which) const {
    const Json chunk = Blob(Run()["chunks"][tick / 256]["data"]);
    for (const Json& shape : chunk["shapes"]) {
      if (shape["label"] != label || shape["ghost"] != ghost) continue;
      std::vector<double> steps = shape["values"][which];
      steps.resize(tick % 256 / chunk["stride"].get<int>() + 1);
      return std::accumulate(steps.begin(), steps.end(), 0.0) * chunk["unit"].get<double>();
    }
    return NAN;
  }

 private:
  std::string Element(const std::string& id) const {
    const std::size_t start = html_.find("id=\"" + id + "\">") + id.size() + 6;
    return html_.substr(start, html_.find("</script>", start) - start);
  }
  std::string html_;
};

TEST(Page, AFailureHasTheBaselineAsAGhostAndOpensWhereTheyPart) {
  const Scratch scratch;
  const auto results = Must(VerifyCases(
      {SourcePath("replays/stairs")},
      {.verify = {.settings = {"pawn.step_height=0.1"}}, .report = scratch / "a.html"}));
  const PageData page(scratch / "a.html");
  // At 2 m/s, the round end of the body meets the first riser after 0.8 m.
  EXPECT_NEAR(page.Run()["opensAt"].get<double>(), 0.4 / kTick, 1.5);
  EXPECT_EQ(page.Run()["divergence"]["scene"],
            Json::parse(R"([["pawn.step_height", "0.3", "0.1"]])"));
  EXPECT_NEAR(page.Value(180, "player0/head", true, 2), -4, 1e-4);
  EXPECT_NEAR(page.Value(180, "player0/head", false, 2), -0.8, 1e-4);
}

TEST(Page, ADiffOfTracesDrawsBoth) {
  const Scratch scratch;
  const Path level = scratch.Write("level.txtpb", Floor());
  ASSERT_TRUE(Standing().Stick(0, 1, Seconds(1)).Save(scratch / "in.psrec"));
  Must(RunRecording(level, scratch / "in.psrec", {.trace = scratch / "a.csv"}));
  Must(RunRecording(level, scratch / "in.psrec",
                    {.scene = {.settings = {"pawn.walk_speed=3"}}, .trace = scratch / "b.csv"}));
  Must(DiffRuns(scratch / "a.csv", scratch / "b.csv",
                {.report = scratch / "a.html", .scene = level}));
  const PageData page(scratch / "a.html");
  EXPECT_NEAR(page.Value(90, "player0/head", true, 2), -2, 1e-5);
  EXPECT_NEAR(page.Value(90, "player0/head", false, 2), -3, 1e-5);
  EXPECT_EQ(page.Run()["fixed"].size(), 1U);
}

TEST(Page, ARemovedActorEndsAtItsTickAndANameCannotEndAnElement) {
  const Scratch scratch;
  const Path level = scratch.Write("level.txtpb", Floor() + WallAt(-3, "name: 'door'"));
  const Path input = scratch / "<!--<script>.psrec";
  ASSERT_TRUE(Standing().Wait(Seconds(1)).Submit(RemoveActor{"door"}).Wait(Seconds(1)).Save(input));
  Must(RunRecording(level, input, {.report = scratch / "a.html"}));
  const PageData page(scratch / "a.html");
  EXPECT_FALSE(page.Run()["fixed"][0].contains("until"));
  EXPECT_EQ(page.Run()["fixed"][1]["until"], 91);
  EXPECT_EQ(page.Index()["title"], PathText(input));
  EXPECT_EQ(Contents(scratch / "a.html").find("<!--<script>"), std::string::npos);
}

using LongPage = CorpusTest;

TEST_F(LongPage, HalfAnHourOfRealMotionIsUnderTwentyMegabytes) {
  const Scratch scratch;
  const std::vector<Frame> song = FramesOf(Recording("beatsaber-quest.bsor"));
  const auto recorder = Must(Recorder::Create(scratch / "in.psrec"));
  recorder->Write(Join{0, Profile{}});
  for (std::int64_t i = 0; i <= 30 * 60 * 72; ++i) {
    Frame frame = song[i % song.size()];
    frame.time_ns = i * 1'000'000'000 / 72;
    frame.hands[kLeft].stick_x = static_cast<float>(Sin(static_cast<double>(i) / 500));
    recorder->Write(frame);
    recorder->Write(Advance{frame.time_ns});
  }
  ASSERT_TRUE(recorder->Close());
  Must(RunRecording(Level("dungeon.obj"), scratch / "in.psrec", {.report = scratch / "a.html"}));
  EXPECT_LT(std::filesystem::file_size(scratch / "a.html"), 20'000'000U);
  EXPECT_EQ(PageData(scratch / "a.html").Run()["ticks"], 30 * 60 * 90 + 1);
}

}  // namespace
}  // namespace playspace::test
