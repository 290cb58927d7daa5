#include "support/train.h"

#include <fmt/format.h>

#include "io/scene/scene_source.h"
#include "simulation/world/internals.h"
#include "support/files.h"
#include "support/play.h"

namespace playspace::test {
namespace {

constexpr double kSamePlace = 0.01;

// The train is a speck that nothing collides with, and everything stands on it.
SceneDescription PutOnTrain(SceneDescription scene, const Vector3& velocity) {
  constexpr double kJourney = 1000;
  LevelSpec& level = scene.level;
  // A spawn, or a loose item at rest, is left to find the train by the floor beneath it.
  World land(Internals::MakeScene(BuildConfig(scene)));
  const auto finds_train = [&](const Vector3& place) {
    return Internals::Of(land).level().ActorAround(ToVec3(place)) != ActorId{};
  };
  // A joint to the world becomes one to a fixed item, far overhead.
  auto& items = std::get<ItemsSpec>(scene.systems);
  if (!items.joints.empty()) {
    const auto hook = std::get<ItemsSpec>(
        Described("item_kinds { name: 'hook' fixed: true components { name: 'hook' shapes { "
                  "sphere: 0.01 } } } items { name: 'hook' kind: 'hook' position: [0, 500, 0] }")
            .systems);
    items.item_kinds.push_back(hook.item_kinds[0]);
    items.items.push_back(hook.items[0]);
  }
  for (JointSpec& joint : items.joints) {
    if (joint.to.empty()) joint.to = "hook";
  }
  const auto board = [](auto& list) {
    for (auto& thing : list) {
      if (thing.actor.empty()) thing.actor = "the train";
    }
  };
  board(level.actors);
  for (SpawnDescription& spawn : level.spawns) {
    if (spawn.actor.empty() && !finds_train(spawn.position)) spawn.actor = "the train";
  }
  board(level.pawns);
  board(level.gravity_zones);
  board(level.seats);
  board(level.volumes);
  for (ItemSpec& item : items.items) {
    const bool fixed = items.item_kinds[IndexNamed(items.item_kinds, item.kind)].fixed;
    if (item.actor.empty() &&
        (fixed || !IsZero(ToVec3(item.velocity)) || !finds_train(item.position)))
      item.actor = "the train";
  }
  board(items.snap_zones);
  board(std::get<PanelsSpec>(scene.systems).panels);
  board(std::get<RouterSpec>(scene.systems).buttons);
  board(std::get<AgentsSpec>(scene.systems).sentries);
  board(std::get<StorySpec>(scene.systems).ropes);
  board(std::get<StorySpec>(scene.systems).actions.interactables);
  level.actors.push_back({.name = "the train",
                          .shape = {.size = {0.01, 0.01, 0.01}},
                          .layers = 0,
                          .path = {{{}, {kJourney, ToPublic(ToVec3(velocity) * kJourney)}},
                                   MoverPath::Repeat::kOnce}});
  return scene;
}

class Twins {
 public:
  Twins(const SceneDescription& scene, const Vector3& velocity)
      : scene_(scene),
        velocity_(ToVec3(velocity)),
        land_(Internals::MakeScene(BuildConfig(scene))),
        train_(Internals::MakeScene(BuildConfig(PutOnTrain(scene, velocity)))) {}

  std::string Play(std::span<const Input> inputs) {
    for (const Input& input : inputs) {
      if (const auto* frame = std::get_if<Frame>(&input)) {
        land_.Push(*frame);
        train_.Push(*frame);
      } else if (const auto* command = std::get_if<Command>(&input)) {
        Submit(*command);
      } else {
        while (difference_.empty() && Tick(std::get<Advance>(input).time_ns)) Compare();
      }
      if (!difference_.empty()) return fmt::format("on tick {}, {}", land_.tick(), difference_);
    }
    return land_.tick() > 0 ? "" : "nothing was played";
  }

 private:
  Vec3 Travelled(std::int64_t tick) const {
    return velocity_ * (static_cast<double>(tick) / scene_.globals.tick_rate);
  }

  // A host gives places in the world, and moves the actors that it has added.
  void Submit(Command command) {
    static_cast<void>(land_.Submit(command));
    const auto board = [&](Vector3& place) {
      place = ToPublic(ToVec3(place) + Travelled(land_.tick() + 1));
    };
    if (auto* teleport = std::get_if<Teleport>(&command)) board(teleport->feet);
    if (auto* add = std::get_if<AddActor>(&command)) {
      added_[add->name] = add->pose;
      board(add->pose.position);
    }
    if (const auto* remove = std::get_if<RemoveActor>(&command)) {
      MoveAddedActors(land_.tick() + 1);
      added_.erase(remove->name);
    }
    static_cast<void>(train_.Submit(command));
  }

  void MoveAddedActors(std::int64_t tick) {
    for (auto [name, pose] : added_) {
      pose.position = ToPublic(ToVec3(pose.position) + Travelled(tick));
      static_cast<void>(train_.Submit(MoveActor{name, pose}));
    }
  }

  bool Tick(std::int64_t until_ns) {
    if (!land_.Tick(until_ns)) return false;
    MoveAddedActors(land_.tick());
    return train_.Tick(until_ns);
  }

  void Expect(bool same, const std::string& what) {
    if (!same && difference_.empty()) difference_ = what;
  }

  void ExpectSamePlace(const Vector3& on_land, const Vector3& on_train, const std::string& what) {
    const double apart = (ToVec3(on_train) - Travelled(land_.tick()) - ToVec3(on_land)).norm();
    if (apart > kSamePlace) Expect(false, fmt::format("{} is {:.4f} m off", what, apart));
  }

  void ComparePlayer(const PlayerView& land, const PlayerView& train) {
    ExpectSamePlace(land.feet, train.feet, "the feet");
    ExpectSamePlace(land.head.position, train.head.position, "the head");
    for (const Side side : {kLeft, kRight})
      ExpectSamePlace(land.hands[side].solid.position, train.hands[side].solid.position, "a hand");
    Expect(land.mode == train.mode && land.health == train.health,
           "the mode or the health differs");
  }

  void CompareEvents() {
    const auto text = [](std::span<const Event> events) {
      std::string all;
      for (const Event& e : events)
        all += fmt::format("[{} {} {} {} {} {} {}]", Name(e.type), e.player, e.hand, e.actor, e.tag,
                           e.detail, e.other);
      return all;
    };
    const std::span<const Event> land = land_.events();
    const std::span<const Event> train = train_.events();
    if (text(land) != text(train))
      return Expect(false, "the events are " + text(train) + ", and on land " + text(land));
    for (std::size_t i = 0; i < land.size(); ++i) {
      const std::string name(Name(land[i].type));
      // An event that happens nowhere is at the origin in both.
      if (!IsZero(ToVec3(train[i].position)))
        ExpectSamePlace(land[i].position, train[i].position, name);
      Expect(
          std::fabs(land[i].value - train[i].value) <=
              0.01 * std::max(1.0, std::fabs(land[i].value)),
          fmt::format("{} has the value {}, and on land {}", name, train[i].value, land[i].value));
    }
  }

  void Compare() {
    for (const std::string& broken : train_.CheckInvariants()) Expect(false, broken);
    for (int id = 0; id < 2; ++id) {
      if (const auto player = land_.Player(id)) ComparePlayer(*player, train_.Player(id).value());
    }
    for (const std::string& name : land_.Items()) {
      const ItemView land = land_.Item(name).value();
      const ItemView train = train_.Item(name).value();
      for (std::size_t i = 0; i < land.components.size(); ++i)
        ExpectSamePlace(land.components[i].pose.position, train.components[i].pose.position, name);
    }
    for (const DroneSpec& drone : std::get<AgentsSpec>(scene_.systems).drones) {
      ExpectSamePlace(land_.Drone(drone.name).value().pose.position,
                      train_.Drone(drone.name).value().pose.position, drone.name);
    }
    CompareEvents();
  }

  const SceneDescription& scene_;
  Vec3 velocity_;
  World land_;
  World train_;
  std::map<std::string, Transform> added_;
  std::string difference_;
};

}  // namespace

SceneDescription Described(const std::string& text, const std::vector<std::string>& settings) {
  const bool has_spawn = text.find("spawns") != std::string::npos;
  const SceneSource source{has_spawn ? text : text + "spawns {}", {.settings = settings}};
  return Must(LoadScene(source, "scene")).description;
}

std::string DifferenceOnATrain(const SceneDescription& scene, std::span<const Input> inputs,
                               const Vector3& velocity) {
  return Twins(scene, velocity).Play(inputs);
}

}  // namespace playspace::test
