// `playspace record -- GAME` and `playspace play`: a game, started with the API layer switched on.
#include <absl/strings/str_format.h>

#include <cmath>
#include <fstream>
#include <iostream>
#include <random>

#include "commands.h"
#include "playspace/summary.h"
#include "print.h"
#include "process.h"

namespace playspace::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds kLookEvery(200);

// A new folder, which is removed with all that is in it.
class TemporaryFolder {
 public:
  TemporaryFolder() {
    std::random_device random;
    do {
      path_ = fs::temp_directory_path() / absl::StrFormat("playspace-%08x", random());
    } while (!fs::create_directory(path_));
  }
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder() {
    std::error_code ignored;
    fs::remove_all(path_, ignored);
  }

  Path operator/(const char* name) const { return path_ / name; }

 private:
  Path path_;
};

// The rest of each of the layer's lines that begins so. src/bindings/api_layer has the words.
std::vector<std::string> LoggedLines(const Path& log, std::string_view start) {
  std::vector<std::string> rests;
  std::ifstream stream(log);
  for (std::string line; std::getline(stream, line);) {
    if (line.starts_with(start)) rests.push_back(line.substr(start.size()));
  }
  return rests;
}

bool Logged(const Path& log, std::string_view start) { return !LoggedLines(log, start).empty(); }

void PutFirst(const char* variable, const std::string& entry, const std::string& otherwise = "") {
  const std::string rest = Variable(variable).empty() ? otherwise : Variable(variable);
  SetVariable(variable, rest.empty() ? entry : entry + kListSeparator + rest);
}

Status SwitchLayerOn(const Path& log) {
#ifndef PLAYSPACE_LAYER_FOLDER
  static_cast<void>(log);
  return Error{
      "this copy was built without the API layer, which needs OpenXR's headers "
      "(libopenxr-dev on Debian) and PLAYSPACE_API_LAYER"};
#else
  const Path folder = (OwnProgram().parent_path() / PLAYSPACE_LAYER_FOLDER).lexically_normal();
  const Path manifest = folder / "playspace_api_layer.json";
  if (std::error_code none; !fs::exists(manifest, none))
    return Error{WordOfPath(manifest) +
                 ": is missing; the API layer is installed with the command"};
  // XR_API_LAYER_PATH hides every layer that it does not list, so on Linux it is left unset.
  if (kListSeparator == ':' && Variable("XR_API_LAYER_PATH").empty()) {
    const Path data = (folder / "../../../..").lexically_normal();
    const std::string others = Variable("XDG_DATA_DIRS");
    SetVariable("XDG_DATA_DIRS",
                (others.empty() ? "/usr/local/share:/usr/share" : others) + ":" + WordOfPath(data));
  } else {
    PutFirst("XR_API_LAYER_PATH", WordOfPath(folder));
  }
  // The first is nearest to the game, so a validation layer checks our calls too.
  PutFirst("XR_ENABLE_API_LAYERS", "XR_APILAYER_PLAYSPACE_replay");
  SetVariable("PLAYSPACE_LAYER_LOG", WordOfPath(log));
  return {};
#endif
}

void Complain(const std::string& text) { static_cast<void>(FailWith({text})); }

// A failure of ours counts only if the game has none of its own.
ExitStatus StatusOf(int games, bool failed) {
  return games == 0 && failed ? kBadInput : static_cast<ExitStatus>(games);
}

// `needed` is what a game that had the layer did not get to.
std::string WhyNoFrames(const Path& log, const std::string& needed) {
  if (Logged(log, "loaded")) return "the game ended before " + needed;
  return "the game made no OpenXR instance. See that it has OpenXR on and finds a runtime, and "
         "that "
         "a launcher passes its environment on and waits for it";
}

Result<Path> PlayableFile(const Arguments& arguments, const Path& spare) {
  const Result<RecordingInfo> info = Inspect(arguments.paths[0], {arguments.mapping});
  if (!info) return info.error();
  if (info->frames == 0) return Error{WordOfPath(arguments.paths[0]) + ": has no frames to play"};
  if (!info->losses.empty())
    return Error{info->losses[0] +
                 ". To play what is left, make a new file of it with playspace import"};
  std::vector<std::string> notes = info->notes;
  if (info->players > 1) notes.emplace_back("only the first player is played");
  PrintNotesAndLosses(notes, {});
  if (info->format == "psrec") return fs::absolute(arguments.paths[0]);
  const Result<RecordingInfo> imported = Import(arguments.paths[0], spare, {arguments.mapping});
  return imported ? Result<Path>(spare) : imported.error();
}

}  // namespace

ExitStatus RecordGameCommand(const Arguments& arguments) {
  if (arguments.output.extension() == ".csv")
    return FailWith(
        {WordOfPath(arguments.output) + ": record writes .psrec; export makes a CSV of that"});
  const TemporaryFolder folder;
  const Path log = folder / "log";
  const Status ready = SwitchLayerOn(log);
  if (!ready) Complain("cannot record: " + ready.error().message);
  SetVariable("PLAYSPACE_RECORD", WordOfPath(fs::absolute(arguments.output)));
  SetVariable("PLAYSPACE_PLAY", "");
  const Result<Child> game = Child::Start(arguments.game);
  if (!game) return FailWith(game.error());
  std::optional<int> status;
  while (!status) status = game->Wait(kLookEvery);

  const bool failed = !ready || Logged(log, "cannot record:");
  if (!Logged(log, "recording to")) {
    const std::string why = WhyNoFrames(log, "its session had run for half a second");
    if (!failed) Complain("nothing was recorded, and no file was replaced: " + why);
    return StatusOf(*status, true);
  }
  const Result<RecordingInfo> info = Inspect(arguments.output);
  if (!info) Complain(info.error().message);
  if (!info) return StatusOf(*status, true);
  std::cout << LabelledLine("device", info->header.device)
            << LabelledLine("frames",
                            absl::StrFormat("%d over %.2f s", info->frames, info->seconds));
  const std::vector<std::string> costs = LoggedLines(log, "cost ");
  if (!costs.empty()) std::cout << LabelledLine("cost", costs.back());
  std::vector<std::string> notes;
  if (LoggedLines(log, "recording to").size() > 1)
    notes.emplace_back("several processes used OpenXR, and the file has only the last of them");
  PrintNotesAndLosses(notes, info->losses);
  PrintWritten(arguments.output);
  return StatusOf(*status, failed);
}

ExitStatus PlayCommand(const Arguments& arguments) {
  if (arguments.game.empty()) return FailWith({"play needs a game: playspace play FILE -- GAME"});
  if (!(arguments.grace > 0 && arguments.grace <= 86'400))
    return FailWith({"--grace needs a number of seconds above 0, and up to a day"});
  const TemporaryFolder folder;
  const Path log = folder / "log";
  const Result<Path> file = PlayableFile(arguments, folder / "imported.psrec");
  if (!file) return FailWith(file.error());
  if (const Status ready = SwitchLayerOn(log); !ready) return FailWith(ready.error());
  SetVariable("PLAYSPACE_PLAY", WordOfPath(*file));
  SetVariable("PLAYSPACE_RECORD", "");
  SetVariable("PLAYSPACE_GRACE_MS", absl::StrFormat("%.0f", std::ceil(arguments.grace * 1000)));
  std::cout.flush();
  const Result<Child> game = Child::Start(arguments.game);
  if (!game) return FailWith(game.error());

  // The layer ends the game's own process. This ends a launcher, or a game that is stuck past that.
  std::optional<int> status;
  for (std::chrono::duration<double> waited{}; !(status = game->Wait(kLookEvery));) {
    if (Logged(log, "played to the end") || Logged(log, "cannot play")) waited += kLookEvery;
    if (waited.count() > arguments.grace + 1) break;
  }
  if (!status) game->Kill();
  if (!status || Logged(log, "killed")) {
    return FailWith({absl::StrFormat(
        "the game was killed, since it had not left %g s after the recording ended. It has to quit "
        "when its OpenXR session is exiting",
        arguments.grace)});
  }
  if (Logged(log, "cannot play")) return StatusOf(*status, true);
  if (!Logged(log, "playing")) {
    Complain("nothing was played: " + WhyNoFrames(log, "it had a frame with focus"));
    return StatusOf(*status, true);
  }
  if (!Logged(log, "played to the end"))
    PrintNotesAndLosses({"the game left before the recording ended"}, {});
  return StatusOf(*status, false);
}

}  // namespace playspace::cli
