// Lists that are oddly written keep their meaning, and get a note.
#include "io/scene/document.h"
#include "io/scene/load_narrative.h"
#include "playspace/io/schema/scene.pb.h"
#include "support/files.h"

namespace playspace::test {
namespace {

// The notes about a scene, which has to mean the same as the plain text.
std::vector<std::string> NotesOf(const std::string& odd, const std::string& plain) {
  schema::Scene scene;
  schema::Scene expected;
  Document document("odd", scene);
  EXPECT_EQ(ErrorOf(document.Parse(odd)), "no error");
  EXPECT_EQ(ErrorOf(Document("plain", expected).Parse(plain)), "no error");
  EXPECT_EQ(scene.SerializeAsString(), expected.SerializeAsString()) << odd;
  return document.notes();
}

TEST(ListNotes, ANullIsSkippedAndAListInAListIsFlattened) {
  EXPECT_THAT(
      NotesOf(R"({"actors": [{"box": [40, null, 1, null, 40],
                              "position": [[0], [-0.5, 0]]},
                             null]})",
              "actors { box: [40, 1, 40] position: [0, -0.5, 0] }"),
      testing::ElementsAre(
          "odd:1: actors[0].box: has a null in its list, which was skipped",
          "odd:2: actors[0].position: has a list inside its list, and was read as one flat list",
          "odd:3: actors: has a null in its list, which was skipped"));
}

TEST(ListNotes, AListForASingleFieldIsReadAsItsValueInJsonAndInText) {
  for (const char* odd : {R"({"tickRate": [60], "pawn": [{"radius": []}]})",
                          "tick_rate: [60] pawn: [{ radius: [] }]"}) {
    EXPECT_THAT(
        NotesOf(odd, "tick_rate: 60 pawn {}"),
        testing::ElementsAre(
            "odd:1: tick_rate: takes one value, and was read as the value in its list",
            "odd:1: pawn: takes one value, and was read as the value in its list",
            "odd:1: pawn.radius: takes one value, and its empty list was read as no value"));
  }
}

TEST(ListNotes, AnUnknownNameWithNoValuesIsIgnored) {
  EXPECT_THAT(NotesOf(R"({"actros": []})", ""),
              testing::ElementsAre("odd:1: \"actros\": is not a field, and was ignored"));
}

TEST(ListNotes, OrdinaryJsonAndSettingsGetNone) {
  EXPECT_THAT(NotesOf(R"({"pawn": null, "seats": [], "actors": [{"box": [1, 2, 3], "tag": null}]})",
                      "actors { box: [1, 2, 3] }"),
              testing::IsEmpty());
  schema::Scene scene;
  Document document("scene", scene);
  EXPECT_TRUE(document.Set("pawn={ radius: 0.3 }"));
  EXPECT_TRUE(document.Set("actors=[]"));
  EXPECT_THAT(document.notes(), testing::IsEmpty());
}

TEST(ListNotes, AreBounded) {
  std::string odd = "{";
  for (int i = 0; i < 1000; ++i) odd += R"("actors": [null], )";
  const std::vector<std::string> notes = NotesOf(odd + R"("pawn": null})", "");
  ASSERT_EQ(notes.size(), FileNotes::kMaxListed + 1);
  EXPECT_EQ(notes.back(), "odd: there are more notes than are listed");
}

TEST(ListNotes, CoverANarrativesLinesAndItsDurations) {
  const Scratch scratch;
  const NarrativeSources sources{
      .file = scratch.Write("lines.json", R"({"none": [], "intro": [null,
                                              {"Line": ["Hi"], "Audio": "hi", "Actor": []}]})"),
      .audio = scratch.Write("audio.json", R"([{"Audio": "hi", "Duration": 2}, []])")};
  schema::Narrative narrative;
  const LoadedNarrative loaded = Must(LoadNarrative(narrative, sources, Document("", narrative)));
  ASSERT_EQ(narrative.lines_size(), 1);
  EXPECT_EQ(narrative.lines(0).sequence(), "intro");
  EXPECT_EQ(narrative.lines(0).line(), "Hi");
  EXPECT_THAT(loaded.notes,
              testing::ElementsAre(Mentions("lines.json:1: \"intro\": has a null"),
                                   Mentions("lines.json:2: \"Line\": takes one value"),
                                   Mentions("audio.json:1: has a list inside its list")));
}

}  // namespace
}  // namespace playspace::test
