// Writes, reads and converts recordings. docs/formats.md describes the file formats.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "playspace/input.h"
#include "playspace/result.h"
#include "playspace/world.h"

namespace playspace {

// A callback that receives the fraction of a long job that is done, from 0 to 1. A job that reads a
// file more than once starts again from 0 on each pass. An empty callback is never called.
using Progress = std::function<void(double)>;

// Describes a recording. Only `revision` has an effect on a replay.
struct RecordingHeader {
  std::string device{};  // The headset's name, as free text. It may be empty.
  // Where the input came from, such as "live", "scripted" or "BSOR" (Beat Saber Open Replay).
  std::string source{};
  // The player's profile, for information. A replay takes each profile from its Join command.
  std::optional<Profile> profile{};
  // The behaviour revision that it was recorded at, for SceneOptions::default_revision. A recorder
  // takes 0 for the present one, and a reader gives 0 for a format that has none.
  int revision = 0;
};

// Records a world's input to a .psrec file. Give it to World's constructor.
//
// It writes a chunk for each second of input, so if the process dies, only the last second and
// anything not yet on disk are lost. A thread of its own writes to the disk, so frames do not wait
// for it. The world's scene goes into the file too, unless it was loaded from a scene file or a
// mesh file on the disk.
class Recorder : public InputSink {
 public:
  // Creates the file and writes its header. An existing file is kept beside it as NAME.replaced
  // until Close succeeds. Fails if the file cannot be written, and then puts the old one back.
  static Result<std::shared_ptr<Recorder>> Create(const std::filesystem::path& file,
                                                  const RecordingHeader& header = {});
  // Records to memory or a host's stream, with no thread: the sink is called from the world's calls
  // and from Close, about once a second, and never afterwards. Fails if the sink does.
  static Result<std::shared_ptr<Recorder>> CreateTo(Sink sink, const RecordingHeader& header = {});
  // Returns the first write error so far, such as a full disk or one that has fallen 64 MiB behind.
  // The recording ends at that error, and everything before it stays readable.
  virtual Status status() const = 0;
  // Finishes the file, waits for the disk, and returns the first write error. Later input is
  // ignored. The destructor also closes the file, but cannot report an error.
  virtual Status Close() = 0;
};

// How to read a recording.
struct ReadOptions {
  // A file that maps the columns, axes and units of a custom CSV file. Leave it empty for any other
  // format.
  std::filesystem::path mapping{};
  Progress progress{};  // Optional.
};

// Reads a .psrec file, or any format that can be imported, as a stream of inputs for a world. An
// imported file has only frames, so the reader adds a Join with an estimated profile for each
// player, and an Advance to the time of each frame.
class RecordingReader {
 public:
  // Opens a recording. The format is detected from the content, not from the name. Fails if the
  // file cannot be read, is in no known format, or cannot be in metres and seconds.
  static Result<std::unique_ptr<RecordingReader>> Open(const std::filesystem::path& file,
                                                       const ReadOptions& options = {});
  // Opens only a .psrec file, which may be in memory or among a host's files. Unlike Open, it is in
  // playspace::runtime, which has no importers.
  static Result<std::unique_ptr<RecordingReader>> OpenPsrec(const Source& file);
  virtual ~RecordingReader() = default;

  // Returns the next input, or null at the end. The pointer is valid until the next call. Fails if
  // the file cannot be read further. A damaged chunk of a .psrec file is skipped and added to
  // losses().
  virtual Result<const Input*> Next() = 0;

  virtual const RecordingHeader& header() const = 0;
  // Returns remarks for a person on what the reader has assumed or skipped so far.
  virtual const std::vector<std::string>& notes() const = 0;
  // Returns a description of each part found missing so far, in a truncated or damaged file.
  virtual const std::vector<std::string>& losses() const = 0;
  // Returns the fraction of the file that has been read, from 0 to 1.
  virtual double progress() const = 0;
};

// Feeds the rest of a recording to `world`, one tick at a time, and calls `after_tick` after each.
// Stops with an error if the reader fails or World::Submit rejects a command. The world keeps the
// state that it had reached.
Status Replay(RecordingReader& reader, World& world, const std::function<void()>& after_tick = {});

// Does the same for inputs in memory, such as Script::inputs.
Status Replay(std::span<const Input> inputs, World& world,
              const std::function<void()>& after_tick = {});

// Statistics of a recording, as `playspace info` prints them.
struct RecordingInfo {
  std::string format{};       // The file's format, such as "psrec" or "BSOR".
  RecordingHeader header{};   // If the file's header has no profile, that of a Join is filled in.
  std::int64_t frames = 0;    // The number of frames, for all players together.
  std::int64_t commands = 0;  // The number of commands, not counting Join.
  int players = 0;            // The number of players that have a frame.
  double seconds = 0;         // The time from the earliest frame to the latest.
  // The frame rate, from the median time between a player's frames. 0 if unknown.
  double rate_hz = 0;
  double longest_gap_seconds = 0;  // The longest time between two consecutive frames of a player.
  // The head's Y in tracking space, in metres to the nearest millimetre, over the frames in which
  // it is not lost. In an eye-level space this is not the height above the floor.
  double head_height_min = 0;
  double head_height_median = 0;
  double head_height_max = 0;
  std::int64_t trigger_presses = 0;     // How many times either trigger rose past 0.5.
  std::vector<std::string> notes{};     // As from RecordingReader::notes.
  std::vector<std::string> losses{};    // As from RecordingReader::losses.
  std::int64_t frames_with_joints = 0;  // How many have the joints of a hand.
};

// Reads a whole recording, in any format, and describes it. Fails as RecordingReader does.
Result<RecordingInfo> Inspect(const std::filesystem::path& file, const ReadOptions& options = {});

// Converts a recording in any format to a .psrec file, and describes what it read. From a damaged
// .psrec file it keeps every intact chunk. Fails if `file` cannot be read, or if `psrec` cannot be
// written, is the same file or ends in ".csv". On failure it writes nothing.
Result<RecordingInfo> Import(const std::filesystem::path& file, const std::filesystem::path& psrec,
                             const ReadOptions& options = {});

// Converts a recording in any format to a pose CSV file, and describes what it read. A CSV file
// holds only frames, so the notes list what was left out. Fails if `file` cannot be read, or if
// `csv` cannot be written, is the same file or ends in ".psrec". On failure it writes nothing.
Result<RecordingInfo> Export(const std::filesystem::path& file, const std::filesystem::path& csv,
                             const ReadOptions& options = {});

}  // namespace playspace
