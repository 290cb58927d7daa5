#include <set>

#include "simulation/base/limits.h"
#include "support/files.h"
#include "support/items.h"

namespace playspace::test {
namespace {

using Draw = std::function<void(const World&, std::int64_t time_ns, double seconds)>;

// A host's frame loop: it draws after each frame, from that time on.
void DrawFrom(double from, const Scene& scene, const Script& script, const Draw& draw) {
  World world(scene);
  int drawn = 0;
  for (const Input& input : script.inputs()) {
    ASSERT_TRUE(Replay({&input, 1}, world));
    const auto* advance = std::get_if<Advance>(&input);
    if (advance == nullptr) continue;
    const double seconds = static_cast<double>(advance->time_ns) / 1e9;
    if (seconds < from) continue;
    draw(world, advance->time_ns, seconds);
    ++drawn;
  }
  EXPECT_GT(drawn, 10);
}

constexpr std::array kDisplayRates = {72.0, 120.0, 144.0};
constexpr Vector3 kOutstretched{0.3, 1.3, -0.4};
// Its top starts at 0 and rises at 1 m/s.
const std::string kRisingLift =
    "actors { name: 'lift' box: [4, 0.2, 4] path { repeat: ONCE keys { position: [0, -0.1, 0] }"
    " keys { time: 10 position: [0, 9.9, 0] } } }\n";

Script HoldingABall(double display_rate) {
  Script player(display_rate);
  player.Stand(1.7).MoveHand(kRight, kOutstretched, Seconds(0.5)).Grip(kRight, 1);
  player.Wait(Seconds(0.25)).Submit(PutItem{"ball", "", {kOutstretched}});
  return player.Submit(GiveItem{0, kRight, "ball"}).Wait(Seconds(0.25));
}

TEST(Display, AWalkIsEvenAtAnyDisplayRate) {
  for (const double rate : kDisplayRates) {
    std::optional<PlayerView> last;
    DrawFrom(1, MakeScene(Floor()), Script(rate).Stand(1.7).Stick(0, 1, Seconds(2)),
             [&](const World& world, std::int64_t time_ns, double /*seconds*/) {
               const PlayerView now = *world.PlayerAt(0, time_ns);
               if (last) {
                 EXPECT_NEAR(last->head.position.z - now.head.position.z, 2 / rate, 1e-6);
                 EXPECT_NEAR(last->feet.z - now.feet.z, 2 / rate, 1e-6);
               }
               last = now;
             });
  }
}

TEST(Display, ASmoothTurnIsEvenAndLeavesTheHeadWhereItIs) {
  Script player(120);
  player.Stand(1.7).Step({1, 0, 0}, Seconds(1)).Submit(MenuChoice{0, MenuKey::kSmoothTurn, 1});
  player.HoldStick(kRight, 1, 0).Wait(Seconds(1));
  std::vector<double> headings;
  DrawFrom(1.5, MakeScene(Floor()), player, [&](const World& world, std::int64_t time_ns, double) {
    const Transform head = world.PlayerAt(0, time_ns)->head;
    EXPECT_THAT(head.position, Near({1, 1.7, 0}, 1e-6));
    headings.push_back(Heading(ToPose(head).rotation));
  });
  const double step = WrapAngle(headings[1] - headings[0]);
  EXPECT_LT(step, -1e-3);
  for (std::size_t i = 1; i < headings.size(); ++i)
    EXPECT_NEAR(WrapAngle(headings[i] - headings[i - 1]), step, 1e-6);
}

TEST(Display, TheHeadAndHandsHaveNoDelay) {
  for (const double rate : kDisplayRates) {
    Script player(rate);
    player.Stand(1.7).MoveHand(kRight, kOutstretched, Seconds(1)).Step({1, 0, 0}, Seconds(1));
    DrawFrom(
        1.1, MakeScene(Floor()), player,
        [&](const World& world, std::int64_t time_ns, double seconds) {
          const PlayerView view = *world.PlayerAt(0, time_ns);
          EXPECT_THAT(view.head.position, Near({seconds - 1, 1.7, 0}, 1e-6));
          EXPECT_THAT(view.hands[kRight].solid.position, Near({seconds - 0.7, 1.3, -0.4}, 1e-6));
        });
  }
}

TEST(Display, ARiderAndTheirCargoDoNotJudderAgainstALift) {
  const Scene scene = MakeScene(
      kRisingLift + Thing("crate", "box: [0.2, 0.2, 0.2]", {1, 0.1, 1}) +
      "item_kinds { name: 'panel' fixed: true components { name: 'a' shapes { sphere: 0.1 } } }"
      "items { name: 'panel' kind: 'panel' actor: 'lift' position: [-1, 1.1, 0] }");
  for (const double rate : kDisplayRates) {
    // A snap turn takes nothing from the ride.
    DrawFrom(1, scene, Script(rate).Stand(1.7).Wait(Seconds(1.5)).SnapTurn(kLeft).Wait(Seconds(1)),
             [&](const World& world, std::int64_t time_ns, double seconds) {
               const double top = seconds - kTick;
               const PlayerView rider = *world.PlayerAt(0, time_ns);
               EXPECT_NEAR(world.ActorPoseAt("lift", time_ns)->position.y, top - 0.1, 1e-6);
               EXPECT_NEAR(rider.feet.y, top, 1e-5);
               EXPECT_NEAR(rider.head.position.y, top + 1.7, 1e-5);
               EXPECT_NEAR(world.ItemAt("panel", time_ns)->pose.position.y, top + 1, 1e-6);
               EXPECT_NEAR(world.ItemAt("crate", time_ns)->pose.position.y, top + 0.1, 1e-3);
             });
  }
}

TEST(Display, ASnapTurnAndATeleportAreNeverBlended) {
  Script player = HoldingABall(144);
  player.SnapTurn(kLeft).Wait(Seconds(0.2)).Submit(Teleport{0, {1, 0, 0}}).Wait(Seconds(0.2));
  std::set<long> headings;
  std::set<long> places;
  DrawFrom(1, MakeScene(Floor() + Thing("ball", "sphere: 0.04", {5, 1, 5})), player,
           [&](const World& world, std::int64_t time_ns, double /*seconds*/) {
             const PlayerView view = *world.PlayerAt(0, time_ns);
             headings.insert(std::lround(Degrees(Heading(ToPose(view.head).rotation))));
             places.insert(std::lround(view.head.position.x * 1000));
             EXPECT_THAT(world.ItemAt("ball", time_ns)->pose.position,
                         Near(view.hands[kRight].solid.position, 1e-3));
           });
  EXPECT_THAT(headings, testing::ElementsAre(0, 45));
  EXPECT_THAT(places, testing::ElementsAre(0, 1000));
}

TEST(Display, WhatIsCarriedStaysInTheHand) {
  for (const double rate : kDisplayRates) {
    DrawFrom(1.2, MakeScene(Floor() + Thing("ball", "sphere: 0.04", {5, 1, 5})),
             HoldingABall(rate).MoveHand(kRight, {0.3, 1.3, -1.4}, Seconds(1)),
             [&](const World& world, std::int64_t time_ns, double seconds) {
               EXPECT_THAT(world.ItemAt("ball", time_ns)->pose.position,
                           Near({0.3, 1.3, 0.6 - seconds}, 1e-4));
             });
  }
}

TEST(Display, AHandStaysOnAWallThatItPresses) {
  Script player(120);
  player.Stand(1.7).MoveHand(kRight, {0, 1.3, -0.6}, Seconds(1));
  DrawFrom(1.1, MakeScene(Floor() + WallAt(-0.5)),
           player.MoveHand(kRight, {0.5, 1.3, -0.6}, Seconds(1)),
           [&](const World& world, std::int64_t time_ns, double seconds) {
             EXPECT_THAT(world.PlayerAt(0, time_ns)->hands[kRight].solid.position,
                         Near({(seconds - 1) / 2, 1.3, kHandRadius - 0.5}, 1e-5));
           });
}

TEST(Display, AFlyingItemIsEvenAndOneThatIsPutDoesNotTravelThere) {
  const Scene scene = MakeScene(Thing("ball", "sphere: 0.04", {5, 1, 5}), kWeightless);
  Script player(144);
  player.Stand(1.7).Wait(Seconds(0.5)).Submit(PutItem{"ball", "", {{5, 2, 5}}, {3, 0, 0}});
  std::vector<double> xs;
  DrawFrom(0, scene, player.Wait(Seconds(0.5)),
           [&](const World& world, std::int64_t time_ns, double) {
             const Vector3 place = world.ItemAt("ball", time_ns)->pose.position;
             EXPECT_THAT(place.y, testing::AnyOf(1, 2));
             if (place.x > 5.1) xs.push_back(place.x);
           });
  ASSERT_GT(xs.size(), 50U);
  for (std::size_t i = 1; i < xs.size(); ++i) EXPECT_NEAR(xs[i] - xs[i - 1], 3.0 / 144, 1e-4);
}

TEST(Display, ASpringReturnsEvenlyWithWhatHangsOnIt) {
  const Scene scene = MakeScene(Floor() + R"(
      item_kinds { name: 'plunger' fixed: true
        components { name: 'base' shapes { sphere: 0.05 } }
        components { name: 'rod' shapes { sphere: 0.02 }
                     travel { slide: [1, 0, 0] spring_to: 0 return_time: 1 } } }
      items { name: 'plunger' kind: 'plunger' position: [3, 1, 0] })");
  Script player(120);
  player.Stand(1.7).Submit(
      PutItem{.name = "plunger", .pose = {{3, 1, 0}}, .components = {{"rod", "", {1, 0, 0}}}});
  std::optional<double> last;
  DrawFrom(0.1, scene, player.Wait(Seconds(0.8)),
           [&](const World& world, std::int64_t time_ns, double) {
             const ComponentView rod = world.ItemAt("plunger", time_ns)->components[1];
             EXPECT_NEAR(rod.pose.position.x, 3 + rod.value, 1e-9);
             if (last) {
               EXPECT_NEAR(*last - rod.value, 1.0 / 120, 1e-6);
             }
             last = rod.value;
           });
}

TEST(Display, ATrackingSpaceThatMovesBetweenTicksDoesNotMoveTheView) {
  // At 10 ticks a second, several frames come in the new space before a tick sees it.
  Script player(120);
  player.Stand(1.7).Wait(Seconds(0.52)).Edit([](Frame& frame) {
    frame.space_change = {true, 520'000'000, true, {2, 0, 0}};
    frame.head.position[0] = -2;
  });
  DrawFrom(0.2, MakeScene(Floor(), {"tick_rate=10"}), player.Wait(Seconds(0.5)),
           [&](const World& world, std::int64_t time_ns, double seconds) {
             const PlayerView view = *world.PlayerAt(0, time_ns);
             EXPECT_THAT(view.head.position, Near({0, 1.7, 0}, 1e-6));
             EXPECT_NEAR(view.rig.position.x, seconds > 0.52 ? 2 : 0, 1e-6) << seconds;
           });
}

// At a tick's own time the display is a whole tick late, and a tick later it has caught up.
TEST(Display, JoinsEachTickToTheNextInWholeCases) {
  for (const std::string name : {"climb", "lever", "pallet-crush", "planet", "platform", "rifle"}) {
    const Path folder = SourcePath("replays/" + name);
    World world(Must(Scene::Load(folder / "scene.txtpb")));
    std::map<std::string, Vector3> before;
    double worst = 0;
    const auto follow = [&](const std::string& what, const auto& place_at, const Vector3& now) {
      const std::int64_t tick_ns = Seconds(world.time()).ns;
      worst = std::max(worst, Distance(place_at(tick_ns + Seconds(kTick).ns), now));
      const bool settled = world.events().empty() && before.contains(what);
      if (settled) worst = std::max(worst, Distance(place_at(tick_ns), before[what]));
      before[what] = now;
    };
    ASSERT_TRUE(Replay(InputsOf(folder / "input.psrec"), world, [&] {
      follow(
          "rig", [&](std::int64_t ns) { return world.PlayerAt(0, ns)->rig.position; },
          world.Player(0)->rig.position);
      for (const std::string& item : world.Items()) {
        // What a hand carries is not late.
        ItemView root = *world.Item(item);
        while (!root.parent.empty()) root = *world.Item(root.parent);
        if (root.components[0].player >= 0) before.erase(item);
        follow(
            item, [&](std::int64_t ns) { return world.ItemAt(item, ns)->pose.position; },
            world.Item(item)->pose.position);
      }
    }));
    EXPECT_LT(worst, 1e-3) << name;
  }
}

TEST(Display, ChangesNothingAndTakesAnyTime) {
  const Scene scene = MakeScene(kRisingLift + Thing("ball", "sphere: 0.04", {1, 1, 1}));
  const Script player = HoldingABall(120).Stick(1, 0, Seconds(0.5));
  std::vector<std::uint64_t> hashes;
  World world(scene);
  ASSERT_TRUE(Replay(player.inputs(), world, [&] {
    for (const std::int64_t time_ns : {INT64_MIN, kSecondNs, INT64_MAX}) {
      EXPECT_LT(Distance(world.PlayerAt(0, time_ns)->feet, world.Player(0)->feet), 0.1);
      EXPECT_TRUE(std::isfinite(world.ItemAt("ball", time_ns)->pose.position.x));
    }
    hashes.push_back(world.Hash());
  }));
  EXPECT_EQ(hashes, Play(scene, player.inputs()).hashes);
  EXPECT_FALSE(world.PlayerAt(1, 0) || world.ItemAt("bell", 0) || world.ActorPoseAt("left", 0));

  World restored(scene);
  ASSERT_TRUE(restored.Restore(world.TakeSnapshot()));
  EXPECT_EQ(restored.ActorPoseAt("lift", 0)->position.y, world.ActorPose("lift")->position.y);
}

}  // namespace
}  // namespace playspace::test
