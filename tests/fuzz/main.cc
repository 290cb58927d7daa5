// playspace_fuzz --target=NAME [--seeds=FOLDER [--mutants=COUNT]] [LIBFUZZER_ARGUMENT]...
//
// libFuzzer passes over arguments with two dashes. With --seeds, the target's seeds are first
// written into that folder, and with --mutants that many changed copies of them.
#include <fmt/format.h>

#include <fstream>
#include <map>
#include <span>

#include "mutant.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

Target chosen_target;

std::string_view Option(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return argument.substr(prefix.size());
  }
  return "";
}

Target MakeTarget(std::string_view name) {
  const std::map<std::string_view, Target (*)()> targets = {
      {"motion", MotionTarget}, {"meshes", MeshTarget},          {"scenes", SceneTarget},
      {"sheets", SheetTarget},  {"containers", ContainerTarget}, {"states", StateTarget},
      {"world", WorldTarget}};
  if (!targets.contains(name))
    Fail("--target has to be motion, meshes, scenes, sheets, containers, states or world");
  return targets.at(name)();
}

void WriteSeeds(const Target& target, const Path& folder, int mutants) {
  std::filesystem::create_directories(folder);
  int written = 0;
  const auto write = [&](std::size_t reader, const std::string& bytes) {
    std::ofstream(folder / fmt::format("seed-{}", written++), std::ios::binary)
        << static_cast<char>(reader) << bytes;
  };
  for (std::size_t reader = 0; reader < target.size(); ++reader) {
    for (const std::string& seed : target[reader].seeds) write(reader, seed);
  }
  Random random(1);
  for (int i = 0; i < mutants; ++i) {
    const std::size_t reader = i % target.size();
    const std::vector<std::string>& seeds = target[reader].seeds;
    write(reader, Mutant(seeds[random.Below(static_cast<int>(seeds.size()))], random));
  }
}

}  // namespace

// NOLINTNEXTLINE(readability-non-const-parameter): the signature is libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** values) {
  const std::span arguments(*values, *count);
  chosen_target = MakeTarget(Option(arguments, "--target="));
  if (const std::string_view folder = Option(arguments, "--seeds="); !folder.empty())
    WriteSeeds(chosen_target, folder,
               std::stoi(fmt::format("0{}", Option(arguments, "--mutants="))));
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  if (size == 0) return 0;
  chosen_target[data[0] % chosen_target.size()].read(
      {reinterpret_cast<const char*>(data) + 1, size - 1});
  return 0;
}

}  // namespace playspace::fuzz
