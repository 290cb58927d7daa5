// One world of the showcase, played at random for as long as $PLAYSPACE_SOAK_HOURS says.
#include <fmt/format.h>
#include <malloc.h>

#include <cstdlib>
#include <iostream>
#include <set>

#include "support/files.h"
#include "support/play.h"
#include "support/random_play.h"

namespace playspace::test {
namespace {

constexpr double kUsualHours = 0.1;
constexpr int kTicksAnHour = 90 * 3600;
// Scratch lists keep the size of the busiest tick so far. A byte a tick is 7 MiB a day.
constexpr std::size_t kHeapSlack = 128U << 10U;

std::size_t HeapBytes() {
  const struct mallinfo2 heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
}

// Puts the player down anywhere along the showcase's story. From there they do what the story did
// with slips of the thumbs, or just flail, while a host meddles.
class Visitor {
 public:
  explicit Visitor(const Scene& scene)
      : inputs_(InputsOf(SourcePath("replays/showcase/input.psrec"))),
        story_(Play(scene, inputs_).ticks) {
    std::erase_if(inputs_,
                  [](const Input& input) { return std::holds_alternative<Command>(input); });
  }

  std::vector<Input> NextVisit() {
    const int tick = random_.Chance(0.1) ? 0 : random_.Below(static_cast<int>(story_.size()));
    std::vector<Input> visit = {Command(Teleport{0, story_[tick].feet, HeadingAt(tick)})};
    if (tick == 0) Tidy(visit);
    const std::int64_t start_ns = clock_ns_ + Seconds(random_.Between(0.01, 0.5)).ns;
    std::optional<std::int64_t> shift_ns;
    for (const Input& input : Motion(tick)) {
      if (!std::holds_alternative<Frame>(input)) continue;
      Frame frame = std::get<Frame>(input);
      shift_ns = shift_ns.value_or(start_ns - frame.time_ns);
      clock_ns_ = frame.time_ns += *shift_ns;
      if (random_.Chance(0.002)) visit.emplace_back(Meddling());
      visit.insert(visit.end(), {frame, Advance{clock_ns_}});
    }
    return visit;
  }

 private:
  double HeadingAt(int tick) const {
    const Vector3 forward = Forward(story_[tick].rig);
    return Atan2(-forward.x, -forward.z) * 180 / kPi;
  }

  std::vector<Input> Motion(int tick) {
    if (random_.Chance(0.4)) return RandomPlayer(random_, 10);
    // The story has a frame and an advance for each tick.
    const auto rest = std::span(inputs_).subspan(2 * static_cast<std::size_t>(tick));
    const auto stretch = rest.first(std::min<std::size_t>(rest.size(), 2000));
    std::vector<Input> motion(stretch.begin(), stretch.end());
    if (random_.Chance(0.4)) AddRandomControls(random_, motion);
    return motion;
  }

  static void Tidy(std::vector<Input>& visit) {
    visit.emplace_back(PutItem{"pallet", "pallet", {{0, 0.45, -0.8}}});
    visit.emplace_back(PutItem{"heavy", "tools", {{-0.6, 0.75, -0.1}}});
    visit.emplace_back(PutItem{"light", "crisps", {{-0.6, 0.75, 0.3}}});
  }

  Command Meddling() {
    const Vector3 push{random_.Between(-4, 4), random_.Between(0, 4), random_.Between(-4, 4)};
    const Vector3 place = story_[random_.Below(static_cast<int>(story_.size()))].head.position;
    const std::string name = fmt::format("spare{}", random_.Below(3));
    const auto choices = std::to_array<Command>(
        {Impulse{0, push}, Hurt{0, 40}, PutItem{name, "crisps", {place}, push}, RemoveItem{name},
         GiveItem{0, kLeft, name}, AddActor{name, {}, {place}}, RemoveActor{name},
         RemoveActor{name}, StartSequence{0, "summit"}, SetStatus{"gate", "open", Wish::kFlip},
         SetStatus{"cart", "go", Wish::kOff}, RequestAction{0, "drink"}, MoveDrone{"bee", place}});
    return choices.at(random_.Below(choices.size()));
  }

  std::vector<Input> inputs_;
  std::vector<PlayerView> story_;
  Random random_{1};
  std::int64_t clock_ns_ = 0;
};

TEST(LongSoak, TheShowcaseAtRandomBreaksNoInvariantAndItsMemoryStaysFlat) {
  const char* given = std::getenv("PLAYSPACE_SOAK_HOURS");
  const double ticks = (given != nullptr ? std::stod(given) : kUsualHours) * kTicksAnHour;
  const Scene scene = Must(Scene::Load(SourcePath("replays/showcase/scene.txtpb")));
  Visitor visitor(scene);
  World world(scene);
  ASSERT_TRUE(world.Submit(Join{0, Profile{.eye_height = 1.7}}));
  std::set<EventType> seen;
  std::int64_t broken_ticks = 0;
  const auto check = [&] {
    for (const Event& event : world.events()) seen.insert(event.type);
    const std::vector<std::string> broken = world.CheckInvariants();
    if (!broken.empty() && ++broken_ticks <= 20)
      ADD_FAILURE() << "tick " << world.tick() << ": " << broken[0];
  };
  // The most that the heap holds between visits, in each quarter of the run.
  std::array<std::size_t, 4> heap{};
  for (std::size_t quarter = 0; quarter < heap.size(); ++quarter) {
    while (static_cast<double>(world.tick()) < ticks * static_cast<double>(quarter + 1) / 4) {
      ASSERT_EQ(ErrorOf(Replay(visitor.NextVisit(), world, check)), "no error");
      heap[quarter] = std::max(heap[quarter], HeapBytes());
    }
    std::cout << world.time() / 3600 << " hours, " << seen.size() << " kinds of event, "
              << heap[quarter] << " bytes of heap\n"
              << std::flush;
  }
  EXPECT_EQ(broken_ticks, 0);
  EXPECT_LT(heap.back(), heap.front() + kHeapSlack);
  EXPECT_GT(seen.size(), 30U) << "the play is too tame to prove much";
}

}  // namespace
}  // namespace playspace::test
