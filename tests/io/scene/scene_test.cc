#include <fmt/format.h>

#include "io/scene/document.h"
#include "playspace/io/schema/scene.pb.h"
#include "simulation/pawn/settings.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

std::string Complaint(const std::string& text, const Settings& settings = {}) {
  return ErrorOf(Scene::Parse(text, {.settings = settings}));
}

Vector3 DefaultSpawnOf(const std::string& text) {
  return Play(Must(Scene::Parse(text)), Standing().inputs()).End().feet;
}

TEST(SceneErrors, NameTheLineTheFieldAndTheNearestName) {
  EXPECT_EQ(Complaint("\npawn {\n  walk_sped: 3\n}"),
            "scene:3: pawn: PawnSettings has no field \"walk_sped\"; did you mean \"walk_speed\"?");
  EXPECT_EQ(Complaint("{\n\"pawn\": {\n\"walkSped\": 3\n}}"),
            "scene:3: pawn: PawnSettings has no field \"walkSped\"; did you mean \"walk_speed\"?");
  EXPECT_EQ(Complaint("\n\npawn { max_slope: 90 }"),
            "scene:3: pawn.max_slope: 90 is outside its range of 1 to 80 degrees");
  EXPECT_THAT(Complaint("pawn {\nup_mode: GRUND\n}"),
              Mentions("scene:2: pawn.up_mode", "did you mean \"GROUND\"?"));
  EXPECT_THAT(Complaint(Floor() + "actors { box: [1, 2] }"),
              Mentions("scene:2: actors[1].box", "three numbers"));
  EXPECT_THAT(Complaint(Floor() + "\nactors { name: 'x' }"),
              Mentions("scene:3: actors[1]", "exactly one of"));
  EXPECT_THAT(Complaint(Floor() + Floor()), Mentions("scene:2: actors[1].name", "used twice"));
  EXPECT_THAT(Complaint(Floor() + "seats { name: 's' actor: 'flor' }"),
              Mentions("scene:2: seats[0].actor", "did you mean \"floor\"?"));
  EXPECT_THAT(Complaint("actors { mesh: 'nowhere.obj' }"),
              Mentions("scene:1: actors[0].mesh", "nowhere.obj: cannot open"));
  EXPECT_THAT(Complaint("pawn { radius: 2m }"), Mentions("pawn.radius", "\"2m\" is not a number"));
  EXPECT_THAT(Complaint("pawn { radius: nan }"), Mentions("not a number"));
  EXPECT_THAT(Complaint("tick_rate: 60\ntick_rate: 70"),
              Mentions("scene:2: tick_rate", "more than once"));
  EXPECT_THAT(Complaint("pawn {\nradius: 0.2\n"), Mentions("close the pawn of line 1"));
  EXPECT_THAT(Complaint("{\n\"pawn\": [1,\n}"), Mentions("scene:3", "not valid JSON"));
}

TEST(SceneErrors, DeepNestingIsRefused) {
  std::string text;
  for (int i = 0; i < 100'000; ++i) text += "a {";
  EXPECT_THAT(Complaint(text), Mentions("nested more than 100"));
  EXPECT_THAT(Complaint("{\"a\":" + std::string(100'000, '[')), Mentions("nested more than 100"));
}

TEST(Scene, JsonAndAnyLetterCaseReadTheSameAsText) {
  const std::uint64_t text =
      Must(Scene::Parse("pawn { walk_speed: 3 up_mode: GROUND } actors { box: [1, 2, 3] }")).hash();
  EXPECT_EQ(
      Must(Scene::Parse(
               R"({"pawn": {"walkSpeed": 3, "upMode": "GROUND"}, "actors": [{"box": [1, 2, 3]}]})"))
          .hash(),
      text);
  EXPECT_EQ(
      Must(Scene::Parse(
               "Pawn: { WALK_SPEED: 3.0, up_mode: ground }; actors: [{ box: [1, 2, 3] }] # x"))
          .hash(),
      text);
  EXPECT_NE(
      Must(Scene::Parse("pawn { walk_speed: 3 up_mode: GROUND } actors { box: [1, 2, 4] }")).hash(),
      text);
}

TEST(Scene, SetTakesAnyField) {
  const std::string plain = "actors { name: 'a' box: [1, 1, 1] }";
  const Settings settings = {"gravity=0,0,0", "pawn.edge_guard=false",
                             "actors[a].position=[1, 2, 3]", "actors[1].ramp=1,1,1",
                             "actors[0].tag=wet rock"};
  EXPECT_EQ(
      Must(Scene::Parse(plain, {.settings = settings})).hash(),
      Must(Scene::Parse("gravity: [0, 0, 0] pawn { edge_guard: false } actors { name: 'a' box: [1, "
                        "1, 1] position: [1, 2, 3] tag: 'wet rock' } actors { ramp: [1, 1, 1] }"))
          .hash());
  EXPECT_THAT(Complaint(plain, {"pawn.step_hight=1"}),
              Mentions("pawn.step_hight=1", "did you mean \"step_height\"?"));
  EXPECT_THAT(Complaint(plain, {"gravity=0,0"}), Mentions("gravity=0,0", "three numbers"));
  EXPECT_THAT(Complaint(plain, {"actors[b].tag=x"}), Mentions("did you mean \"a\"?"));
  EXPECT_THAT(Complaint(plain, {"pawn.radius"}), Mentions("PATH=VALUE"));
}

TEST(Scene, EveryPawnSettingIsInTheSchemaWithADefaultAndARange) {
  std::vector<std::string> ours;
  auto list = [&](std::string_view name, const auto& /*value*/) { ours.emplace_back(name); };
  const PawnSettings settings;
  Fields(settings, list);
  std::vector<std::string> declared;
  for (int i = 0; i < schema::PawnSettings::descriptor()->field_count(); ++i) {
    const FieldDescriptor& field = *schema::PawnSettings::descriptor()->field(i);
    declared.emplace_back(field.name());
    EXPECT_TRUE(field.has_default_value()) << field.name();
    if (field.type() != FieldDescriptor::TYPE_DOUBLE) continue;
    const Range range = RangeOf(field).value();
    EXPECT_THAT(field.default_value_double(),
                testing::AllOf(testing::Ge(range.min), testing::Le(range.max)))
        << field.name();
    // Neither end of a range may break an invariant.
    for (const double end : {range.min, range.max}) {
      SCOPED_TRACE(fmt::format("{}={}", field.name(), end));
      Play(Floor() + Slope(30) + WallAt(-3),
           Standing()
               .Stick(0.2, 1, Seconds(1.5))
               .Press(kRight, kPrimary)
               .Step({0, 0, -1}, Seconds(0.7)),
           {fmt::format("pawn.{}={}", field.name(), end)});
    }
  }
  EXPECT_EQ(ours, declared);
}

TEST(DefaultSpawn, IsAFreeSpotOnTheFloorNearestTheOrigin) {
  EXPECT_THAT(DefaultSpawnOf(Floor()), Near({0, 0, 0}));
  EXPECT_THAT(DefaultSpawnOf(Box({10, 2, -5}, {20, 3, 5})), Near({10.25, 3, 0}, 0.13));
  const Vector3 beside_pillar = DefaultSpawnOf(Floor() + Box({-1, 0, -1}, {1, 9, 1}));
  EXPECT_NEAR(beside_pillar.y, 0, 1e-9);
  EXPECT_NEAR(Distance(beside_pillar, {}), 1.25, 0.06);
}

}  // namespace
}  // namespace playspace::test
