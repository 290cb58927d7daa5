// Writing, reading and converting recordings. docs/formats.md describes the files.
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

// Is told the share of some long work that is done, from 0 to 1. Each pass over a file starts
// again.
using Progress = std::function<void(double)>;

// Describes a recording to a person. A replay takes each profile from its Join command.
struct RecordingHeader {
  std::string device{};
  std::string source{};  // Such as "live", "scripted" or "BSOR".
  std::optional<Profile> profile{};
};

// Writes a .psrec file, a second at a time: if the process dies, only the last second is lost.
// The disk is used by a thread of its own, so no frame waits for it. The scene of its world goes
// into the file too, unless that was loaded from a scene file or a mesh.
class Recorder : public InputSink {
 public:
  static Result<std::shared_ptr<Recorder>> Create(const std::filesystem::path& file,
                                                  const RecordingHeader& header = {});
  // The first failure to write so far, such as a full disk or one that has fallen 64 MiB behind.
  // The file ends there, and what came before stays readable.
  virtual Status status() const = 0;
  // Ends the file and waits for the disk. The destructor does the same, but cannot report a
  // failure.
  virtual Status Close() = 0;
};

struct ReadOptions {
  std::filesystem::path mapping{};  // For a CSV with columns of its own.
  Progress progress{};
};

// Streams a .psrec file, or any format that can be imported, as the input of a world.
class RecordingReader {
 public:
  // The format is told by content.
  static Result<std::unique_ptr<RecordingReader>> Open(const std::filesystem::path& file,
                                                       const ReadOptions& options = {});
  virtual ~RecordingReader() = default;

  // The next input, valid until the next call, or null at the end.
  virtual Result<const Input*> Next() = 0;

  virtual const RecordingHeader& header() const = 0;
  // What the reader decided or passed over so far.
  virtual const std::vector<std::string>& notes() const = 0;
  // What a cut or damaged file has lost so far.
  virtual const std::vector<std::string>& losses() const = 0;
  virtual double progress() const = 0;
};

// Feeds input to a world as it was recorded, and calls `after_tick` after every tick.
Status Replay(RecordingReader& reader, World& world, const std::function<void()>& after_tick = {});
Status Replay(std::span<const Input> inputs, World& world,
              const std::function<void()>& after_tick = {});

struct RecordingInfo {
  std::string format{};
  RecordingHeader header{};
  std::int64_t frames = 0;
  std::int64_t commands = 0;  // Other than joining.
  int players = 0;
  double seconds = 0;
  double rate_hz = 0;  // From the median time between a player's frames.
  double longest_gap_seconds = 0;
  // Of the tracked head, as stored, to the millimetre.
  double head_height_min = 0;
  double head_height_median = 0;
  double head_height_max = 0;
  std::int64_t trigger_presses = 0;
  std::vector<std::string> notes{};
  std::vector<std::string> losses{};
};

// Each reads any format and describes what it read. Output appears whole or not at all.
Result<RecordingInfo> Inspect(const std::filesystem::path& file, const ReadOptions& options = {});
Result<RecordingInfo> Import(const std::filesystem::path& file, const std::filesystem::path& psrec,
                             const ReadOptions& options = {});
// The notes name whatever the CSV leaves out.
Result<RecordingInfo> Export(const std::filesystem::path& file, const std::filesystem::path& csv,
                             const ReadOptions& options = {});

}  // namespace playspace
