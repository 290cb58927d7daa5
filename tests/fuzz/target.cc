#include <fmt/format.h>

#include "target.h"

#include <cstdlib>
#include <fstream>
#include <iostream>

#include "io/files/platform.h"

namespace playspace::fuzz {
namespace {

constexpr std::string_view kBetweenHalves = "\n====\n";

struct ScratchFolder {
  Path path =
      std::filesystem::temp_directory_path() / fmt::format("playspace-fuzz-{}", ProcessId());

  ScratchFolder() { std::filesystem::create_directories(path); }
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path, ignored);
  }
};

}  // namespace

void Fail(std::string_view why) {
  std::cerr << "FAILED: " << why << '\n';
  std::abort();
}

bool Accepted(const Error* refusal) {
  if (refusal != nullptr && refusal->message.find(PathText(ScratchPath(""))) == std::string::npos)
    Fail("this error names no file: " + refusal->message);
  return refusal == nullptr;
}

Path SourcePath(std::string_view relative) { return Path(PLAYSPACE_SOURCE_DIR) / relative; }
std::string Source(std::string_view relative) { return Contents(SourcePath(relative)); }
std::string Frozen(std::string_view sample) {
  return Source(fmt::format("tests/frozen/v1/{}", sample));
}
std::string Contents(const Path& file) { return Must(ReadFile(file, 1U << 30U)); }

Path ScratchPath(std::string_view name) {
  static const ScratchFolder kFolder;
  return kFolder.path / name;
}

Path Put(std::string_view name, std::string_view bytes) {
  Path file = ScratchPath(name);
  std::filesystem::create_directories(file.parent_path());
  // Some file systems write a file out as soon as it has been truncated and filled again.
  std::filesystem::remove(file);
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::string Joined(std::string_view first, std::string_view second) {
  return fmt::format("{}{}{}", first, kBetweenHalves, second);
}

std::pair<std::string_view, std::string_view> Halves(std::string_view bytes) {
  const std::size_t at = bytes.find(kBetweenHalves);
  if (at == std::string_view::npos) return {bytes, ""};
  return {bytes.substr(0, at), bytes.substr(at + kBetweenHalves.size())};
}

// The other invariants are about play, and a hostile host can ask for what no pawn can give.
void CheckNumbers(World& world) {
  for (const std::string& broken : world.CheckInvariants()) {
    if (broken.starts_with("invariant 1,")) Fail(fmt::format("tick {}: {}", world.tick(), broken));
  }
}

void Visit(const Scene& scene) {
  World world(scene);
  if (!world.Submit(Join{0, Profile{}})) Fail("a player cannot join");
  Frame frame{.head = {Tracking::kTracked, {0, 1.6F, 0}}};
  for (Controller& hand : frame.hands)
    hand = {.pose = {Tracking::kTracked, {0, 1, -0.4F}}, .grip = 1, .stick_y = 1};
  for (int tick = 0; tick < 4; ++tick) {
    world.Push(frame);
    while (world.Tick(frame.time_ns)) CheckNumbers(world);
    frame.time_ns += 1'000'000'000 / scene.tick_rate() + 1;
  }
}

}  // namespace playspace::fuzz
