// The least that a shipped game does, on playspace::runtime alone: it loads a level, plays and
// records, saves, loads the save, and replays the recording.
//
//   small_game SCENE FOLDER
#include <playspace/recording.h>
#include <playspace/world.h>

#include <iostream>

namespace {

namespace fs = std::filesystem;

// Two seconds of walking forward, at 72 Hz.
void Walk(playspace::World& world) {
  if (!world.Submit(playspace::Join{.player = 0, .profile = playspace::Profile{}})) return;
  for (std::int64_t i = 0; i <= 2 * 72; ++i) {
    playspace::Frame frame{.time_ns = i * 1'000'000'000 / 72};
    frame.head = {.tracking = playspace::Tracking::kTracked, .position = {0, 1.65F, 0}};
    frame.hands[playspace::kLeft].stick_y = 1;
    world.Push(frame);
    world.AdvanceTo(frame.time_ns);
  }
}

playspace::Status Play(const fs::path& level, const fs::path& folder) {
  const auto scene = playspace::Scene::Load(level);
  if (!scene) return scene.error();
  const auto recorder = playspace::Recorder::Create(folder / "session.psrec");
  if (!recorder) return recorder.error();
  playspace::World world(*scene, *recorder);
  Walk(world);
  if (playspace::Status closed = (*recorder)->Close(); !closed) return closed;
  if (playspace::Status saved = world.Save(folder / "game.pssave"); !saved) return saved;

  playspace::World loaded(*scene);
  if (playspace::Status read = loaded.Load(folder / "game.pssave"); !read) return read;

  const auto reader = playspace::RecordingReader::OpenPsrec(folder / "session.psrec");
  if (!reader) return reader.error();
  playspace::World replayed(*scene);
  if (playspace::Status played = Replay(**reader, replayed); !played) return played;

  if (loaded.Hash() != world.Hash() || replayed.Hash() != world.Hash())
    return playspace::Error{"the save or the replay differs from the game"};
  std::cout << "the game, its save and its replay all end with the feet at a height of "
            << world.Player(0).value_or(playspace::PlayerView{}).feet.y << " m\n";
  return {};
}

}  // namespace

int main(int count, char** arguments) {
  const playspace::Status status = count == 3 ? Play(arguments[1], arguments[2])
                                              : playspace::Error{"usage: small_game SCENE FOLDER"};
  if (!status) std::cerr << status.error().message << '\n';
  return status ? 0 : 1;
}
