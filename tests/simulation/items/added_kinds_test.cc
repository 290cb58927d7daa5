#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

const AddItemKinds kMugKind{
    "item_kinds { name: 'mug' mass: 0.3 components { name: 'mug' shapes { box: [0.1, 0.2, 0.1] } " +
    PlainLogic() + " } }"};

PutItem Placed(const std::string& name, const std::string& kind, const Vector3& position) {
  return {.name = name, .kind = kind, .pose = {.position = position}};
}

// Takes a mug of an added kind from a table, and lifts it by 0.3 m.
Script LiftAMug() {
  return Standing()
      .Wait(Seconds(0.2))
      .Submit(kMugKind)
      .Submit(Placed("first", "mug", {0.2, 1.2, -0.5}))
      .Submit(Placed("second", "mug", {-0.2, 1.2, -0.5}))
      .MoveHand(kRight, {0.2, 1.1, -0.4}, Seconds(1))
      .Grip(kRight, 1)
      .Wait(Seconds(0.1))
      .MoveHand(kRight, {0.2, 1.4, -0.4}, Seconds(1))
      .Wait(Seconds(0.2));
}

std::string MugTable() { return Floor() + Box({-1, 0, -1}, {1, 1, -0.4}); }

TEST(AddedKinds, FallRestAndAreHeldInASceneThatHadNoItems) {
  const ItemRun run(MugTable(), LiftAMug());
  EXPECT_THAT(run.Position("second"), Near({-0.2, 1.1, -0.5}, 0.005));
  EXPECT_THAT(run.Position("first"), Near({0.2, 1.4, -0.5}, 0.01));
  EXPECT_EQ(run.End("first").kind, "mug");
}

TEST(AddedKinds, RewindExactly) {
  ExpectRewindsExactly(MakeScene(MugTable()), LiftAMug().inputs(), 1);
}

TEST(AddedKinds, AreInSavesAndRecordings) {
  const Scratch scratch;
  const Scene scene = MakeScene(MugTable());
  const auto recorder = Must(Recorder::Create(scratch / "a.psrec"));
  World world(scene, recorder);
  ASSERT_TRUE(Replay(LiftAMug().inputs(), world));
  ASSERT_TRUE(recorder->Close());
  EXPECT_EQ(Play(scene, InputsOf(scratch / "a.psrec")).hashes.back(), world.Hash());

  ASSERT_TRUE(world.Save(scratch / "a.pssave"));
  World loaded(scene);
  ASSERT_TRUE(loaded.Load(scratch / "a.pssave"));
  EXPECT_EQ(loaded.Hash(), world.Hash());
  EXPECT_TRUE(loaded.Submit(Placed("third", "mug", {0, 2, 0})));
}

TEST(AddedKinds, BelongToOneWorldAndGoWithARewind) {
  const Scene scene = MakeScene(MugTable());
  World world(scene);
  const Snapshot before = world.TakeSnapshot();
  ASSERT_TRUE(Replay(LiftAMug().inputs(), world));
  EXPECT_TRUE(world.Submit(Placed("a", "mug", {})));
  EXPECT_THAT(ErrorOf(World(scene).Submit(Placed("a", "mug", {}))), Mentions("no item_kinds"));
  ASSERT_TRUE(world.Restore(before));
  EXPECT_THAT(ErrorOf(world.Submit(Placed("a", "mug", {}))), Mentions("no item_kinds"));
}

TEST(AddedKinds, StackAndCrushInASceneThatHadNoStacking) {
  const auto box = [](const std::string& name, const std::string& more) {
    return "item_kinds { name: '" + name + "' " + more +
           " components { name: 'box' shapes { box: [0.3, 0.3, 0.3] } } }";
  };
  const ItemRun run(
      Floor(),
      Standing()
          .Submit(AddItemKinds{box("crisps", "mass: 1 crush { gives_at: 5 crushed_at: 20 }") +
                               box("anvil", "mass: 15 crush { gives_at: 500 crushed_at: 900 }")})
          .Submit(Placed("below", "crisps", {0, 0.15, -2}))
          .Submit(Placed("above", "anvil", {0, 0.45, -2}))
          .Wait(Seconds(4)));
  ASSERT_TRUE(run.world.Box("below"));
  EXPECT_NEAR(run.world.Box("below")->load, 15, 0.01);
  EXPECT_GT(run.world.Box("below")->crush.y, 0);
}

TEST(AddedKinds, SayWhatIsWrongAndThenAddNothing) {
  World world(MakeScene(Floor() + Thing("ball", "sphere: 0.1", {1, 1, 1})));
  const auto error = [&](const std::string& text) {
    return ErrorOf(world.Submit(AddItemKinds{text}));
  };
  const std::string ball =
      "item_kinds { name: 'ball' components { name: 'a' shapes { sphere: 1 } } }";
  EXPECT_THAT(error(kMugKind.text + ball), Mentions("\"ball\""));
  EXPECT_THAT(error("\nitem_kinds { name: 'a' mas: 1 }"), Mentions(":2", "mas"));
  EXPECT_THAT(error("actors { box: [1, 1, 1] }"), Mentions("actors"));
  EXPECT_THAT(error("item_kinds { name: 'a' components { name: 'a' shapes { mesh: 'a.obj' } } }"),
              Mentions("mesh"));
  EXPECT_EQ(error(kMugKind.text), "no error");
  EXPECT_THAT(error(kMugKind.text), Mentions("\"mug\""));
}

}  // namespace
}  // namespace playspace::test
