// Frames and commands into the showcase, from one of the moments of its own story.
#include <map>

#include "dice.h"
#include "playspace/recording.h"
#include "simulation/input/input_fields.h"
#include "simulation/world/internals.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

constexpr int kTicksBetweenMoments = 150;
constexpr int kMostSteps = 24;

// What a field of that name has to say to get past the checks of a command.
std::vector<std::string> WordsFor(std::string_view field, const Config& config) {
  const std::map<std::string_view, std::vector<std::string>> words = {
      {"kind", {"", "pallet", "tools", "crisps"}},
      {"item", {"light", "heavy", "pallet", "new"}},
      {"component", {"", "box", "deck"}},
      {"target", {"gate", "cart", "new"}},
      {"function", {"open", "go", "new"}},
      {"pawn", {"player0", "player1"}},
      {"seat", {"cart"}},
      {"drone", {"bee"}},
      {"rope", {"rope"}},
      {"sequence", {"camp", "gate", "summit"}},
      {"name", {"light", "heavy", "pallet", "gate", "cart", "bee", "watcher", "tower", "new", ""}}};
  if (words.contains(field)) return words.at(field);
  std::vector<std::string> names;
  const auto add = [&](const auto& list) {
    for (const auto& one : list) names.push_back(one.name);
  };
  if (field == "action") add(std::get<StoryConfig>(config.systems).actions.actions);
  if (field == "state") add(std::get<StoryConfig>(config.systems).actions.states);
  if (field == "stat") add(std::get<StoryConfig>(config.systems).actions.stats);
  if (field == "path") {
    for (const SettingRange& range : config.ranges) names.push_back(range.path);
  }
  return names.empty() ? std::vector<std::string>{"", "", "", "gate", "pallet", "new"} : names;
}

// Changes about one field in `odds`, at any depth.
struct Scrambler {
  Dice& dice;
  const Config& config;
  int odds;

  template <class T>
  void operator()(std::string_view name, T& value) {
    if constexpr (std::same_as<T, std::string>) {
      value = dice.Pick(WordsFor(name, config));
    } else if constexpr (Scalar<T>) {
      if (dice.Below(odds) == odds - 1) value = Any<T>();
    } else if constexpr (kIsA<T, std::optional>) {
      if (dice.Below(2) == 1) (*this)(name, value.emplace());
    } else if constexpr (kIsA<T, std::vector> || kIsArray<T>) {
      if constexpr (!kIsArray<T>) value.resize(dice.Pick(std::array{0, 0, 1, 3}));
      for (auto& element : value) (*this)(name, element);
    } else {
      Fields(value, *this);
    }
  }

  template <class T>
  T Any() {
    if constexpr (std::floating_point<T>) return static_cast<T>(dice.Number());
    if constexpr (std::same_as<T, bool>) return dice.Below(2) == 1;
    return static_cast<T>(dice.Integer());
  }
};

class Showcase {
 public:
  Showcase() : scene_(Must(Scene::Load(SourcePath("replays/showcase/scene.txtpb")))) {
    const auto reader = Must(RecordingReader::Open(SourcePath("replays/showcase/input.psrec")));
    World world(scene_);
    while (const Input* input = Must(reader->Next())) {
      const auto* frame = std::get_if<Frame>(input);
      if (frame != nullptr && frames_.size() % kTicksBetweenMoments == 0)
        moments_.push_back(world.TakeSnapshot());
      if (frame != nullptr) frames_.push_back(*frame);
      if (!Replay({input, 1}, world)) Fail("the showcase does not play");
    }
  }

  void operator()(std::string_view bytes) const {
    Dice dice(bytes);
    const std::size_t moment = dice.Below(moments_.size());
    World world(scene_);
    if (!world.Restore(moments_[moment])) Fail("cannot restore the showcase");
    std::size_t next = moment * kTicksBetweenMoments;
    for (int step = 0; step < kMostSteps && !dice.empty() && next < frames_.size(); ++step) {
      Frame frame = frames_[next++];
      std::int64_t now = frame.time_ns;
      Disturb(world, frame, now, dice);
      world.Push(frame);
      while (world.Tick(now)) CheckNumbers(world);
    }
    World restored(scene_);
    if (!restored.Restore(world.TakeSnapshot()) || restored.Hash() != world.Hash())
      Fail("a snapshot does not restore");
    static_cast<void>(world.DebugShapes(Drawn::kMoving));
    static_cast<void>(world.PlayerAt(0, dice.Integer()));
  }

 private:
  void Disturb(World& world, Frame& frame, std::int64_t& now, Dice& dice) const {
    const Config& config = *Internals::Of(scene_);
    const int choice = dice.Below(16);
    Scrambler lightly{dice, config, 8};
    Scrambler heavily{dice, config, 2};
    if (choice == 1) now = dice.Integer();
    if (choice == 2) Fields(frame, lightly);
    if (choice == 3) Fields(frame.head, heavily);
    if (choice == 4) Fields(frame.hands[dice.Below(2)], heavily);
    if (choice == 5) Fields(frame.space_change, heavily);
    if (choice < 8) return;
    Command command;
    Emplace(command, dice.Below(std::variant_size_v<Command>));
    std::visit([&](auto& held) { Fields(held, heavily); }, command);
    static_cast<void>(world.Submit(command));
  }

  Scene scene_;
  std::vector<Frame> frames_;
  std::vector<Snapshot> moments_;
};

}  // namespace

Target WorldTarget() { return {{Showcase(), Throws(40, 300)}}; }

}  // namespace playspace::fuzz
