#include <fmt/format.h>

#include "support/files.h"
#include "support/items.h"
#include "support/random_play.h"
#include "support/warehouse.h"

namespace playspace::test {
namespace {

using testing::DoubleNear;
using testing::ElementsAre;

TEST(Snapping, GoesSmoothlyToTheNearestSocketAndHeadingAsThePreviewSaid) {
  Script player = Standing();
  Bring(player, "a", "light", {3.33, 0.4, 0.05}, {10, 60, 0});
  const SnapPreview preview = ItemRun(Warehouse(), player).world.WouldSnap("a").value();
  EXPECT_THAT(preview.pose.position, Near({3.4, 0.3, 0}, 1e-3));
  EXPECT_THAT(Forward(preview.pose), Near({-1, 0, 0}, 1e-3));
  const ItemRun run(Warehouse(), player.Grip(kRight, 0).Wait(Seconds(0.25)));
  EXPECT_THAT(run.Position("a"), Near(preview.pose.position));
  EXPECT_THAT(Forward(run.End("a").pose), Near(Forward(preview.pose), 1e-3));
  // An eased 0.13 m in 18 ticks is at most one and a half times the mean.
  EXPECT_LT(run.LargestMove("a", {}, 0.4), 1.5 * 0.133 / 18);
}

TEST(Snapping, ATieGoesToTheFirstSocket) {
  Script player = Standing();
  EXPECT_NEAR(
      ItemRun(Warehouse(), Stack(player, "a", "light", {3.2, 0.32, 0}), {"stacking.reach=0.3"})
          .Position("a")
          .x,
      3, 1e-3);
}

TEST(Snapping, NeedsTheFamilyTheReachTheAngleAndATop) {
  const auto snaps = [](const std::string& kind, const Vector3& at, const Vec3& degrees,
                        const Settings& settings = {}) {
    Script player = Standing();
    return ItemRun(Warehouse() + Put("b", "heavy", {5, 0.2, 0}),
                   Bring(player, "a", kind, at, degrees).Grip(kRight, 0).Wait({}), settings)
               .Count(EventType::kStackSnapped) == 1;
  };
  EXPECT_TRUE(snaps("light", {3, 0.44, 0}, {}));
  EXPECT_FALSE(snaps("light", {3, 0.46, 0}, {}));
  EXPECT_TRUE(snaps("light", {3, 0.39, 0}, {180 + 25, 0, 0}));
  EXPECT_FALSE(snaps("light", {3, 0.39, 0}, {35, 0, 0}));
  EXPECT_FALSE(snaps("drum", {3, 0.32, 0}, {}));
  EXPECT_TRUE(snaps("drum", {3, 0.32, 0}, {}, {"stacking.match_names=false"}));
  EXPECT_FALSE(snaps("light", {5.41, 0.21, 0}, {}));
}

TEST(Snapping, APlaceThatIsOccupiedOrBlockedIsRefused) {
  const auto refusals = [](const std::string& more, const Vector3& at,
                           const std::string& kind = "light") {
    Script player = Standing();
    return ItemRun(Warehouse() + more, Bring(player, "a", kind, at).Grip(kRight, 0).Wait({}),
                   {"stacking.reach=0.45"})
        .Refusals();
  };
  EXPECT_THAT(refusals(Put("b", "drum", {3.4, 0.3, 0}), {3.4, 0.3, 0.41}), ElementsAre("blocked"));
  EXPECT_THAT(refusals(Put("b", "light", {3.4, 0.3, 0}), {3.4, 0.3, 0.41}),
              ElementsAre("occupied"));
  EXPECT_THAT(refusals(Box({3.3, 0.45, -0.1}, {4, 0.5, 0.1}), {3.4, 0.3, 0.41}),
              ElementsAre("blocked"));
}

TEST(Snapping, APalletIsCarriedWithItsStackUntilItIsTipped) {
  const std::string scene =
      Warehouse() + Put("a", "heavy", {3, 0.3, 0}) + Put("b", "light", {3, 0.7, 0});
  Script player = Standing()
                      .MoveHand(kRight, {2.3, 0.1, 0}, {})
                      .Grip(kRight, 1)
                      .Wait(Seconds(0.3))
                      .Submit(GiveItem{0, kRight, "pallet"})
                      .Wait({});
  const ItemRun carried(scene, player.MoveHand(kRight, {2.3, 1.6, 1}, Seconds(5)).Wait(Seconds(1)),
                        kStrong);
  EXPECT_THAT(carried.Position("b"), Near({3, 2.2, 1}, 0.02));
  EXPECT_EQ(carried.End("a").parent, "pallet");
  EXPECT_EQ(LoadOn(carried, "pallet"), 22);
  const ItemRun tipped(scene, player.PointHand(kRight, 0, 120).Wait(Seconds(3)), kStrong);
  EXPECT_LT(tipped.Position("b").y, 0.7);
  EXPECT_EQ(LoadOn(tipped, "pallet"), 0);
}

TEST(Load, GoesAllTheWayDownAndABridgeSharesIt) {
  Script player = Standing();
  Stack(Stack(player, "a", "light", {2.6, 0.32, 0}), "b", "heavy", {3, 0.32, 0});
  Stack(Stack(player, "bridge", "long", {2.8, 0.72, 0}), "top", "heavy", {2.8, 1.12, 0});
  const ItemRun run(Warehouse(), player);
  EXPECT_THAT(run.world.Box("bridge").value().rests_on,
              ElementsAre(testing::FieldsAre("a", DoubleNear(0.5, 2e-3)),
                          testing::FieldsAre("b", DoubleNear(0.5, 2e-3))));
  EXPECT_EQ(LoadOn(run, "bridge"), 20);
  EXPECT_NEAR(LoadOn(run, "a"), 16, 0.05);
  EXPECT_NEAR(LoadOn(run, "pallet"), 54, 1e-9);
  const StackSummary summary = run.world.Stack("pallet").value();
  EXPECT_EQ(summary.boxes, 4);
  EXPECT_EQ(summary.mass, 54);
  EXPECT_NEAR(summary.height, 1.2, 1e-3);
  EXPECT_THAT(summary.centre_of_mass,
              Near({(-0.4 * 2 - 0.2 * 32) / 54, (0.25 * 22 + 0.65 * 12 + 1.05 * 20) / 54, 0}));
}

TEST(Load, ThoseAboveSettleWhenABoxIsTakenFromTheMiddle) {
  const std::string scene = Warehouse() + Put("a", "heavy", {3, 0.3, 0}) +
                            Put("b", "light", {3, 0.7, 0}) + Put("c", "heavy", {3, 1.1, 0}) +
                            Put("d", "light", {3, 1.5, 0});
  Script player = Standing()
                      .MoveHand(kRight, {3, 0.7, 0.3}, {})
                      .Grip(kRight, 1)
                      .Wait({})
                      .MoveHand(kRight, {3, 0.7, 1.3}, Seconds(0.1));
  // Friction drags them a little, so they may topple.
  const ItemRun pulled(scene, player.Wait(Seconds(3)));
  EXPECT_THAT(pulled.Position("b"), Near({3, 0.7, 1}, 1e-3));
  EXPECT_LT(pulled.Position("c").y, 0.71);
  EXPECT_EQ(LoadOn(pulled, "b"), 0);

  const ItemRun removed(scene,
                        Standing().Wait(Seconds(1)).Submit(RemoveItem{"b"}).Wait(Seconds(2)));
  EXPECT_THAT(removed.Position("d"), Near({3, 1.1, 0}, 1e-3));
  EXPECT_EQ(removed.End("c").parent, "a");
  EXPECT_NEAR(LoadOn(removed, "a"), 22, 1e-9);
}

TEST(Load, ABridgeFallsWhicheverSupportIsPulledAway) {
  const std::string plank = Carton("plank", 6, {0.8, 0.1, 0.4},
                                   "sockets { name: 'crate_bottom' position: [0, -0.05, 0] facing: "
                                   "[0, -1, 0] columns: 2 column_step: 0.5 }");
  const std::string scene = Warehouse() + plank + Put("a", "heavy", {5, 0.2, 0}) +
                            Put("b", "heavy", {5.5, 0.2, 0}) +
                            Put("plank", "plank", {5.25, 0.45, 0});
  for (const double x : {5.0, 5.5}) {
    Script player =
        Standing().MoveHand(kRight, {x, 0.2, 0.3}, {}).Wait(Seconds(1)).Grip(kRight, 1).Wait({});
    const ItemRun run(scene, player.MoveHand(kRight, {x, 0.2, 1.5}, Seconds(0.2)).Wait(Seconds(2)),
                      kStrong);
    EXPECT_LT(run.Position("plank").y, 0.42) << x;
    EXPECT_EQ(LoadOn(run, x == 5 ? "a" : "b"), 0) << x;
  }
}

TEST(Load, IsSteadyInALoosePileThatIsBeingCrushed) {
  std::string scene = Warehouse() +
                      Carton("soft", 2, kCubic, "crush { gives_at: 10 crushed_at: 20 }") +
                      Carton("anvil", 20, kCubic) + Put("anvil", "anvil", {5, 1.8, 0});
  for (int i = 0; i < 4; ++i) scene += Put(fmt::format("soft{}", i), "soft", {5, 0.2 + 0.4 * i, 0});
  const ItemRun run(scene, Standing().Wait(Seconds(4)));
  EXPECT_EQ(LoadOn(run, "soft0"), 26);
  for (const Event& event : run.Events(EventType::kStackLoadChanged)) EXPECT_GT(event.value, 0);
  EXPECT_NEAR(run.Position("anvil").y, 4 * 0.4 * 0.7 + 0.2, 5e-3);
}

TEST(Load, NeedsGravity) {
  const std::string scene =
      Warehouse() + Put("a", "weak", {3, 0.3, 0}) + Put("b", "heavy", {3, 0.7, 0});
  EXPECT_EQ(LoadOn(ItemRun(scene, Standing().Wait(Seconds(1)), kWeightless), "a"), 0);
  EXPECT_EQ(
      LoadOn(ItemRun(scene, Standing().Wait(Seconds(1)).Submit(SetGravity{{0, -1, 0}}).Wait({}),
                     kWeightless),
             "a"),
      20);
}

TEST(Load, AThingWithNoSocketWeighsToo) {
  const ItemRun run(Warehouse() + Put("a", "weak", {3, 0.3, 0}) +
                        Thing("anvil", "box: [0.2, 0.2, 0.2]", {3, 0.7, 0}, "", "mass: 20"),
                    Standing().Wait(Seconds(3)));
  EXPECT_EQ(LoadOn(run, "a"), 20);
  EXPECT_NEAR(run.Position("anvil").y, 0.1 + 0.3 + 0.1, 1e-3);
}

Bounds WorldBoundsOf(const ItemRun& run, const std::string& item) {
  Bounds bounds;
  const CrushMesh mesh = run.world.BoxMesh(item).value();
  for (const auto& [x, y, z] : mesh.vertices)
    bounds.Add(ToPose(run.End(item).pose) * Vec3(x, y, z));
  return bounds;
}

// 20 kg is half way from 10 to 30, so the box loses a quarter of its height, and its corners move
// out 0.02 m.
TEST(Crushing, EveryVertexIsWhereItShouldBeInAllTwentyFourOrientations) {
  const std::string kind = Carton(
      "brick", 1, {0.6, 0.4, 0.2},
      kFaces +
          "crush { gives_at: 10 crushed_at: 30 shortening: 0.5 buckle: 0.04 subdivisions: 2 }");
  for (const Vec3& lying : {Vec3(0, 0, 0), Vec3(90, 0, 0), Vec3(180, 0, 0), Vec3(270, 0, 0),
                            Vec3(0, 0, 90), Vec3(0, 0, 270)}) {
    for (const double heading : {0, 90, 180, 270}) {
      const Vec3 degrees = lying + Vec3(0, heading, 0);
      SCOPED_TRACE(ListText(ToPublic(degrees)));
      const Vec3 size = (FromEulerDegrees(degrees) * Vec3(0.6, 0.4, 0.2)).cwiseAbs();
      const std::string scene = Warehouse() + kind +
                                Put("it", "brick", {3, 0.1 + size.y() / 2, 0},
                                    "rotation: " + ListText(ToPublic(degrees)));
      // Strapped, so that it is exactly on its socket.
      const Settings strapped = {"stacking.topple=false"};
      const ItemRun whole(scene, Standing().Wait(Seconds(1)), strapped);
      const ItemRun run(scene + Put("top", "heavy", {3, 0.3 + size.y(), 0}),
                        Standing().Wait(Seconds(1)), strapped);
      EXPECT_EQ(LoadOn(run, "it"), 20);
      EXPECT_EQ(LoadOn(run, "pallet"), 21);
      const CrushMesh before = whole.world.BoxMesh("it").value();
      const CrushMesh after = run.world.BoxMesh("it").value();
      EXPECT_NE(before.revision, after.revision);
      const auto place = [](const ItemRun& of, const std::array<float, 3>& v) {
        return Vec3(ToPose(of.End("pallet").pose)
                        .ToLocal(ToPose(of.End("it").pose) * Vec3(v[0], v[1], v[2])) -
                    Vec3(0, 0.05, 0));
      };
      for (std::size_t i = 0; i < before.vertices.size(); ++i) {
        const Vec3 was = place(whole, before.vertices[i]);
        const bool between = was.y() > 1e-3 && was.y() < size.y() - 1e-3;
        const double wider = between ? 1 + 0.02 / (std::hypot(size.x(), size.z()) / 2) : 1;
        ASSERT_THAT(ToPublic(place(run, after.vertices[i])),
                    Near({was.x() * wider, was.y() * 0.75, was.z() * wider}, 1e-6));
      }
      EXPECT_NEAR(run.Position("top").y, 0.3 + size.y() * 0.75, 1e-3);
    }
  }
}

TEST(Crushing, EasesAlsoWhenTheLoadChangesHalfWayAndTheGapStaysClosed) {
  const Scene scene =
      MakeScene(Warehouse() + Put("it", "weak", {3, 0.3, 0}) + Put("top", "heavy", {3, 0.7, 0}));
  const Script script = Standing()
                            .Wait(Seconds(0.5))
                            .Submit(PutItem{"more", "heavy", {{3, 1.05, 0}}})
                            .Wait(Seconds(1.5));
  World world(scene);
  double last = 0;
  int crushed = 0;
  ASSERT_TRUE(Replay(script.inputs(), world, [&] {
    const double crush = world.Box("it").value().crush.y;
    EXPECT_THAT(crush - last, testing::AllOf(testing::Ge(0), testing::Le(1.5 * kTick)));
    last = crush;
    double top = -1;
    const CrushMesh mesh = world.BoxMesh("it").value();
    for (const auto& vertex : mesh.vertices) top = std::max<double>(top, vertex[1]);
    EXPECT_NEAR(world.Item("it").value().pose.position.y + top,
                world.Item("top").value().pose.position.y - 0.2, 1e-4);
    for (const Event& event : world.events())
      crushed += event.type == EventType::kStackCrushed ? 1 : 0;
  }));
  EXPECT_EQ(last, 1);
  EXPECT_EQ(crushed, 1);
  EXPECT_THAT(world.Stack("pallet").value().crushed, ElementsAre("it"));
  ExpectRewindsExactly(scene, script.inputs(), 5);
}

TEST(Crushing, SpringsBackByItsProfileAndKeepsItsDentWhenTurned) {
  const std::string scene = Warehouse("spring_back: 0.4") + Put("it", "weak", {5, 0.2, 0}) +
                            Put("top", "heavy", {5, 0.6, 0});
  Script player = Standing().Wait(Seconds(1.5)).Submit(RemoveItem{"top"}).Wait(Seconds(1.5));
  const Bounds dented = WorldBoundsOf(ItemRun(scene, player), "it");
  EXPECT_NEAR(dented.min.y(), 0, 5e-4);
  EXPECT_NEAR(dented.max.y(), 0.4 * (1 - 0.25 * 0.6), 5e-4);
  player.MoveHand(kRight, {5, 0.2, 0.3}, {})
      .Grip(kRight, 1)
      .Wait({})
      .MoveHand(kRight, {5, 1, 0.3}, Seconds(0.5))
      .PointHand(kRight, 0, 90)
      .Wait(Seconds(1));
  const Bounds turned = WorldBoundsOf(ItemRun(scene, player), "it");
  EXPECT_NEAR(turned.max.z() - turned.min.z(), 0.4 * (1 - 0.25 * 0.6), 1e-3);
}

TEST(Crushing, NoTriangleOfAnAwkwardMeshTurnsOver) {
  // A frustum whose second ring is just under its top, and slightly inside it.
  const Scratch scratch;
  std::string obj;
  for (const auto& [half, y] : {std::pair{0.2, -0.2}, {0.19, 0.199}, {0.195, 0.2}}) {
    for (const auto& [x, z] : {std::pair{-1, -1}, {-1, 1}, {1, 1}, {1, -1}})
      obj += fmt::format("v {} {} {}\n", x * half, y, z * half);
  }
  for (int i = 0; i < 8; ++i)
    obj += fmt::format("f {} {} {} {}\n", i + 1, i / 4 * 4 + (i + 1) % 4 + 1,
                       i / 4 * 4 + (i + 1) % 4 + 5, i + 5);
  const Scene scene =
      MakeScene(Warehouse("mesh: '" + PathText(scratch.Write("box.obj", obj)) + "'") +
                Put("it", "weak", {5, 0.2, 0}));
  const auto normals = [&](const Vector3& crush) {
    World world(scene);
    EXPECT_TRUE(
        Replay(Standing().Submit(PutItem{.name = "it", .crush = crush}).Wait({}).inputs(), world));
    const CrushMesh mesh = world.BoxMesh("it").value();
    std::vector<Vec3> all;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
      const auto corner = [&](std::size_t k) {
        const auto& v = mesh.vertices[mesh.indices[i + k]];
        return Vec3(v[0], v[1], v[2]);
      };
      all.push_back((corner(1) - corner(0)).cross(corner(2) - corner(0)));
    }
    return all;
  };
  const std::vector<Vec3> whole = normals({});
  ASSERT_EQ(whole.size(), 16U);
  for (const Vector3& crush : {Vector3{0, 0.3, 0}, {0, 1, 0}, {1, 0, 0}, {0.7, 1, 0.2}}) {
    const std::vector<Vec3> crushed = normals(crush);
    for (std::size_t i = 0; i < whole.size(); ++i) EXPECT_GT(crushed[i].dot(whole[i]), 0) << i;
  }
}

// After a collapse, friction may hold a box up between two others.
bool IsPinched(const World& world, const ItemView& box) {
  return std::ranges::all_of(std::array{-0.002, 0.002}, [&](double way) {
    const Probe probe{.kind = Probe::Kind::kBox,
                      .size = {0.398, 0.398, 0.398},
                      .from = box.pose,
                      .move = {2 * way, 0, 0},
                      .ignore = box.name};
    return Must(world.Cast(probe)).has_value();
  });
}

// Once all is at rest, everything is on the floor or on something, and the floor bears it all.
void ExpectSound(const World& world, const std::map<std::string, double>& masses) {
  double total = 0;
  double on_floor = 0;
  for (const std::string& name : world.Items()) {
    const ItemView item = world.Item(name).value();
    const BoxView box = world.Box(name).value();
    total += masses.at(item.kind);
    double on_items = 0;
    for (const SupportView& support : box.rests_on) on_items += support.share;
    on_floor += (masses.at(item.kind) + box.load) * (1 - on_items);
    EXPECT_TRUE(on_items > 1 - 1e-9 || item.pose.position.y < 0.45 || box.rests_on.empty()) << name;
    EXPECT_TRUE(!box.rests_on.empty() || item.pose.position.y < 0.45 || IsPinched(world, item))
        << name << " floats";
    for (const SupportView& support : box.rests_on) {
      EXPECT_LT(item.pose.position.y - world.Item(support.item).value().pose.position.y, 0.9)
          << name;
    }
  }
  EXPECT_NEAR(on_floor, total, 1e-9);
}

TEST(Load, MassIsConservedAndNothingFloatsWhateverIsStackedAndUnstacked) {
  const std::map<std::string, double> masses = {
      {"pallet", 20}, {"light", 2}, {"heavy", 20}, {"weak", 1}, {"long", 12}};
  const Scene scene = MakeScene(Replaced(Warehouse(), "buckle: 0.04", "buckle: 0"));
  int snapped = 0;
  for (int seed = 0; seed < Seeds(6); ++seed) {
    Random random(seed);
    World world(scene);
    Script player = Standing();
    std::size_t played = 0;
    for (int move = 0; move < 14; ++move) {
      SCOPED_TRACE(fmt::format("seed {}, move {}", seed, move));
      const std::vector<std::string> names = world.Items();
      if (names.size() > 3 && random.Chance(0.35)) {
        const std::string& name = names[random.Below(static_cast<int>(names.size()) - 1)];
        player.MoveHand(kRight, {0, 3, 0}, {})
            .Submit(GiveItem{0, kRight, name})
            .Wait({})
            .Submit(RemoveItem{name});
      } else {
        const std::string kind = std::array{"light", "heavy", "weak", "long"}[random.Below(4)];
        const double x = kind == "long" ? 2.8 + 0.4 * random.Below(2) : 2.6 + 0.4 * random.Below(3);
        double top = 0.1;
        for (const std::string& name : names) {
          const ItemView item = world.Item(name).value();
          const double clear = (kind == "long" ? 0.39 : 0.19) + (item.kind == "long" ? 0.4 : 0.2);
          if (name != "pallet" && std::fabs(item.pose.position.x - x) < clear)
            top = std::max(top, item.pose.position.y + 0.2);
        }
        Stack(player, fmt::format("box{}", move), kind, {x, top + 0.22, 0});
      }
      player.Wait(Seconds(5));
      ASSERT_TRUE(
          Replay(std::span(player.inputs()).subspan(std::exchange(played, player.inputs().size())),
                 world, [&] {
                   ASSERT_THAT(world.CheckInvariants(), testing::IsEmpty());
                   for (const Event& event : world.events())
                     snapped += event.type == EventType::kStackSnapped ? 1 : 0;
                 }));
      ExpectSound(world, masses);
    }
  }
  EXPECT_GT(snapped, 20);
}

TEST(StackMistakes, AreCaughtAtLoad) {
  const auto error = [](const std::string& more) {
    return ErrorOf(Scene::Parse(Carton("a", 1, kCubic, more)));
  };
  EXPECT_THAT(error("sockets { name: 'a' }"),
              Mentions("item_kinds[0].sockets[0]", "facing and every_face"));
  EXPECT_THAT(error("sockets { name: 'a' every_face: true rows: 2 }"), Mentions("row_step"));
  EXPECT_THAT(error("crush { gives_at: 5 crushed_at: 5 }"),
              Mentions("crush.crushed_at", "more than gives_at"));
  EXPECT_THAT(error("crush { crushed_at: 5 mesh: 'absent.obj' }"),
              Mentions("crush.mesh", "absent.obj"));
}

}  // namespace
}  // namespace playspace::test
