// What a peer can send: frames, commands, packets and snapshots. A snapshot is one from the middle
// of a case, with some of its values forged and its checksums made right. Whatever is accepted
// runs.
#include <map>

#include "dice.h"
#include "io/save/save_file.h"
#include "io/schema/parse_chunk.h"
#include "playspace/io/schema/save.pb.h"
#include "playspace/playspace.h"
#include "simulation/world/internals.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

using schema::SavedValue;
using Route = std::vector<int>;  // The indices of parts, from the root to a value.

constexpr std::size_t kInputsAfter = 24;

// A state, and the input that comes next.
struct Moment {
  Scene scene;
  schema::SaveHeader header{};
  schema::SavedWorld world{};
  std::vector<Input> next{};
  // The values of each field, so that a long list is picked no more often than a single number.
  std::vector<std::vector<Route>> fields{};
};

void ListFields(const SavedValue& value, Route& route, const std::string& path,
                std::map<std::string, std::vector<Route>>& fields) {
  fields[path].push_back(route);
  for (int i = 0; i < value.parts_size(); ++i) {
    route.push_back(i);
    ListFields(value.parts(i), route, path + "." + std::to_string(value.parts(i).name()), fields);
    route.pop_back();
  }
}

Moment MomentOf(const Scene& scene, const World& world, std::span<const Input> next) {
  Moment moment{scene};
  const std::string bytes = Must(EncodeSnapshot(world.TakeSnapshot()));
  ChunkReader chunks = Must(ChunkReader::Open(playspace::Source::InMemory(bytes), kSaveFormat));
  if (!chunks.Next() || !ParseChunk(chunks, moment.header) || !chunks.Next() ||
      !ParseChunk(chunks, moment.world)) {
    Fail("cannot unpack a snapshot");
  }
  moment.next.assign(next.begin(), next.end());
  std::map<std::string, std::vector<Route>> fields;
  for (const int root : {0, 1}) {
    Route route = {root};
    ListFields(root == 0 ? moment.world.state() : moment.world.pending(), route,
               std::to_string(root), fields);
  }
  for (auto& [path, routes] : fields) moment.fields.push_back(std::move(routes));
  return moment;
}

void AddMoments(const std::string& name, const std::vector<double>& seconds,
                std::vector<Moment>& moments) {
  const Scene scene = Must(Scene::Load(SourcePath("replays/" + name + "/scene.txtpb")));
  const auto reader = Must(RecordingReader::Open(SourcePath("replays/" + name + "/input.psrec")));
  std::vector<Input> inputs;
  while (const Input* input = Must(reader->Next())) inputs.push_back(*input);
  World world(scene);
  std::size_t played = 0;
  for (const double time : seconds) {
    while (world.time() < time) static_cast<void>(Feed(world, inputs.at(played++), [] {}));
    moments.push_back(MomentOf(scene, world, std::span(inputs).subspan(played, kInputsAfter)));
  }
}

// Null if an earlier edit has taken it away.
SavedValue* Follow(schema::SavedWorld& world, const Route& route) {
  SavedValue* value = route[0] == 0 ? world.mutable_state() : world.mutable_pending();
  for (const int part : std::span(route).subspan(1)) {
    if (part >= value->parts_size()) return nullptr;
    value = value->mutable_parts(part);
  }
  return value;
}

void Forge(SavedValue& value, Dice& dice) {
  auto& parts = *value.mutable_parts();
  const int choice = dice.Below(4);
  if (!parts.empty() && choice < 2) {
    parts.RemoveLast();
  } else if (!parts.empty()) {
    *parts.Add() = SavedValue(parts[dice.Below(parts.size())]);
  } else if (value.has_text()) {
    value.set_text(choice < 2 ? "" : "player0");
  } else if (!value.has_number() && !value.has_integer() && choice == 0) {
    parts.Add();  // It may be an empty list, or an empty optional.
  } else {
    value.set_number(dice.Number());
    value.set_integer(choice < 3 ? value.integer() ^ (dice.Below(7) + 1) : dice.Integer());
  }
}

void LookAt(World& world) {
  static_cast<void>(world.DebugShapes(Drawn::kMoving));
  static_cast<void>(world.Line());
  static_cast<void>(world.Day());
  for (const int player : world.Players()) {
    static_cast<void>(world.PlayerAt(player, 0));
    static_cast<void>(world.Menu(player));
    static_cast<void>(world.Rope(player));
    static_cast<void>(world.Actions(player));
    static_cast<void>(world.WouldGrab(player, kRight));
    static_cast<void>(world.Pointer(player, kRight));
  }
  for (const std::string& item : world.Items()) {
    static_cast<void>(world.ItemAt(item, 0));
    static_cast<void>(world.Box(item));
    static_cast<void>(world.Stack(item));
    static_cast<void>(world.WouldStack(item));
  }
}

void RunForged(const Moment& moment, Dice& dice) {
  schema::SavedWorld forged = moment.world;
  for (int edit = 0; edit < 4 && !dice.empty(); ++edit) {
    if (SavedValue* value = Follow(forged, dice.Pick(dice.Pick(moment.fields))))
      Forge(*value, dice);
  }
  const std::string bytes = StartOfFile(kSaveFormat) +
                            Must(PackChunk(0, moment.header.SerializeAsString())) +
                            Must(PackChunk(1, forged.SerializeAsString())) + EndOfFile(2);
  const Result<Snapshot> snapshot = DecodeSnapshot(bytes, moment.scene);
  if (!snapshot) return;
  World world(moment.scene);
  if (!world.Restore(*snapshot)) Fail("a snapshot that was accepted cannot be restored");
  LookAt(world);
  for (Input input : moment.next) {
    if (auto* advance = std::get_if<Advance>(&input)) advance->one_tick = true;
    static_cast<void>(Feed(world, input, [] {}));
  }
  LookAt(world);
}

// Gives a world whichever of the three the bytes are.
void RunInput(const Scene& scene, std::string_view bytes) {
  std::vector<Frame> frames;
  for (const Result<Frame>& frame : {DecodeFrame(bytes), UnpackTick(bytes)}) {
    if (frame) frames.push_back(*frame);
  }
  const Result<Command> command = DecodeCommand(bytes);
  if (!command && frames.empty()) return;
  World world(scene);
  static_cast<void>(world.Submit(Join{0, Profile{}}));
  if (command) static_cast<void>(world.Submit(*command));
  for (int tick = 0; tick < 3; ++tick) {
    if (!world.Step(frames)) Fail("a step failed");
    CheckNumbers(world);
  }
}

std::vector<std::string> InputSeeds() {
  Frame frame = std::get<Frame>(Script().Stand(1.7).inputs().at(1));
  TickPacker packer(0);
  packer.Push(frame);
  std::vector<std::string> seeds = {packer.Pack(0), EncodeFrame(frame)};
  frame.joints[kLeft].resize(kHandJoints);
  seeds.push_back(EncodeFrame(frame));
  Command command;
  for (std::size_t kind = 0; Emplace(command, kind); ++kind)
    seeds.push_back(EncodeCommand(command));
  return seeds;
}

}  // namespace

Target StateTarget() {
  const auto moments = std::make_shared<std::vector<Moment>>();
  AddMoments("holster", {1, 4}, *moments);
  AddMoments("panel", {1}, *moments);
  AddMoments("rifle", {4.5, 8}, *moments);
  AddMoments("door", {2}, *moments);
  AddMoments("pallet-crush", {3, 6, 9}, *moments);
  AddMoments("climb", {2, 4}, *moments);
  AddMoments("seat", {2}, *moments);
  AddMoments("rope", {3}, *moments);
  AddMoments("desert", {3}, *moments);
  AddMoments("drone", {6}, *moments);
  AddMoments("showcase", {2, 20}, *moments);
  const auto forge = [moments](std::string_view bytes) {
    Dice dice(bytes);
    RunForged(dice.Pick(*moments), dice);
  };
  const auto input = [moments](std::string_view bytes) { RunInput(moments->front().scene, bytes); };
  return {{forge, Throws(200, 10)}, {forge, Throws(20, 30)}, {input, InputSeeds()}};
}

}  // namespace playspace::fuzz
