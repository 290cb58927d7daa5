#include <fmt/format.h>

#include "playspace/narrative.h"
#include "simulation/reflect/flat.h"
#include "support/files.h"
#include "support/watch.h"

namespace playspace::test {
namespace {

using testing::ElementsAre;

// Mono and 16 bits, with a chunk of odd length before its sound.
std::string Wav(std::uint32_t frames, std::uint32_t rate) {
  FlatWriter format;
  format.Write(std::array<std::uint32_t, 5>{16, 0x10001, rate, 2 * rate, 0x100002});
  FlatWriter length;
  length.Write(2 * frames);
  return fmt::format("RIFF....WAVEfmt {}{}data{}{}", format.bytes(),
                     std::string("LIST\3\0\0\0abc\0", 12), length.bytes(),
                     std::string(2 * frames, '\0'));
}

class Sheets : public testing::Test {
 protected:
  Sheets() {
    std::filesystem::create_directories(scratch_ / "voice/guide");
    scratch_.Write("voice/hello.WAV", Wav(12000, 8000));
    scratch_.Write("voice/guide/bye.wav", Wav(11025, 22050));
    scratch_.Write("voice/unused.wav", "not read");
    scratch_.Write("durations.csv", "Audio;Duration (s)\nhello;1,5\nguide/bye.wav;0,5\n");
  }

  Path SceneOf(const std::string& sheet, const std::string& audio = "voice") const {
    scratch_.Write("lines.csv", sheet);
    return scratch_.Write(
        "scene.txtpb",
        fmt::format(
            "{}spawns {{}} narrative {{ file: 'lines.csv' audio: '{}' events {{ name: 'wave' }} }}",
            Floor(), audio));
  }

  static Script Listening() {
    return Standing().Submit(StartSequence{0, "intro"}).Wait(Seconds(5));
  }

  // Each line as it is played, with its length.
  static std::vector<std::string> Heard(const Scene& scene) {
    std::vector<std::string> heard;
    for (const Event& event : Play(scene, Listening().inputs()).events) {
      if (event.type == EventType::kNarrativeLine)
        heard.push_back(fmt::format("{} {}", event.detail, event.value));
      if (event.type == EventType::kNarrativeEvent) heard.push_back(event.detail);
    }
    return heard;
  }

  std::string MistakeOf(const std::string& sheet) const {
    return ErrorOf(Scene::Load(SceneOf(sheet)));
  }

  Scratch scratch_;
};

const std::string kHeader = "Sequence,Line,Delay,Audio,EventName\n";
const std::string kClean =
    kHeader +
    "intro,\"Hi, \"\"you\"\";\nこんにちは\",0.25,hello,wave\nintro,#1 مرحبا,1,guide/bye,\n";
const auto kHeard = ElementsAre("Hi, \"you\";\nこんにちは 1.75", "wave", "#1 مرحبا 1.5");

TEST_F(Sheets, EveryWayOfSavingItReadsTheSame) {
  const std::string sheets[] = {
      kClean,
      ("\xef\xbb\xbfOur story;;;;\r\n;;;;\r\n"
       "sequence;LINE;Delay (seconds);Audio;Event Name\r\n"
       "intro;\"Hi, \"\"you\"\";\r\nこんにちは\";0,25;hello;wave\r\n;;;;\r\n"
       ";#1 مرحبا;1;guide/bye.wav\r\n"),
      ("[draft]\nLine\tSpeaker\tEvent\tAudio\tDelay\tSequence\n\t\t\t\t\tintro\n"
       "\"Hi, \"\"you\"\";\nこんにちは\"\tAda\twave\thello\t0.25\t\n"
       "#1 مرحبا\tAda\t\tguide/bye\t1\t\n"),
      R"([{"Sequence": "intro", "Line": "Hi, \"you\";\nこんにちは", "Delay": 0.25, "Audio": "hello", "EventName": "wave"},
          {"Sequence": null, "Line": "#1 مرحبا", "Delay": "1", "Audio": "guide/bye"}])",
      R"({"intro": [{"line": "Hi, \"you\";\nこんにちは", "delay": 0.25, "audio": "hello", "event_name": "wave"},
                    {"line": "#1 مرحبا", "delay": 1, "audio": "guide/bye"}]})"};
  for (const std::string& sheet : sheets) {
    for (const char* audio : {"voice", "durations.csv"})
      EXPECT_THAT(Heard(Must(Scene::Load(SceneOf(sheet, audio)))), kHeard) << sheet;
  }
}

TEST_F(Sheets, ExcelsPlainCsvKeepsItsCurlyQuotesAndGetsANote) {
  EXPECT_THAT(Heard(Must(Scene::Load(SceneOf(kHeader + "intro,It\x92s caf\xe9 time\x85,1,,\n")))),
              ElementsAre("It’s café time… 1"));
  EXPECT_THAT(Must(CheckNarrative(scratch_ / "lines.csv")).notes,
              ElementsAre(Mentions("Windows-1252")));
}

TEST_F(Sheets, EveryUnknownNameIsReportedWithItsRowAndTheNearestMatch) {
  EXPECT_THAT(
      MistakeOf(kClean + "\n,Three,0,helo,\n,Four,soon,,Wave\n"),
      Mentions("lines.csv:6: row 5: Audio: there is no audio \"helo\"; did you mean \"hello\"?\n",
               "row 6: Delay: \"soon\" is not a number",
               "row 6: EventName: there is no event \"Wave\"; did you mean \"wave\"?"));
}

TEST_F(Sheets, WhatCannotBeReadSaysWhy) {
  EXPECT_THAT(MistakeOf("Sequence,Line,Dealy,Audio,EventName\na,b,1,,\n"),
              Mentions("has no column \"Delay\"", "rename \"Dealy\""));
  EXPECT_THAT(MistakeOf(kHeader + ",Nameless,,,\n"), Mentions("row 2: Sequence"));
  EXPECT_THAT(MistakeOf(kHeader + "a,\"Open,1,,\n"), Mentions("lines.csv:2", "never closes"));
  EXPECT_THAT(MistakeOf(kHeader + "a,One, two,1,hello,wave\n"), Mentions("lines.csv:2", "quotes"));
  EXPECT_THAT(MistakeOf(kHeader + "a,b,-1,,\n"), Mentions("Delay"));
  EXPECT_THAT(MistakeOf(kHeader), Mentions("has no lines"));
  EXPECT_THAT(MistakeOf("PK\x03\x04"), Mentions("is a workbook"));
  EXPECT_THAT(MistakeOf(kHeader + "a,b,1,unused,\n"),
              Mentions("row 2", "unused.wav: is not a WAV file"));
  scratch_.Write("voice/unused.wav", Wav(100, 8000).substr(0, 99));
  EXPECT_THAT(MistakeOf(kHeader + "a,b,1,unused,\n"), Mentions("is cut short"));
}

TEST_F(Sheets, ACheckTimesEachSequenceAndSaysWhatItCouldNotCheck) {
  const Path scene = SceneOf(kClean);
  const NarrativeSummary full = Must(CheckNarrative(scratch_ / "lines.csv", {.scene = scene}));
  EXPECT_THAT(full.sequences, ElementsAre(testing::FieldsAre("intro", 2, 3.25)));
  EXPECT_THAT(full.notes, testing::IsEmpty());
  EXPECT_THAT(
      Must(CheckNarrative(scratch_ / "lines.csv")).notes,
      ElementsAre(Mentions("audio is not checked"), Mentions("event names are not checked")));
  SceneOf(kClean + "Total,,1.25,,\n");
  EXPECT_THAT(Must(CheckNarrative(scratch_ / "lines.csv", {.scene = scene})).notes,
              ElementsAre(Mentions("\"Total\" has only delays")));
}

TEST_F(Sheets, ANewCaseTakesTheSheetAndItsAudioAlong) {
  ASSERT_TRUE(Listening().Save(scratch_ / "input.psrec"));
  const Scratch elsewhere;
  Must(NewCase(elsewhere / "case", SceneOf(kClean, PathText(scratch_ / "voice")),
               scratch_ / "input.psrec"));
  std::filesystem::remove_all(scratch_.path());
  EXPECT_TRUE(Must(VerifyCase(elsewhere / "case")).passed());
}

}  // namespace
}  // namespace playspace::test
