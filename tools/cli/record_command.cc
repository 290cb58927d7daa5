// `playspace record`: a headless OpenXR session, through a world, into a file.
#include "commands.h"

#ifndef PLAYSPACE_HAS_OPENXR

namespace playspace::cli {

ExitStatus RecordCommand(const Arguments& /*arguments*/) {
  return FailWith(
      {"this copy was built without OpenXR, so it cannot record. Install the OpenXR "
       "loader (libopenxr-dev on Debian), and build again with PLAYSPACE_OPENXR on"});
}

}  // namespace playspace::cli

#else

#include <absl/strings/str_format.h>

#include <csignal>
#include <iostream>

#include "playspace/openxr.h"
#include "playspace/summary.h"
#include "print.h"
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
  if (std::error_code none; std::filesystem::equivalent(arguments.scene, arguments.output, none))
    return Error{WordOfPath(arguments.output) + ": is the scene; record to another file"};
  const Result<SceneOptions> options = SceneOptionsOf(arguments);
  return options ? Scene::Load(arguments.scene, *options) : options.error();
}

std::string TrackingText(const Frame& frame) {
  const auto word = [](const DevicePose& device) {
    return device.tracking == Tracking::kTracked    ? "ok"
           : device.tracking == Tracking::kInferred ? "weak"
                                                    : "lost";
  };
  const auto hand = [&](Side side) {
    const bool held = (frame.hands[side].buttons & kControllerHeld) != 0;
    return frame.joints[side].empty() || held ? word(frame.hands[side].pose) : "bare";
  };
  return absl::StrFormat("head %s, left %s, right %s", word(frame.head), hand(kLeft), hand(kRight));
}

// One recording, from the first frame to whatever ends it.
class RecordingSession {
 public:
  RecordingSession(const Arguments& arguments, Scene scene, openxr::HeadlessSession& session)
      : arguments_(arguments), scene_(std::move(scene)), session_(session) {}

  Status Run() {
    StatusLine line;
    auto last_frame_at = std::chrono::steady_clock::now();
    while (interrupted == 0 && !session_.ended() && !LongEnough(seconds_)) {
      const Result<std::optional<Frame> > next = session_.NextFrame();
      if (!next) return next.error();
      const auto now = std::chrono::steady_clock::now();
      if (const std::optional<Frame>& frame = *next) {
        last_frame_at = now;
        if (Status played = Play(*frame); !played) return played;
        line.Show(TimeAndPosition(), TrackingText(*frame) + ": " + StateText());
      } else if (!session_.ended()) {
        line.Show(TimeAndPosition(), "waiting for the headset: put it on");
        if (LongEnough(std::chrono::duration<double>(now - last_frame_at).count())) break;
      }
    }
    return {};
  }

  // Whatever stopped the run, what was recorded until then is kept.
  ExitStatus Finish(const Status& run) {
    if (!recorder_)
      return FailWith(run ? Error{"the headset gave no frame to record"} : run.error());
    if (const Status closed = recorder_->Close(); !closed) {
      return FailWith({closed.error().message + "; what was written before that can be read"});
    }
    PrintSummary();
    return run ? kSuccess : FailWith(run.error());
  }

 private:
  bool LongEnough(double seconds) const {
    return arguments_.seconds && seconds >= *arguments_.seconds;
  }

  Status Play(const Frame& frame) {
    // The file is created at the first frame, so that a headset that never wakes does not overwrite
    // an older recording.
    if (!world_) {
      const auto created = Recorder::Create(arguments_.output, {session_.device(), "live"});
      if (!created) return created.error();
      recorder_ = *created;
      world_.emplace(scene_, recorder_);
      first_ns_ = frame.time_ns;
    }
    world_->Push(frame);
    world_->AdvanceTo(frame.time_ns);
    ++frames_;
    seconds_ = static_cast<double>(frame.time_ns - first_ns_) / 1e9;
    if (Status written = recorder_->status(); !written) return written;
    return HasScene() ? session_.adapter().PlayHaptics(world_->events()) : Status();
  }

  bool HasScene() const { return !arguments_.scene.empty(); }
  PlayerView Player() const { return world_->Player(0).value_or(PlayerView{}); }

  std::string TimeAndPosition() const {
    std::string text = absl::StrFormat("%6.1f s", seconds_);
    if (!world_ || !HasScene()) return text;
    const Vector3 feet = Player().feet;
    return text + absl::StrFormat(" at %.1f,%.1f,%.1f", feet.x, feet.y, feet.z);
  }

  std::string StateText() const {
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
      PrintNotesAndLosses({"calibration did not finish, so in a replay the pawn only waits"}, {});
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
    return FailWith({"--seconds needs a number above 0"});
  const Result<Scene> scene = SceneToPlay(arguments);
  if (!scene) return FailWith(scene.error());
  Result<openxr::HeadlessSession> session = openxr::HeadlessSession::Open();
  if (!session) return FailWith(session.error());

  std::signal(SIGINT, Interrupt);
  std::signal(SIGTERM, Interrupt);
  RecordingSession recording(arguments, *scene, *session);
  return recording.Finish(recording.Run());
}

}  // namespace playspace::cli

#endif
