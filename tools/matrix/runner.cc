// Replays a dump and prints a line for each tick: its number, the state's hash, and a hash of what
// a host sees. Every build in the matrix has to print the same. With --threads it replays it in
// eight worlds at once, for the thread sanitizer to watch.
#include <algorithm>
#include <fstream>
#include <iostream>
#include <sstream>
#include <thread>

#include "dump.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

std::uint64_t HashOutput(const World& world) {
  FlatWriter output;
  for (const Event& event : world.events()) {
    output.Write(event.type);
    output.Write(event.position);
    output.Write(event.value);
  }
  for (const int id : world.Players()) {
    const PlayerView player = *world.Player(id);
    output.Write(player.head);
    output.Write(player.skeleton.torso);
    output.Write(player.hands[kRight].velocity.linear);
  }
  return HashBytes(output.bytes());
}

void PrintReplay(const Scene& scene, const std::vector<Input>& inputs, std::ostream& out) {
  World world(scene);
  for (const Input& input : inputs) {
    const Status fed = Feed(world, input, [&] {
      out << world.tick() << ' ' << HashText(world.Hash()) << ' ' << HashText(HashOutput(world))
          << '\n';
    });
    if (!fed) out << fed.error().message << '\n';
  }
}

// The worlds share the scene.
int PrintReplayOnThreads(const Scene& scene, const std::vector<Input>& inputs) {
  std::array<std::ostringstream, 8> outputs;
  std::vector<std::thread> threads;
  for (std::ostringstream& out : outputs)
    threads.emplace_back([&] { PrintReplay(scene, inputs, out); });
  for (std::thread& thread : threads) thread.join();
  const std::string first = outputs[0].str();
  std::cout << first;
  if (std::all_of(outputs.begin(), outputs.end(), [&](auto& out) { return out.str() == first; }))
    return 0;
  std::cerr << "the worlds differ\n";
  return 1;
}

int Run(const char* file, bool on_threads) {
  std::ifstream stream(file, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(stream), {});
  Dump dump;
  FlatReader reader(bytes);
  reader.Read(dump);
  if (!reader.ok() || !reader.AtEnd()) {
    std::cerr << file << ": is not a dump from this version\n";
    return 2;
  }
  const Scene scene = Internals::MakeScene(BuildConfig(dump.scene));
  if (on_threads) return PrintReplayOnThreads(scene, dump.inputs);
  PrintReplay(scene, dump.inputs, std::cout);
  return 0;
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  const bool on_threads = count == 3 && std::string_view(arguments[2]) == "--threads";
  if (count == 2 || on_threads) return playspace::Run(arguments[1], on_threads);
  std::cerr << "usage: playspace_matrix_runner DUMP [--threads]\n";
  return 2;
}
