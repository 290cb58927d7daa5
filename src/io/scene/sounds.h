// How long each audio cue is: from the scene, from a table, or from a folder of WAV files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/file.h"

namespace playspace {

class Sounds {
 public:
  // What was added first wins.
  void Add(const std::string& name, double seconds) { known_.try_emplace(name, Sound{seconds}); }
  Status AddTableOrFolder(const Path& path);

  // A WAV file is read only once a line names it. The name may end in ".wav".
  Result<double> DurationOf(const std::string& name);
  const std::vector<Path>& files_read() const { return files_read_; }

 private:
  struct Sound {
    std::optional<double> seconds;
    Path file;
  };

  Status AddTable(const Path& file);
  Status AddFolder(const Path& folder);

  std::map<std::string, Sound> known_;
  std::vector<Path> files_read_;
};

}  // namespace playspace
