// Replays a dump and prints a line for each tick: its number, the state's hash, and a hash of what
// a host sees. Every build in the matrix has to print the same.
#include <iostream>

#include "core/file.h"
#include "dump.h"
#include "world/internals.h"

namespace playspace {
namespace {

constexpr std::uint64_t kLargestDump = 1ULL << 32U;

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

int Run(const Path& file) {
  const Result<std::string> bytes = ReadFile(file, kLargestDump);
  Dump dump;
  FlatReader reader(bytes ? std::string_view(*bytes) : "");
  reader.Read(dump);
  if (!reader.ok() || !reader.AtEnd()) {
    std::cerr << PathText(file) << ": is not a dump from this version\n";
    return 2;
  }
  World world(Internals::MakeScene(BuildConfig(dump.scene)));
  for (const Input& input : dump.inputs) {
    const Status fed = Feed(world, input, [&] {
      std::cout << world.tick() << ' ' << HashText(world.Hash()) << ' '
                << HashText(HashOutput(world)) << '\n';
    });
    if (!fed) std::cout << fed.error().message << '\n';
  }
  return 0;
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  if (count == 2) return playspace::Run(arguments[1]);
  std::cerr << "usage: playspace_matrix_runner DUMP\n";
  return 2;
}
