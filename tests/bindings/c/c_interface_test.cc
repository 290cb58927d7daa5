#include <cstring>
#include <thread>

#include "playspace/c.h"
#include "support/files.h"
#include "support/hands.h"
#include "support/items.h"

namespace playspace::test {
namespace {

template <class C>
C SizedStruct() {
  C sized{};
  sized.size = sizeof sized;
  return sized;
}

template <class C>
C DefaultCommand(ps_command_type type) {
  C command;
  EXPECT_EQ(ps_command_init(&command, sizeof command, type), PS_OK);
  return command;
}

class CInterface : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_EQ(ps_scene_build(text_.c_str(), {}, nullptr, &scene_), PS_OK) << ps_last_error();
    ASSERT_EQ(ps_world_create(scene_, {}, &world_), PS_OK);
  }
  void TearDown() override {
    ps_world_destroy(world_);
    ps_scene_destroy(scene_);
  }

  void Open(const std::string& replay) {
    TearDown();
    const Path scene = SourcePath("replays/" + replay + "/scene.txtpb");
    ASSERT_EQ(ps_scene_load(PathText(scene).c_str(), nullptr, &scene_), PS_OK);
    ASSERT_EQ(ps_world_create(scene_, {}, &world_), PS_OK);
  }

  std::uint64_t Hash() const {
    std::uint64_t hash = 0;
    EXPECT_EQ(ps_world_hash(world_, &hash), PS_OK);
    return hash;
  }

  const std::string text_ = Floor() + Thing("ball", "sphere: 0.1", {1, 0.1, 1}) + "spawns {}";
  ps_scene scene_{};
  ps_world world_{};
};

TEST_F(CInterface, AFrameTakesJointsUnlessItsSizeIsFromBeforeThem) {
  std::vector<ps_hand_joint> joints;
  for (const auto& [p, q, radius] : JointsOf(kPointing, {{0.25, 1, -0.5}}))
    joints.push_back({{p[0], p[1], p[2]}, {q[0], q[1], q[2], q[3]}, radius});
  auto frame = SizedStruct<ps_frame>();
  frame.head = {PS_TRACKING_TRACKED, {0, 1.7F, 0}, {0, 0, 0, 1}};
  frame.joints[PS_SIDE_RIGHT] = {joints.data(), 26};
  const auto hand_after_a_tick = [&] {
    auto player = SizedStruct<ps_player_view>();
    EXPECT_EQ(ps_world_push(world_, &frame), PS_OK);
    EXPECT_EQ(ps_world_advance_to(world_, frame.time_ns += 20'000'000, nullptr), PS_OK);
    EXPECT_EQ(ps_world_player(world_, 0, &player), PS_OK);
    return player.hands[PS_SIDE_RIGHT];
  };
  EXPECT_THAT(hand_after_a_tick().curls, testing::ElementsAre(0, 0, 1, 1, 1));
  frame.size = offsetof(ps_frame, joints);
  EXPECT_FALSE(hand_after_a_tick().tracked);
}

TEST_F(CInterface, CommandsDoWhatTheirCppTwinsDo) {
  auto teleport = DefaultCommand<ps_teleport>(PS_COMMAND_TELEPORT);
  teleport.feet = {1, 0, 2};
  teleport.heading_degrees = {true, 30};
  const ps_component_setting body{"body", "plain", {}};
  auto put = DefaultCommand<ps_put_item>(PS_COMMAND_PUT_ITEM);
  put.name = "second";
  put.kind = "ball";
  put.attached_to = nullptr;
  put.pose.position = {4, 5, 6};
  put.spin = {1, 2, 3};
  put.components = {&body, 1};
  const auto join = DefaultCommand<ps_join>(PS_COMMAND_JOIN);
  for (const void* command : std::initializer_list<const void*>{&join, &teleport, &put})
    ASSERT_EQ(ps_world_submit(world_, command), PS_OK) << ps_last_error();

  World twin(MakeScene(text_));
  ASSERT_TRUE(twin.Submit(Join{}) && twin.Submit(Teleport{0, {1, 0, 2}, 30}));
  ASSERT_TRUE(twin.Submit(PutItem{"second", "ball", {{4, 5, 6}}, {}, {1, 2, 3}}));
  ASSERT_EQ(ps_world_tick(world_, 0), PS_OK);
  EXPECT_EQ(ps_world_tick(world_, 0), PS_NOTHING);
  twin.Tick(0);
  EXPECT_EQ(Hash(), twin.Hash());
  auto player = SizedStruct<ps_player_view>();
  ASSERT_EQ(ps_world_player(world_, 0, &player), PS_OK);
  EXPECT_EQ(player.feet.z, 2);
  EXPECT_STREQ(player.pawn, "player0");
}

TEST_F(CInterface, ReplaysACaseAndShowsItsCrushedBoxes) {
  Open("pallet-crush");
  const Path input = SourcePath("replays/pallet-crush/input.psrec");
  ps_replay replay;
  ASSERT_EQ(ps_replay_open(PathText(input).c_str(), &replay), PS_OK);
  World twin(Must(Scene::Load(input.parent_path() / "scene.txtpb")));
  ASSERT_TRUE(Replay(InputsOf(input), twin, [&] {
    ASSERT_EQ(ps_replay_tick(replay, world_), PS_OK);
    ASSERT_EQ(Hash(), twin.Hash());
  }));
  EXPECT_EQ(ps_replay_tick(replay, world_), PS_NOTHING);
  EXPECT_EQ(ps_replay_destroy(replay), PS_OK);

  ps_text_list names;
  ASSERT_EQ(ps_world_items(world_, &names), PS_OK);
  int crushed = 0;
  for (const char* name : std::span(names.items, names.count)) {
    auto box = SizedStruct<ps_box_view>();
    auto mesh = SizedStruct<ps_crush_mesh>();
    if (ps_world_box(world_, name, &box) != PS_OK || !box.crushed) continue;
    ++crushed;
    EXPECT_EQ(box.load, twin.Box(name)->load);
    ASSERT_EQ(ps_world_box_mesh(world_, name, &mesh), PS_OK);
    const CrushMesh expected = *twin.BoxMesh(name);
    ASSERT_EQ(mesh.vertices.count, expected.vertices.size());
    EXPECT_EQ(
        std::memcmp(mesh.vertices.items, expected.vertices.data(), expected.vertices.size_bytes()),
        0);
  }
  EXPECT_GT(crushed, 0);
}

TEST_F(CInterface, ASavedGameAndAFlightComeBackWithTheSameHash) {
  const Scratch scratch;
  const std::string save = PathText(scratch / "game.pssave");
  ASSERT_EQ(ps_world_keep_flight(world_, 60), PS_OK);
  const auto join = DefaultCommand<ps_join>(PS_COMMAND_JOIN);
  auto hurt = DefaultCommand<ps_hurt>(PS_COMMAND_HURT);
  hurt.damage = 30;
  ASSERT_EQ(ps_world_submit(world_, &join) + ps_world_tick(world_, 0), PS_OK);
  auto player = SizedStruct<ps_player_view>();
  ASSERT_EQ(ps_world_player(world_, 0, &player), PS_OK);
  const double whole = player.health;
  ASSERT_EQ(ps_world_submit(world_, &hurt), PS_OK);
  ASSERT_EQ(ps_world_advance_to(world_, Seconds(0.2).ns, nullptr), PS_OK);
  ASSERT_EQ(ps_world_player(world_, 0, &player), PS_OK);
  EXPECT_EQ(player.health, whole - 30);
  const std::uint64_t hash = Hash();

  ps_flight flight;
  ASSERT_EQ(ps_world_take_flight(world_, &flight), PS_OK);
  ASSERT_EQ(ps_flight_save(flight, PathText(scratch / "bug").c_str()), PS_OK) << ps_last_error();
  EXPECT_EQ(ps_flight_destroy(flight), PS_OK);
  EXPECT_EQ(Must(RunCase(scratch / "bug")).hash, hash);

  ASSERT_EQ(ps_world_save(world_, save.c_str()), PS_OK);
  ps_world_destroy(world_);
  ASSERT_EQ(ps_world_create(scene_, {}, &world_), PS_OK);
  ASSERT_EQ(ps_world_load(world_, save.c_str()), PS_OK) << ps_last_error();
  EXPECT_EQ(Hash(), hash);
}

TEST_F(CInterface, APreparedShapeOutlivesItsHandle) {
  ps_prepared_shape ball{};
  ps_shape shape{.kind = PS_SHAPE_SPHERE, .extent = {-1, 2, 2}};
  EXPECT_LT(ps_prepared_shape_create(shape, &ball), PS_OK);
  shape.extent.x = 2;
  ASSERT_EQ(ps_prepared_shape_create(shape, &ball), PS_OK) << ps_last_error();
  auto add = DefaultCommand<ps_add_actor>(PS_COMMAND_ADD_ACTOR);
  add.name = "boulder";
  add.pose.position = {5, 1, 0};
  ASSERT_EQ(ps_world_submit_prepared(world_, &add, ball), PS_OK) << ps_last_error();
  ASSERT_EQ(ps_prepared_shape_destroy(ball), PS_OK);
  EXPECT_EQ(ps_world_submit_prepared(world_, &add, ball), PS_ERROR_HANDLE);

  const auto frame = SizedStruct<ps_frame>();
  ASSERT_EQ(ps_world_push(world_, &frame), PS_OK);
  ASSERT_EQ(ps_world_advance_to(world_, 0, nullptr), PS_OK);
  World twin(Must(Scene::Parse(text_)));
  ASSERT_TRUE(twin.Submit(AddActor{"boulder", {Shape::Kind::kSphere, {2, 2, 2}}, {{5, 1, 0}}}));
  twin.Push({});
  twin.AdvanceTo(0);
  ASSERT_TRUE(twin.ActorPose("boulder"));
  EXPECT_EQ(Hash(), twin.Hash());
}

TEST_F(CInterface, SetsAndReadsTheTimeOfDay) {
  auto day = SizedStruct<ps_day_view>();
  EXPECT_EQ(ps_world_day(world_, &day), PS_NOTHING);
  Open("desert");
  auto morning = DefaultCommand<ps_set_time_of_day>(PS_COMMAND_SET_TIME_OF_DAY);
  morning.hours = 6;
  ASSERT_EQ(ps_world_submit(world_, &morning) + ps_world_tick(world_, 0), PS_OK);
  ASSERT_EQ(ps_world_day(world_, &day), PS_OK);
  EXPECT_NEAR(day.hours, 6, 0.1);
  EXPECT_GT(day.sun.x, 0.5);
}

TEST_F(CInterface, ANullStaleOrForeignHandleIsAnError) {
  ps_world gone;
  ASSERT_EQ(ps_world_create(scene_, {}, &gone), PS_OK);
  ASSERT_EQ(ps_world_destroy(gone), PS_OK);
  ps_world next;
  ASSERT_EQ(ps_world_create(scene_, {}, &next), PS_OK);
  const auto frame = SizedStruct<ps_frame>();
  for (const std::uint64_t id : {std::uint64_t{0}, gone.id, ~std::uint64_t{0}, scene_.id}) {
    ps_snapshot snapshot{7};
    for (const ps_result result :
         {ps_world_push({id}, &frame), ps_world_tick({id}, 0), ps_world_restore(world_, {id}),
          ps_world_take_snapshot({id}, &snapshot), ps_recorder_close({id}),
          ps_replay_tick({id}, world_), ps_world_destroy({id})}) {
      EXPECT_EQ(result, PS_ERROR_HANDLE) << id;
    }
    EXPECT_EQ(snapshot.id, 0U);
    EXPECT_THAT(ps_last_error(), Mentions("ps_world_destroy: a handle"));
  }
  // A world outlives its scene's handle.
  EXPECT_EQ(ps_scene_destroy(scene_), PS_OK);
  EXPECT_EQ(ps_world_tick(next, 0), PS_OK);
  EXPECT_EQ(ps_world_destroy(next), PS_OK);
}

TEST_F(CInterface, ABadArgumentIsNamedAndChangesNothing) {
  const auto expect = [](ps_result result, ps_result expected, const char* words) {
    EXPECT_EQ(result, expected) << words;
    EXPECT_THAT(ps_last_error(), Mentions(words));
  };
  ps_frame unsized{};
  expect(ps_world_push(world_, &unsized), PS_ERROR_ARGUMENT, "size is 0");
  unsized.size = sizeof unsized + 8;
  expect(ps_world_push(world_, &unsized), PS_ERROR_ARGUMENT, "as new as the header");
  expect(ps_world_push(world_, nullptr), PS_ERROR_ARGUMENT, "null");
  expect(ps_world_submit(world_, nullptr), PS_ERROR_ARGUMENT, "command is null");
  expect(ps_world_submit(world_, &unsized), PS_ERROR_ARGUMENT, "0 is not a command type");
  expect(ps_world_player(world_, 9, nullptr), PS_ERROR_ARGUMENT, "null");
  expect(ps_world_events(world_, nullptr, 0, nullptr), PS_ERROR_ARGUMENT, "null");
  expect(ps_world_create(scene_, {}, nullptr), PS_ERROR_ARGUMENT, "null");
  ps_vec3 converted;
  expect(ps_vec3_to_engine(3, 0, {}, &converted), PS_ERROR_ARGUMENT, "engine");

  auto add = DefaultCommand<ps_add_actor>(PS_COMMAND_ADD_ACTOR);
  add.name = "slab";
  add.shape.kind = 256;
  expect(ps_world_submit(world_, &add), PS_ERROR_ARGUMENT, "kind is none of its choices");
  add.shape = {PS_SHAPE_MESH, {}, {nullptr, 3}};
  expect(ps_world_submit(world_, &add), PS_ERROR_ARGUMENT, "vertices has a count and no items");
  add.shape = {PS_SHAPE_BOX, {1, -1, 1}};
  expect(ps_world_submit(world_, &add), PS_ERROR_REFUSED, "size");
  ps_scene missing;
  expect(ps_scene_load("nowhere.txtpb", nullptr, &missing), PS_ERROR_REFUSED, "nowhere.txtpb");

  World untouched(MakeScene(text_));
  untouched.Tick(0);
  ps_world_tick(world_, 0);
  EXPECT_EQ(Hash(), untouched.Hash());
  std::thread([] { EXPECT_STREQ(ps_last_error(), ""); }).join();
}

TEST_F(CInterface, AHostWithShorterStructsGetsDefaultsAndIsNotOverrun) {
  auto add = DefaultCommand<ps_add_actor>(PS_COMMAND_ADD_ACTOR);
  add.name = "slab";
  add.pose.position.y = 3;
  add.layers = 0;
  add.size = offsetof(ps_add_actor, layers);
  ASSERT_EQ(ps_world_submit(world_, &add), PS_OK);
  ASSERT_EQ(ps_world_advance_to(world_, 0, nullptr), PS_OK);

  auto ray = SizedStruct<ps_probe>();
  ASSERT_EQ(ps_probe_init(&ray), PS_OK);
  ray.from.position.y = 10;
  ray.move.y = -20;
  ps_probe_hit hit{.size = offsetof(ps_probe_hit, point), .point = {7, 7, 7}};
  ASSERT_EQ(ps_world_cast(world_, &ray, &hit), PS_OK);
  EXPECT_NEAR(hit.distance, 6.5, 1e-9);
  EXPECT_EQ(hit.point.x, 7);

  struct ShortItem {
    std::uint32_t size;
    ps_menu_key key;
  };
  const auto join = DefaultCommand<ps_join>(PS_COMMAND_JOIN);
  ASSERT_EQ(ps_world_submit(world_, &join) + ps_world_tick(world_, Seconds(0.1).ns), PS_OK);
  alignas(ps_menu_item) std::array<ShortItem, 3> rows{{{sizeof(ShortItem)}, {}, {0, -1}}};
  std::uint32_t count = 0;
  ASSERT_EQ(ps_world_menu(world_, 0, reinterpret_cast<ps_menu_item*>(rows.data()), 2, &count),
            PS_OK);
  EXPECT_EQ(count, 8U);
  EXPECT_EQ(rows[1].key, PS_MENU_RECENTER);
  EXPECT_EQ(rows[2].key, -1);
}

TEST_F(CInterface, TextThatWasGivenOutMayBePassedBackIn) {
  auto item = SizedStruct<ps_item_view>();
  ASSERT_EQ(ps_world_item(world_, "ball", &item), PS_OK);
  ASSERT_EQ(ps_world_item(world_, item.name, &item), PS_OK);
  EXPECT_STREQ(item.components.items[0].logic, "plain");
  EXPECT_EQ(ps_world_item(world_, "bell", &item), PS_NOTHING);
}

TEST_F(CInterface, SnapshotsDifferAndProfilesGoToDiskAndBack) {
  std::array<ps_snapshot, 2> snapshots{};
  for (ps_snapshot& snapshot : snapshots) {
    ASSERT_EQ(ps_world_take_snapshot(world_, &snapshot), PS_OK);
    ps_world_tick(world_, 0);
  }
  auto first = SizedStruct<ps_field_difference>();
  std::uint32_t count = 0;
  ASSERT_EQ(ps_snapshot_diff(snapshots[0], snapshots[1], &first, 1, &count), PS_OK);
  EXPECT_EQ(std::string(first.field) + " " + first.first + " " + first.second, "tick -1 0");
  for (const ps_snapshot snapshot : snapshots) EXPECT_EQ(ps_snapshot_destroy(snapshot), PS_OK);

  const Scratch scratch;
  const std::string file = PathText(scratch / "me.txtpb");
  ps_profile profile = DefaultCommand<ps_join>(PS_COMMAND_JOIN).profile.value;
  profile.preferences.turn = PS_TURN_SMOOTH;
  ASSERT_EQ(ps_profile_save(profile, file.c_str()), PS_OK);
  EXPECT_EQ(Must(LoadProfile(scratch / "me.txtpb")).preferences.turn, TurnStyle::kSmooth);
  profile = {};
  ASSERT_EQ(ps_profile_load(file.c_str(), &profile), PS_OK);
  EXPECT_EQ(profile.eye_height, 1.65);
}

}  // namespace
}  // namespace playspace::test
