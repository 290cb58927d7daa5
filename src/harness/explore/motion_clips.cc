#include "harness/explore/motion_clips.h"

#include <map>

#include "playspace/recording.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

// An hour at 90 Hz, for each player in each file. More would cost memory and add little variety.
constexpr std::size_t kLongestClip = 324'000;

}  // namespace

// Replays the file in an empty world, which resamples the poses and calibrates the floor.
Status ReadMotionClips(const Path& file, int tick_rate, std::vector<MotionClip>& clips) {
  PS_ASSIGN(const auto reader, RecordingReader::Open(file));
  PS_ASSIGN(const Scene empty,
            Scene::Parse("gravity: [0, 0, 0] spawns {} tick_rate: " + std::to_string(tick_rate)));
  World world(empty);
  std::map<int, MotionClip> by_player;
  const auto after_tick = [&] {
    const Simulation& simulation = Internals::Of(world);
    for (const PlayerState& player : simulation.state().players) {
      const PawnState& pawn = simulation.pawns().StateOf(player.id);
      if (!player.calibrated || !pawn.head.valid || by_player[player.id].size() == kLongestClip)
        continue;
      Posture posture = {pawn.head.local};
      for (const Side side : {kLeft, kRight}) {
        const Tracked& hand = pawn.hands[side].tracked;
        posture[1 + side] =
            hand.seen ? hand.local : Pose{pawn.head.local.position - Vec3(0, 0.7, 0)};
      }
      for (Pose& pose : posture)
        pose.position.y() += kBotProfile.eye_height - player.profile.eye_height;
      by_player[player.id].push_back(posture);
    }
  };
  for (;;) {
    PS_ASSIGN(const Input* input, reader->Next());
    if (input == nullptr) break;
    // A command that names a part of the recording's own scene is refused here, which is harmless.
    static_cast<void>(Feed(world, *input, after_tick));
  }
  if (by_player.empty()) return FileError(file, "has no tracked head to take motion from");
  for (auto& [player, clip] : by_player) clips.push_back(std::move(clip));
  return {};
}

}  // namespace playspace
