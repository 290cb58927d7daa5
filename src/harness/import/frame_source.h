// Other people's recordings, as frames.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/file.h"
#include "import/conventions.h"

namespace playspace {

struct CsvMapping {
  Conventions conventions;
  std::map<std::string, std::string> columns;  // From our name to the file's.
  std::vector<std::string> header;             // For a file without one.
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

// Tells the format by content.
OpenedSource OpenFrames(const Path& file, const std::optional<CsvMapping>& mapping);

// The pose CSV, Questset's, or one described by a mapping.
OpenedSource OpenPoseCsv(const Path& file, const std::optional<CsvMapping>& mapping);
OpenedSource OpenBsor(const Path& path);
OpenedSource OpenAFrame(const Path& file);

}  // namespace playspace
