// What a peer can send: frames, commands, packets and snapshots. A snapshot is one from the middle
// of a case, with some of its values forged and its checksums made right. Whatever is accepted
// runs.
#include <map>

#include "dice.h"
#include "playspace/playspace.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

constexpr std::size_t kInputsAfter = 12;

// Calls `visit(name, value)` with every value in a state, lists and optionals included, each before
// its parts.
template <class Visit>
struct EachValue {
  template <class T>
  void operator()(std::string_view name, T& value) {
    visit(name, value);
    if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      for (auto& element : value) (*this)(name, element);
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) (*this)(name, *value);
    } else if constexpr (!Scalar<T> && !std::same_as<T, std::string> && !kIsA<T, std::variant>) {
      Fields(value, *this);
    }
  }

  Visit visit;
};

template <class Visit>
void ForEachValue(State& state, Pending& pending, Visit visit) {
  EachValue<Visit> each{visit};
  Fields(state, each);
  Fields(pending, each);
}

template <class T>
constexpr bool kIsForged = Scalar<T> || kIsA<T, std::vector> || kIsA<T, std::optional> ||
                           std::same_as<T, std::string> || std::same_as<T, Vec3>;

template <class T>
void Forge(T& value, Dice& dice) {
  const bool coin = dice.Below(2) == 0;
  if constexpr (std::floating_point<T>) {
    value = static_cast<T>(dice.Number());
  } else if constexpr (std::same_as<T, Vec3>) {
    value = coin ? Vec3() : Vec3(value * dice.Number());
  } else if constexpr (std::same_as<T, bool>) {
    value = !value;
  } else if constexpr (Scalar<T>) {
    value = static_cast<T>(coin ? dice.Below(8) - 2 : dice.Integer());
  } else if constexpr (std::same_as<T, std::string>) {
    value = coin ? "" : "player0";
  } else if constexpr (kIsA<T, std::optional>) {
    value = value ? T() : T(typename T::value_type{});
  } else if (value.empty()) {
    value.emplace_back();
  } else if (coin) {
    value.erase(value.begin() + dice.Below(value.size()));
  } else {
    value.push_back(typename T::value_type(dice.Pick(value)));
  }
}

// A state, and the input that comes next.
struct Moment {
  Scene scene;
  SnapshotData snapshot;
  std::vector<Input> next;
  // Which values each field has, so that a long list is picked no more often than a single number.
  std::vector<std::vector<int>> fields{};
  std::shared_ptr<World> world = std::make_shared<World>(scene);
};

std::pair<State, Pending> StateOf(const SnapshotData& snapshot) {
  std::pair<State, Pending> read;
  FlatReader reader(snapshot.bytes);
  reader.Read(read.first);
  reader.Read(read.second);
  return read;
}

Moment MomentOf(const Scene& scene, const World& world, std::span<const Input> next) {
  Moment moment{scene, Internals::Of(world).Save(), {next.begin(), next.end()}};
  auto [state, pending] = StateOf(moment.snapshot);
  std::map<std::string, std::vector<int>> fields;
  int count = 0;
  ForEachValue(state, pending, [&]<class T>(std::string_view name, T& /*value*/) {
    if (kIsForged<T>) fields[std::string(name) + typeid(T).name()].push_back(count++);
  });
  for (auto& [name, values] : fields) moment.fields.push_back(std::move(values));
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

// Going through the bytes is slow, and adds only what the target "containers" covers.
Result<Snapshot> Received(const Moment& moment, State state, Pending pending, bool as_bytes) {
  if (!as_bytes) {
    const auto scratch = std::make_unique<Simulation>(Internals::Of(moment.scene));
    PS_TRY(scratch->Adopt(std::move(state), std::move(pending), moment.snapshot.meshes));
    return Internals::MakeSnapshot(scratch->Save());
  }
  SnapshotData forged = moment.snapshot;
  FlatWriter writer;
  writer.Write(state);
  writer.Write(pending);
  forged.bytes = writer.bytes();
  return DecodeSnapshot(Must(EncodeSnapshot(Internals::MakeSnapshot(forged))), moment.scene);
}

void RunForged(const Moment& moment, Dice& dice) {
  std::pair<State, Pending> forged = StateOf(moment.snapshot);
  const bool as_bytes = dice.Below(64) == 0;
  for (int edit = 0; edit < 4 && !dice.empty(); ++edit) {
    int before = dice.Pick(dice.Pick(moment.fields));
    ForEachValue(forged.first, forged.second, [&]<class T>(std::string_view /*name*/, T& value) {
      if constexpr (kIsForged<T>) {
        if (before-- == 0) Forge(value, dice);
      }
    });
  }
  const Result<Snapshot> snapshot =
      Received(moment, std::move(forged.first), std::move(forged.second), as_bytes);
  if (!snapshot) return;
  World& world = *moment.world;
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
  return {{forge, Throws(200, 8)}, {forge, Throws(20, 30)}, {input, InputSeeds()}};
}

}  // namespace playspace::fuzz
