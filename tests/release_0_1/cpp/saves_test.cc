// Games that 0.1 saved: tests/frozen/v1/saves/README.md tells each one's story. The figures come
// from the scene's measures and from physics, so they hold for any solver.
#include "support.h"

namespace playspace::release_0_1 {
namespace {

constexpr double kGravity = 9.81;
constexpr double kTableTop = 0.9;

Host Loaded(const char* save) {
  Host host(Must(Scene::Load(Frozen("saves/scene.txtpb"))));
  Must(host.world.Load(Frozen("saves") / save));
  return host;
}

void ExpectHeld(const ItemView& item, Side hand) {
  SCOPED_TRACE(item.name);
  EXPECT_EQ(item.components.at(0).state, ComponentState::kHeld);
  EXPECT_EQ(item.components.at(0).player, 0);
  EXPECT_EQ(item.components.at(0).hand, hand);
}

TEST(Release01Saves, HeldItemsAreInTheirHandsAndFollowThem) {
  Host host = Loaded("held.pssave");
  ExpectHeld(host.Item("rifle"), kRight);
  ExpectHeld(host.Item("magazine"), kLeft);
  // The rifle's grip is its origin. The magazine was taken from 11 cm above its centre.
  EXPECT_TRUE(Near(host.Item("rifle").pose.position, {0.2, 1.3, -0.3}));
  EXPECT_TRUE(Near(host.Item("magazine").pose.position, {-0.3, 1.19, -0.3}));

  host.frame.hands[kLeft].grip = host.frame.hands[kRight].grip = 1;
  host.Run(0.2);
  host.Run(0.5, {0.2, 0.2, 0});
  host.Run(1);
  ExpectHeld(host.Item("rifle"), kRight);
  ExpectHeld(host.Item("magazine"), kLeft);
  EXPECT_TRUE(Near(host.Item("rifle").pose.position, {0.4, 1.5, -0.3}, 0.02));
  EXPECT_TRUE(Near(host.Item("magazine").pose.position, {-0.3, 1.19, -0.3}, 0.02));

  host.frame.hands[kLeft].grip = 0;
  host.Run(0.1);
  EXPECT_EQ(host.Raised(EventType::kItemDropped).actor, "magazine");
}

// The well is 15 cm ahead of the grip, and the magazine's lips are 6 cm above its centre.
void ExpectMagazineInRifleAt(const Host& host, const Vector3& grip) {
  const ItemView magazine = host.Item("magazine");
  EXPECT_EQ(magazine.parent, "rifle");
  EXPECT_EQ(magazine.components.at(0).state, ComponentState::kAttached);
  EXPECT_TRUE(Near(magazine.pose.position, {grip.x, grip.y - 0.06, grip.z - 0.15}, 0.02));
}

TEST(Release01Saves, AnAttachedMagazineGoesWithItsRifleUntilItIsEjected) {
  Host host = Loaded("attached.pssave");
  ExpectHeld(host.Item("rifle"), kRight);
  ExpectMagazineInRifleAt(host, {0.2, 1.3, -0.3});

  host.frame.hands[kRight].grip = 1;
  host.Run(0.2);
  host.Run(0.5, {0.2, 0, -0.2});
  host.Run(1);
  ExpectMagazineInRifleAt(host, {0.4, 1.3, -0.5});

  host.frame.hands[kRight].buttons = kSecondary;
  host.Run(2);
  EXPECT_EQ(host.Item("magazine").parent, "");
  // On its end or on its side, its centre is 2 to 6 cm above the table.
  EXPECT_NEAR(host.Item("magazine").pose.position.y, kTableTop + 0.04, 0.03);
}

void ExpectRestsOn(const Host& host, const char* item, const char* below, double load) {
  SCOPED_TRACE(item);
  const BoxView box = host.world.Box(item).value();
  EXPECT_EQ(host.Item(item).parent, below);
  ASSERT_EQ(box.rests_on.size(), 1U);
  EXPECT_EQ(box.rests_on[0].item, below);
  EXPECT_NEAR(box.rests_on[0].share, 1, 0.01);
  EXPECT_NEAR(box.load, load, 0.25);
}

// The deck is 10 cm high and a box 30 cm. Fully crushed, the light one is 40% shorter.
void ExpectTheStackAsItWasBuilt(const Host& host) {
  ExpectRestsOn(host, "heavy", "light", 0);
  ExpectRestsOn(host, "light", "pallet", 25);
  ExpectRestsOn(host, "spare", "pallet", 0);
  EXPECT_NEAR(host.world.Box("pallet").value().load, 25 + 2 + 2, 0.25);
  EXPECT_TRUE(Near(host.world.Box("light").value().crush, {0, 1, 0}));
  EXPECT_TRUE(Near(host.world.Box("spare").value().crush, {0, 0, 0}));
  EXPECT_TRUE(Near(host.Item("heavy").pose.position, {3.2, 0.1 + 0.18 + 0.15, 0.2}));
  EXPECT_TRUE(Near(host.Item("spare").pose.position, {2.8, 0.1 + 0.15, 0.2}));
  const StackSummary stack = host.world.Stack("pallet").value();
  EXPECT_EQ(stack.boxes, 3);
  EXPECT_NEAR(stack.height, 0.18 + 0.3, 0.01);
  EXPECT_EQ(stack.crushed, std::vector<std::string>{"light"});
}

TEST(Release01Saves, AStackStandsAndItsCrushedBoxKeepsItsDent) {
  Host host = Loaded("stacked.pssave");
  ExpectTheStackAsItWasBuilt(host);
  host.Run(3);
  ExpectTheStackAsItWasBuilt(host);

  host.Do(RemoveItem{"heavy"}, 3);
  ExpectRestsOn(host, "light", "pallet", 0);
  EXPECT_TRUE(host.world.Box("light").value().crushed);
  EXPECT_NEAR(host.world.Box("light").value().crush.y, 1 - 0.25, 0.01);  // It springs back by 25%.
}

// To within the 0.11 m/s that one tick adds, and the way that it goes in one.
void ExpectTheBallHasFlownFor(const Host& host, double seconds) {
  const ItemView ball = host.Item("ball");
  EXPECT_TRUE(Near(ball.velocity.linear, {1, -kGravity * seconds, 0}, 0.15));
  EXPECT_TRUE(
      Near(ball.pose.position, {3 + seconds, 5 - kGravity * seconds * seconds / 2, 0}, 0.1));
}

TEST(Release01Saves, FallingItemsKeepTheirSpeedAndLand) {
  Host host = Loaded("falling.pssave");
  ExpectTheBallHasFlownFor(host, 0.5);
  EXPECT_TRUE(Near(host.Item("box").velocity.linear, {0, -kGravity * 0.5, 0}, 0.15));
  EXPECT_TRUE(Near(host.Item("box").velocity.angular, {0, 1, 0}, 0.1));
  EXPECT_FALSE(host.Item("box").asleep);

  const double saved_at = host.world.time();
  host.Run(0.3);
  EXPECT_NEAR(host.world.time() - saved_at, 0.3, 0.02);
  ExpectTheBallHasFlownFor(host, 0.5 + host.world.time() - saved_at);

  host.Run(3);
  EXPECT_NEAR(host.Item("ball").pose.position.y, 0.05, 0.01);
  EXPECT_NEAR(host.Item("box").pose.position.y, kTableTop + 0.15, 0.01);
  EXPECT_TRUE(Near(host.Item("box").velocity.linear, {0, 0, 0}));
}

}  // namespace
}  // namespace playspace::release_0_1
