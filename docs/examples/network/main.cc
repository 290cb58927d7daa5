// Two processes play over a bad link. The host picks a ball up, the guest joins late and takes it
// from the host's hand, and both end with the same hash. So does a replay of the host's recording.
//
//   playspace_network_example RECORDING.psrec
#include <playspace/playspace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cinttypes>
#include <cstdio>
#include <thread>

#include "peer.h"

namespace {

using example::Must;
using playspace::kRight;
using playspace::Seconds;

constexpr std::int64_t kLastTick = 540;
constexpr auto kFrameTime = std::chrono::microseconds(11'111);
constexpr int kMostFrames = 90 * 60;
// The other peer may still be waiting to hear that its input has arrived.
constexpr int kFramesToLinger = 45;

constexpr const char* kScene = R"(
  actors { box: [10, 1, 10] position: [0, -0.5, 0] }
  actors { box: [0.3, 1, 0.3] position: [0.5, 0.5, 0] }
  spawns { position: [0, 0, 0] }
  spawns { position: [0, 0, -1] heading: 180 }
  item_kinds {
    name: "ball" mass: 0.3
    components {
      name: "body" shapes { sphere: 0.06 }
      logics {
        name: "plain"
        rules { state: RESTING relation: PUBLIC input: GRIP_CLOSE function: PICKUP }
        rules { state: HELD relation: PUBLIC input: GRIP_CLOSE function: PICKUP }
        rules { state: HELD relation: USER input: GRIP_OPEN function: DROP }
      }
    }
  }
  items { name: "ball" kind: "ball" position: [0.5, 1.06, 0] })";

// The two headsets run at other rates than the world, and than each other.
playspace::Script HostsPlay() {
  playspace::Script player(72, 0);
  player.Stand(1.7).MoveHand(kRight, {0.5, 1.4, 0}, Seconds(0.3));
  player.MoveHand(kRight, {0.5, 1.13, 0}, Seconds(0.5)).Grip(kRight, 1).Wait(Seconds(0.2));
  player.MoveHand(kRight, {0, 1.4, -0.5}, Seconds(1)).Wait(Seconds(2.8));
  return player.Grip(kRight, 0).MoveHand(kRight, {0.3, 1.5, 0}, Seconds(1.3));
}

playspace::Script GuestsPlay() {
  playspace::Script player(120, 1);
  player.Stand(1.6).Wait(Seconds(3.5)).MoveHand(kRight, {0, 1.3, -0.42}, Seconds(0.8));
  player.Grip(kRight, 1).Wait(Seconds(0.5));
  return player.MoveHand(kRight, {0.2, 1.2, -0.2}, Seconds(1.3));
}

std::uint64_t Play(const char* name, example::Peer& peer, const example::BadLink& link) {
  for (int frame = 0, lingered = 0; lingered < kFramesToLinger; ++frame) {
    if (frame == kMostFrames) throw std::runtime_error("the other peer does not answer");
    peer.Update(kLastTick);
    if (lingered > 0 || peer.Finished(kLastTick)) ++lingered;
    std::this_thread::sleep_for(kFrameTime);
  }
  const playspace::World& world = peer.game().world();
  std::printf("%s: player %d has the ball, hash %016" PRIx64 ", %d rollbacks, %d messages lost\n",
              name, world.Item("ball").value().components.at(0).player, world.Hash(),
              peer.game().rollbacks(), link.lost());
  return world.Hash();
}

int Run(const char* recording) {
  const playspace::Scene scene = Must(playspace::Scene::Build(kScene, {}));
  example::BadLink hosts_link(1);
  example::BadLink guests_link(2);
  hosts_link.Connect(guests_link);
  guests_link.Connect(hosts_link);
  std::array<int, 2> result{};  // A pipe, for the guest's hash.
  if (pipe(result.data()) != 0) throw std::runtime_error("there is no pipe");

  if (fork() == 0) {
    std::this_thread::sleep_for(std::chrono::seconds(1));
    example::Peer guest(1, scene, GuestsPlay(), guests_link, std::nullopt);
    const std::uint64_t hash = Play("guest", guest, guests_link);
    return write(result[1], &hash, sizeof hash) == sizeof hash ? 0 : 1;
  }
  close(result[1]);
  const auto recorder = Must(playspace::Recorder::Create(recording));
  example::Peer host(0, scene, HostsPlay(), hosts_link, playspace::World(scene, recorder));
  const std::uint64_t hash = Play("host", host, hosts_link);
  Must(recorder->Close());
  std::uint64_t guests_hash = 0;
  const bool heard = read(result[0], &guests_hash, sizeof guests_hash) == sizeof guests_hash;
  wait(nullptr);

  playspace::World replay(scene);
  Must(playspace::Replay(*Must(playspace::RecordingReader::Open(recording)), replay));
  const bool agree = heard && guests_hash == hash && replay.Hash() == hash;
  std::puts(agree ? "The peers and the recording agree." : "They differ.");
  return agree ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
  try {
    return Run(count > 1 ? arguments[1] : "network.psrec");
  } catch (const std::exception& error) {
    static_cast<void>(std::fprintf(stderr, "%s\n", error.what()));
    return 2;
  }
}
