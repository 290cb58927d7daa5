// Reads recordings in other programs' formats as frames.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "harness/import/conventions.h"
#include "io/files/file.h"

namespace playspace {

struct CsvMapping {
  Conventions conventions;
  std::map<std::string, std::string> columns;  // From our name to the file's.
  std::vector<std::string> header;             // Column names, for a file with no header row.
  std::vector<std::string> notes;              // What was odd in the mapping's own file.
};

class FrameSource {
 public:
  virtual ~FrameSource() = default;
  // False after the last frame.
  virtual Result<bool> Next(Frame& frame) = 0;
  virtual double progress() const = 0;

  std::string format;
  std::string device_name;
  std::vector<std::string> notes;
};

using OpenedSource = Result<std::unique_ptr<FrameSource>>;

// Detects the format from the file's content, not its name.
OpenedSource OpenFrames(const Path& file, const std::optional<CsvMapping>& mapping);

// The pose CSV, Questset's, or one described by a mapping.
OpenedSource OpenPoseCsv(const Path& file, const std::optional<CsvMapping>& mapping);
OpenedSource OpenBsor(const Path& path);
// A-Frame motion capture, or Meta's Immersive Web Emulation Runtime (IWER).
OpenedSource OpenJsonCapture(const Path& file);

}  // namespace playspace
