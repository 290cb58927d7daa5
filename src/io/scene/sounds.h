// How long each audio cue is: from the scene, from a table, or from a folder of WAV files.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "io/files/file.h"

namespace playspace {

class Sounds {
 public:
  // If a name is added twice, the first duration is kept.
  void Add(const std::string& name, double seconds) { known_.try_emplace(name, Sound{seconds}); }
  Status AddTableOrFolder(const Source& source);

  // A WAV file is read only once a line names it. The name may end in ".wav".
  Result<double> DurationOf(const std::string& name);
  const std::vector<Path>& files_read() const { return files_read_; }
  // The table's Sheet::list_notes.
  const std::vector<std::string>& list_notes() const { return list_notes_; }

 private:
  struct Sound {
    std::optional<double> seconds;
    Path file;
  };

  Status AddTable(const Source& file);
  Status AddFolder(const Path& folder);

  std::map<std::string, Sound> known_;
  // A folder of a host's, which cannot be listed, so each name is tried in it.
  std::optional<Source> host_folder_;
  std::vector<Path> files_read_;
  std::vector<std::string> list_notes_;
};

}  // namespace playspace
