// Saves from a stranger, and saves from before a patch.
#include <numeric>

#include "io/save/save_file.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

std::string SaveOf(const SnapshotData& snapshot) {
  return Must(EncodeSnapshot(Internals::MakeSnapshot(snapshot)));
}

// No state that play reaches may be refused.
TEST(UntrustedSave, OneFromAnyMomentOfAnyCaseIsAcceptedAndExact) {
  for (const Path& folder : Must(FindCases(SourcePath("replays")))) {
    const Result<Scene> scene = Scene::Load(folder / "scene.txtpb");
    if (!scene) continue;  // It has another case's.
    World world(*scene);
    std::string mistake;
    ASSERT_TRUE(Replay(InputsOf(folder / "input.psrec"), world, [&] {
      if (world.tick() % 47 != 0 || !mistake.empty()) return;
      const Snapshot sent = world.TakeSnapshot();
      const Result<Snapshot> got = DecodeSnapshot(Must(EncodeSnapshot(sent)), *scene);
      if (!got) mistake = got.error().message;
      if (got && Internals::Of(*got).bytes != Internals::Of(sent).bytes) mistake = "it differs";
    }));
    EXPECT_EQ(mistake, "") << folder;
  }
}

class ForgedSave : public testing::Test {
 protected:
  using Forgery = std::function<void(State&, Pending&)>;

  ForgedSave() {
    const std::vector<Input> inputs = InputsOf(SourcePath("replays/showcase/input.psrec"));
    EXPECT_TRUE(Replay(std::span(inputs).first(400), world_));
  }

  Status LoadForged(const Forgery& forge) {
    SnapshotData snapshot = Internals::Of(world_.TakeSnapshot());
    State state;
    Pending pending;
    FlatReader reader(snapshot.bytes);
    reader.Read(state);
    reader.Read(pending);
    forge(state, pending);
    FlatWriter writer;
    writer.Write(state);
    writer.Write(pending);
    snapshot.bytes = writer.bytes();
    return world_.LoadFrom(Source::InMemory(SaveOf(snapshot), "gift.pssave"));
  }

  void ExpectRefused(const std::string& words, const Forgery& forge) {
    const Snapshot before = world_.TakeSnapshot();
    EXPECT_THAT(ErrorOf(LoadForged(forge)), Mentions("gift.pssave: ", words));
    EXPECT_EQ(Internals::Of(world_.TakeSnapshot()).bytes, Internals::Of(before).bytes);
  }

  static Item& ItemOf(State& state, int item) {
    return std::get<ItemsState>(state.systems).items[item];
  }

  static StackedBox& BoxOf(State& state, int item) {
    return std::get<StackState>(state.systems).boxes[item];
  }

  World world_{Must(Scene::Load(SourcePath("replays/showcase/scene.txtpb")))};
};

TEST_F(ForgedSave, ABadIndexIsRefusedByItsPlace) {
  ExpectRefused("pawns[0].seat is 99", [](State& state, Pending&) { state.pawns[0].seat = 99; });
  ExpectRefused("pawns[0].lead_hand", [](State& state, Pending&) { state.pawns[0].lead_hand = 2; });
  ExpectRefused("items[1].kind", [](State& state, Pending&) { ItemOf(state, 1).kind = -1; });
  ExpectRefused("awake_items", [](State& state, Pending&) {
    std::get<ItemsState>(state.systems).awake_items = {1'000'000};
  });
  ExpectRefused("narrative.sequence", [](State& state, Pending&) {
    std::get<StoryState>(state.systems).narrative->sequence = 50;
  });
  ExpectRefused("timeline.players[0].newest", [](State&, Pending& pending) {
    pending.timeline.players[0].velocities[kLeft].positions.newest = 24;
  });
}

TEST_F(ForgedSave, ABadCountIsRefused) {
  ExpectRefused("players[0] does not have exactly one pawn",
                [](State& state, Pending&) { state.pawns.clear(); });
  ExpectRefused("items[0].components",
                [](State& state, Pending&) { ItemOf(state, 0).components.clear(); });
  ExpectRefused("sentries", [](State& state, Pending&) {
    std::get<AgentsState>(state.systems).sentries.emplace_back();
  });
  ExpectRefused("functions", [](State& state, Pending&) {
    std::get<RouterState>(state.systems).functions.clear();
  });
}

TEST_F(ForgedSave, ABadNumberOrCommandIsRefused) {
  ExpectRefused("pawns[0].feet",
                [](State& state, Pending&) { state.pawns[0].body.feet.x() = NAN; });
  ExpectRefused("is not of length 1", [](State& state, Pending&) {
    ItemOf(state, 0).pose.rotation = {2, 0, 0, 0};
  });
  ExpectRefused("commands[0]", [](State&, Pending& pending) { pending.commands = {Leave{99}}; });
}

TEST_F(ForgedSave, ListsThatContradictEachOtherAreRefused) {
  ExpectRefused("boxes[0].riders", [](State& state, Pending&) { BoxOf(state, 0).riders = {0}; });
  ExpectRefused("items[0].helpers has a hand twice", [](State& state, Pending&) {
    ItemOf(state, 0).helpers.assign(2, Helper{{0, kLeft}});
  });
  ExpectRefused("cursors.hand.player is missing", [](State& state, Pending&) {
    std::get<PanelsState>(state.systems).cursors = {{{3, kLeft}}};
  });
  ExpectRefused("boxes[2].snap is under way", [](State& state, Pending&) {
    BoxOf(state, 2).snap = Snap{};
    ItemOf(state, 2).snapped_to = 0;
    ItemOf(state, 2).guided_by = 1;
  });
}

TEST_F(ForgedSave, AShoveOfAnySizeIsSlowedToThePawnsTopSpeed) {
  ASSERT_TRUE(LoadForged([](State& state, Pending&) { state.pawns[0].shove = {1e9, 0, 0}; }));
  const Vector3 before = world_.Player(0)->feet;
  const std::int64_t tick = world_.tick();
  for (std::int64_t time_ns = 0; world_.tick() == tick; time_ns += 1'000'000) world_.Tick(time_ns);
  EXPECT_NEAR(world_.Player(0)->feet.x - before.x, 100 * kTick, 0.05);
}

TEST_F(ForgedSave, WhatWouldHangTheWorldIsRefused) {
  ExpectRefused("circle", [](State& state, Pending&) {
    for (StackedBox& box : std::get<StackState>(state.systems).boxes.all()) box = {};
    for (const int item : {0, 1}) {
      BoxOf(state, item).supports = {{1 - item, 1}};
      BoxOf(state, item).riders = {1 - item};
    }
  });
  ExpectRefused("circle", [](State& state, Pending&) {
    for (const int item : {0, 1}) {
      ItemOf(state, item).mount = Mount{1 - item};
      ItemOf(state, item).children = {1 - item};
    }
  });
  ExpectRefused("last_input_ns", [](State&, Pending& pending) {
    *pending.timeline.origin_ns -= std::int64_t{1'000'000'000} * 3600 * 24;
  });
}

TEST(UntrustedSave, AChainThatCouldOverflowTheStackIsRefused) {
  for (const int links : {1000, 1001}) {
    std::vector<int> next(links + 1);
    std::iota(next.begin(), next.end(), -1);
    StateCheck check;
    EXPECT_EQ(check.Chains("mount", next), links == 1000);
  }
}

class PatchedGame : public testing::Test {
 protected:
  PatchedGame() {
    World world(MakeScene(scene_));
    EXPECT_TRUE(Replay(Standing().Stick(0, 1, Seconds(1)).Wait(Seconds(1)).inputs(), world));
    save_ = Must(EncodeSnapshot(world.TakeSnapshot()));
  }

  Result<World> Open(const std::string& scene, const Settings& settings = {}) const {
    World world(MakeScene(scene, settings));
    if (const Status loaded = world.LoadFrom(Source::InMemory(save_)); !loaded)
      return loaded.error();
    return world;
  }

  std::string scene_ = Floor() + Thing("box", "box: [0.2, 0.2, 0.2]", {3, 0.1, 0}, "", "mass: 2") +
                       "sentries { name: 'guard' position: [50, 0, 50] damage: 10 }";
  std::string save_;
};

TEST_F(PatchedGame, ASaveOpensAfterTuningAndPlaysWithTheNewNumbers) {
  const std::string tuned =
      Replaced(Replaced(scene_, "mass: 2", "mass: 5"), "damage: 10", "damage: 25");
  World world = Must(Open(tuned, {"pawn.walk_speed=3", "health.full=50"}));
  ASSERT_TRUE(Replay(Script().Sleep(Seconds(9)).Wait({}).Stick(0, 1, Seconds(1)).inputs(), world));
  EXPECT_THAT(world.Player(0)->feet, Near({0, 0, -2 - 3}, 0.05));
  EXPECT_EQ(world.Player(0)->health, 50);
}

TEST_F(PatchedGame, AnItemThatSleptWakesToANewGravity) {
  World world = Must(Open(scene_, {"gravity=0,2,0"}));
  ASSERT_TRUE(Replay(Script().Sleep(Seconds(9)).Wait(Seconds(1)).inputs(), world));
  EXPECT_NEAR(world.Item("box")->pose.position.y, 0.1 + 2.0 / 2, 0.05);
}

TEST_F(PatchedGame, ASaveIsRefusedAfterAnEditThatIsNotTuning) {
  for (const std::string& edited :
       {WallAt(-2) + scene_, Replaced(scene_, "'guard'", "'watch'"),
        Replaced(scene_, "[0.2, 0.2, 0.2]", "[2, 2, 2]"), scene_ + " tick_rate: 120 "}) {
    EXPECT_THAT(ErrorOf(Open(edited)), Mentions("is a save for another scene")) << edited;
  }
}

}  // namespace
}  // namespace playspace::test
