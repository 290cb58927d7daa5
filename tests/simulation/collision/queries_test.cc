#include "simulation/collision/nearby.h"
#include "simulation/collision/planes.h"
#include "simulation/collision/triangle.h"
#include "simulation/math/random.h"
#include "support/play.h"

namespace playspace::test {
namespace {

Vec3 RandomPoint(Random& random, double half) {
  Vec3 point;
  for (int axis = 0; axis < 3; ++axis) point[axis] = random.Between(-half, half);
  return point;
}

// Slow and plain: the least distance from many points of the axis.
double SampledGap(const Capsule& capsule, const Triangle& triangle) {
  double least = 1e9;
  for (int i = 0; i <= 400; ++i) {
    const Vec3 point = capsule.low + (capsule.high - capsule.low) * (i / 400.0);
    least = std::min(least, (triangle.Nearest(point) - point).norm());
  }
  return least - capsule.radius;
}

const Triangle kFloor({Vec3(0, 0, 0), Vec3(4, 0, 0), Vec3(0, 0, 4)});

TEST(Triangle, ASphereTouchesAFaceAnEdgeAndACorner) {
  const auto drop = [](double x, double z) {
    return Sweep(Capsule::Sphere({x, 2, z}, 0.5), {0, -4, 0}, kFloor, 1);
  };
  EXPECT_NEAR(drop(1, 1)->fraction, 1.5 / 4, 1e-7);
  EXPECT_NEAR(drop(-0.3, 1)->fraction, 1.6 / 4, 1e-7);
  EXPECT_THAT(ToPublic(drop(-0.3, 1)->normal), Near({-0.6, 0.8, 0}));
  EXPECT_NEAR(drop(-0.24, -0.32)->fraction, 1.7 / 4, 1e-7);
  EXPECT_FALSE(drop(-0.5, 1)) << "it only grazes";
}

TEST(Triangle, HasTwoSidesAndLetsAnOverlapLeave) {
  EXPECT_THAT(ToPublic(Sweep(Capsule::Sphere({1, -2, 1}, 0.5), {0, 4, 0}, kFloor, 1)->normal),
              Near({0, -1, 0}));
  EXPECT_FALSE(Sweep(Capsule::Sphere({1, 0.2, 1}, 0.5), {1, 0.1, 0}, kFloor, 1));
  EXPECT_EQ(Sweep(Capsule::Sphere({1, 0.2, 1}, 0.5), {0, -0.1, 0}, kFloor, 1)->fraction, 0);
}

TEST(Triangle, DistancesAndSweepsAgreeWithSampling) {
  Random random(3);
  int hits = 0;
  for (int i = 0; i < 600; ++i) {
    const Triangle triangle(
        {RandomPoint(random, 1), RandomPoint(random, 1), RandomPoint(random, 1)});
    const Vec3 low = RandomPoint(random, 1.5);
    const Capsule capsule{low, low + RandomPoint(random, 0.7), 0.2};
    const double gap = SampledGap(capsule, triangle);
    if (gap < 0) continue;
    ASSERT_NEAR(Separation(capsule, triangle).gap, gap, 1e-4);

    const Vec3 move = RandomPoint(random, 1) - 2 * low;
    const std::optional<Hit> hit = Sweep(capsule, move, triangle, 1);
    const double free = hit ? hit->fraction : 1;
    for (int step = 0; step <= 10; ++step)
      ASSERT_GT(SampledGap(capsule.Moved(move * (free * step / 10)), triangle), -1e-5);
    if (!hit) continue;
    ++hits;
    ASSERT_NEAR(SampledGap(capsule.Moved(move * free), triangle), 0, 1e-4);
  }
  EXPECT_GT(hits, 100);
}

TEST(Triangle, TheQuickTestKeepsWhatIsWithinTheMarginAndDismissesMostElse) {
  Random random(4);
  int clear = 0;
  int dismissed = 0;
  for (int i = 0; i < 5000; ++i) {
    const Triangle triangle(
        {RandomPoint(random, 1), RandomPoint(random, 1), RandomPoint(random, 1)});
    const Vec3 low = RandomPoint(random, 1);
    const Capsule capsule{low, low + RandomPoint(random, i % 2 * 0.5), 0.2};
    const double gap = Separation(capsule, triangle).gap;
    ASSERT_TRUE(MayTouch(capsule, triangle, gap + 1e-12)) << i;
    clear += gap > 0 ? 1 : 0;
    dismissed += MayTouch(capsule, triangle, 0) ? 0 : 1;
  }
  EXPECT_GT(dismissed, clear / 2);
}

Shape TriangleSoup(Random& random, std::uint32_t count) {
  Shape soup{.kind = Shape::Kind::kMesh};
  for (std::uint32_t corner = 0; corner < 3 * count; ++corner) {
    const Vec3 from = corner % 3 == 0 ? RandomPoint(random, 2) : ToVec3(soup.vertices.back());
    soup.vertices.push_back(ToPublic(from + RandomPoint(random, 0.5)));
    soup.indices.push_back(corner);
  }
  return soup;
}

TEST(Nearby, ASweepFromContactIsThePlainSweep) {
  Random random(6);
  Scenery scenery;
  scenery.Put({0, 0}, {.mesh = std::make_shared<Mesh>(TriangleSoup(random, 300))});
  Nearby nearby(scenery);
  nearby.BeginTick({}, 1);
  int at_once = 0;
  for (int i = 0; i < 1000; ++i) {
    const Vec3 move = RandomPoint(random, 1);
    Capsule ball = Capsule::Sphere(RandomPoint(random, 2), 0.1);
    if (const auto ahead = nearby.Sweep(ball, move))
      ball = ball.Moved(move * (ahead->fraction - random.Between(0, 0.02)));
    const std::optional<Hit> plain = nearby.Sweep(ball, move);
    const std::optional<Hit> quick = nearby.SweepFromContact(ball, move);
    ASSERT_EQ(quick.has_value(), plain.has_value()) << i;
    if (!plain) continue;
    ASSERT_TRUE(quick->fraction == plain->fraction && quick->point == plain->point) << i;
    at_once += plain->fraction < 0.009 ? 1 : 0;
  }
  EXPECT_GT(at_once, 100);
}

// One actor of 3,000 triangles is searched by its tree. As ten actors they are all in the cache.
TEST(Nearby, ADenseMeshGivesTheSameAnswersAsItsPieces) {
  Random random(7);
  const Shape soup = TriangleSoup(random, 3000);
  const Pose pose = PoseFrom({5000, -3, 2}, {20, 50, 70});
  Scenery whole;
  Scenery pieces;
  whole.Put({0, 0}, {.mesh = std::make_shared<Mesh>(soup), .pose = pose});
  for (int i = 0; i < 10; ++i) {
    Shape piece = soup;
    piece.indices.assign(soup.indices.begin() + 900L * i, soup.indices.begin() + 900L * (i + 1));
    pieces.Put({i, 0}, {.mesh = std::make_shared<Mesh>(piece), .pose = pose});
  }
  Nearby by_tree(whole);
  Nearby by_cache(pieces);
  for (Nearby* nearby : {&by_tree, &by_cache})
    nearby->BeginTick(Bounds{pose.position, pose.position}.Grown(4), 1);
  const auto same = [](const std::optional<Hit>& a, const std::optional<Hit>& b) {
    return a ? b && a->fraction == b->fraction && a->point == b->point : !b;
  };
  int hits = 0;
  for (int i = 0; i < 1000; ++i) {
    const Vec3 low = pose.position + RandomPoint(random, 3);
    const Capsule capsule{low, low + RandomPoint(random, i % 2 == 0 ? 0.5 : 0),
                          random.Between(0.01, 0.2)};
    const Vec3 move =
        RandomPoint(random, i % 3 == 0 ? 0.02 : 2).cwiseProduct(Vec3(i % 5, 1, i % 7)) / 4;
    const std::optional<Hit> hit = by_tree.Sweep(capsule, move);
    ASSERT_TRUE(same(hit, by_cache.Sweep(capsule, move))) << i;
    ASSERT_TRUE(same(by_tree.Ray(low, move), by_cache.Ray(low, move))) << i;
    ASSERT_TRUE(
        std::ranges::equal(by_tree.Touching(capsule, 0.05), by_cache.Touching(capsule, 0.05),
                           [](const Touch& a, const Touch& b) { return a.point == b.point; }))
        << i;
    hits += hit ? 1 : 0;
  }
  EXPECT_GT(hits, 200);
  EXPECT_LT(hits, 900);
}

TEST(TriangleCache, FindsWhatAPlainSearchFindsInTheSameOrder) {
  Random random(5);
  for (const std::uint32_t count : {3, 64, 65, 500}) {
    const Shape soup = TriangleSoup(random, count);
    Scenery scenery;
    scenery.Put({0, 0}, {.mesh = std::make_shared<Mesh>(soup)});
    TriangleCache cache;
    cache.Gather(scenery, Bounds{Vec3::Zero(), Vec3::Zero()}.Grown(2), 1);
    std::size_t total = 0;
    for (std::uint32_t i = 0; i < 300; ++i) {
      // With a corner on a vertex where it can, so that some bounds only just meet.
      Bounds box;
      box.Add(cache.box().Nearest(ToVec3(soup.vertices[i % soup.vertices.size()])));
      box.Add(RandomPoint(random, 2));
      std::vector<Vec3> expected;
      for (std::uint32_t face = 0; face < count; ++face) {
        const Triangle triangle(scenery.Find({0, 0})->mesh->corners(face));
        if (triangle.bounds.Overlaps(box)) expected.push_back(triangle.corners[0]);
      }
      std::vector<Vec3> found;
      cache.ForEachIn(box, [&](const Triangle& triangle) { found.push_back(triangle.corners[0]); });
      ASSERT_TRUE(found == expected) << count << " triangles, box " << i;
      total += found.size();
    }
    EXPECT_GT(total, count);
  }
}

TEST(Planes, GiveTheNearestFreePoint) {
  Planes planes;
  planes.Add(Vec3::UnitX(), 0);
  EXPECT_THAT(ToPublic(*planes.Nearest({-1, -2, -3})), Near({0, -2, -3}));
  planes.Add(Vec3(-0.6, 0.8, 0), 0);
  EXPECT_THAT(ToPublic(*planes.Nearest({-1, -2, -3})), Near({0, 0, -3}));
  planes.Add(Vec3::UnitZ(), 1);
  EXPECT_THAT(ToPublic(*planes.Nearest({-1, -2, -3})), Near({0, 0, 1}));
  planes.Add(-Vec3::UnitZ(), 0);
  EXPECT_FALSE(planes.Nearest({}));
}

}  // namespace
}  // namespace playspace::test
