// `playspace record`: a headless OpenXR session, through a world, into a file.
#include "commands.h"

#ifndef PLAYSPACE_HAS_OPENXR

namespace playspace::cli {

ExitStatus RecordCommand(const Arguments& /*arguments*/) {
  return Refuse(
      {"this copy was built without OpenXR, so it cannot record. Install the OpenXR "
       "loader (libopenxr-dev on Debian), and build again with PLAYSPACE_OPENXR on"});
}

}  // namespace playspace::cli

#else

#include <absl/strings/str_format.h>

#include <csignal>
#include <iostream>

#include "core/file.h"
#include "core/try.h"
#include "playspace/openxr.h"
#include "print.h"
#include "replay/account.h"
#include "status_line.h"

namespace playspace::cli {
namespace {

volatile std::sig_atomic_t interrupted = 0;
void Interrupt(int /*signal*/) { interrupted = 1; }

// Without a scene there is still a world, so that the player is asked for the same calibration that
// a replay will look for.
constexpr std::string_view kBareFloor = "actors { box: [1000, 1, 1000] position: [0, -0.5, 0] }";

Result<Scene> SceneToPlay(const Arguments& arguments) {
  if (arguments.scene.empty()) return Scene::Parse(kBareFloor);
  if (SameFile(arguments.scene, arguments.output))
    return FileError(arguments.output, "is the scene; record to another file");
  PS_ASSIGN(const SceneOptions options, SceneOptionsOf(arguments));
  return Scene::Load(arguments.scene, options);
}

std::string TrackingText(const Frame& frame) {
  const auto word = [](const DevicePose& device) {
    return device.tracking == Tracking::kTracked    ? "ok"
           : device.tracking == Tracking::kInferred ? "weak"
                                                    : "lost";
  };
  return absl::StrFormat("head %s, left %s, right %s", word(frame.head),
                         word(frame.hands[kLeft].pose), word(frame.hands[kRight].pose));
}

// One recording, from the first frame to whatever ends it.
class Take {
 public:
  Take(const Arguments& arguments, Scene scene, openxr::HeadlessSession& session)
      : arguments_(arguments), scene_(std::move(scene)), session_(session) {}

  Status Run() {
    StatusLine line;
    auto last_frame_at = std::chrono::steady_clock::now();
    while (interrupted == 0 && !session_.ended() && !LongEnough(seconds_)) {
      PS_ASSIGN(const std::optional<Frame> frame, session_.NextFrame());
      const auto now = std::chrono::steady_clock::now();
      if (frame) {
        last_frame_at = now;
        PS_TRY(Play(*frame));
        line.Show(Figures(), TrackingText(*frame) + ": " + Advice());
      } else if (!session_.ended()) {
        line.Show(Figures(), "waiting for the headset: put it on");
        if (LongEnough(std::chrono::duration<double>(now - last_frame_at).count())) break;
      }
    }
    return {};
  }

  // Whatever stopped the run, what was recorded until then is kept.
  ExitStatus Finish(const Status& run) {
    if (!recorder_) return Refuse(run ? Error{"the headset gave no frame to record"} : run.error());
    if (const Status closed = recorder_->Close(); !closed) {
      return Refuse({closed.error().message + "; what was written before that can be read"});
    }
    PrintSummary();
    return run ? kSuccess : Refuse(run.error());
  }

 private:
  bool LongEnough(double seconds) const {
    return arguments_.seconds && seconds >= *arguments_.seconds;
  }

  Status Play(const Frame& frame) {
    // Only now, so that a headset that never wakes does not cost an older file of that name.
    if (!world_) {
      PS_ASSIGN(recorder_, Recorder::Create(arguments_.output, {session_.device(), "live"}));
      world_.emplace(scene_, recorder_);
      first_ns_ = frame.time_ns;
    }
    world_->Push(frame);
    world_->AdvanceTo(frame.time_ns);
    ++frames_;
    seconds_ = static_cast<double>(frame.time_ns - first_ns_) / 1e9;
    PS_TRY(recorder_->status());
    return HasScene() ? session_.adapter().PlayHaptics(world_->events()) : Status();
  }

  bool HasScene() const { return !arguments_.scene.empty(); }
  PlayerView Player() const { return world_->Player(0).value_or(PlayerView{}); }

  std::string Figures() const {
    std::string text = absl::StrFormat("%6.1f s", seconds_);
    if (!world_ || !HasScene()) return text;
    const Vector3 feet = Player().feet;
    return text + absl::StrFormat(" at %.1f,%.1f,%.1f", feet.x, feet.y, feet.z);
  }

  std::string Advice() const {
    if (session_.adapter().condition() != openxr::Condition::kFocused) return "no focus";
    const PlayerView player = Player();
    if (player.calibration == CalibrationStep::kHoldStill) return "hold still";
    if (player.calibration == CalibrationStep::kTouchFloor) return "pull a trigger on the floor";
    return HasScene() ? std::string(Name(player.mode)) : "recording";
  }

  void PrintSummary() const {
    std::cout << LabelledLine("device", session_.device())
              << LabelledLine("frames", absl::StrFormat("%d over %.2f s", frames_, seconds_));
    if (HasScene()) {
      std::cout << LabelledLine("ticks", std::to_string(world_->tick() + 1))
                << LabelledLine("hash", absl::StrFormat("%016x", world_->Hash()));
    }
    if (!Player().profile) {
      PrintRemarks({"calibration did not finish, so in a replay the pawn only waits"}, {});
    }
    PrintWritten(arguments_.output);
  }

  const Arguments& arguments_;
  Scene scene_;
  openxr::HeadlessSession& session_;
  std::shared_ptr<Recorder> recorder_;
  std::optional<World> world_;
  std::int64_t first_ns_ = 0;
  std::int64_t frames_ = 0;
  double seconds_ = 0;
};

}  // namespace

ExitStatus RecordCommand(const Arguments& arguments) {
  if (arguments.seconds && !(*arguments.seconds > 0))
    return Refuse({"--seconds needs a number above 0"});
  const Result<Scene> scene = SceneToPlay(arguments);
  if (!scene) return Refuse(scene.error());
  Result<openxr::HeadlessSession> session = openxr::HeadlessSession::Open();
  if (!session) return Refuse(session.error());

  std::signal(SIGINT, Interrupt);
  std::signal(SIGTERM, Interrupt);
  Take take(arguments, *scene, *session);
  return take.Finish(take.Run());
}

}  // namespace playspace::cli

#endif
