#include "io/scene/sounds.h"

#include <absl/strings/match.h>
#include <fmt/format.h>

#include <set>

#include "io/scene/sheet.h"
#include "io/scene/wav.h"
#include "simulation/base/try.h"
#include "simulation/system/scene_checks.h"

namespace playspace {
namespace {

constexpr std::string_view kWav = ".wav";
constexpr int kMostAudioFiles = 1'000'000;

std::string WithoutWav(const std::string& name) {
  return absl::EndsWithIgnoreCase(name, std::string(kWav))
             ? name.substr(0, name.size() - kWav.size())
             : name;
}

}  // namespace

Status Sounds::AddTableOrFolder(const Source& source) {
  if (source.files) {
    if (source.files->SizeOf(PathText(source.path))) return AddTable(source);
    host_folder_ = source;
    return {};
  }
  std::error_code error;
  return std::filesystem::is_directory(source.path, error) ? AddFolder(source.path)
                                                           : AddTable(source);
}

Status Sounds::AddTable(const Source& file) {
  const std::array<SheetColumn, 2> columns = {
      {{{"Audio", "Name"}, true}, {{"Duration", "Seconds", "Length"}, true}}};
  PS_ASSIGN(Sheet sheet, ReadSheet(file, columns));
  files_read_.push_back(file.path);
  list_notes_ = sheet.list_notes;
  std::set<std::string> names;
  for (const auto& [place, cells] : sheet.rows) {
    if (cells[0].empty() || cells[1].empty())
      return Error{place + ": needs both an Audio and a Duration"};
    const Result<double> seconds = sheet.Seconds(cells[1]);
    if (!seconds) return Error{fmt::format("{}: Duration: {}", place, seconds.error().message)};
    if (!names.insert(WithoutWav(cells[0])).second)
      return Error{fmt::format("{}: {} is listed twice", place, Quoted(cells[0]))};
    Add(WithoutWav(cells[0]), *seconds);
  }
  return {};
}

// A file in a subfolder is named like "guide/hello".
Status Sounds::AddFolder(const Path& folder) {
  namespace fs = std::filesystem;
  std::error_code error;
  std::set<Path> files;
  int seen = 0;
  for (fs::recursive_directory_iterator entry(folder, error); !error && entry != fs::end(entry);
       entry.increment(error)) {
    if (++seen > kMostAudioFiles)
      return FileError(folder, fmt::format("has over {} files", kMostAudioFiles));
    files.insert(entry->path());
  }
  if (error) return FileError(folder, "cannot be listed: " + error.message());
  for (const Path& file : files) {
    std::string name = PathText(file.lexically_relative(folder));
    std::replace(name.begin(), name.end(), '\\', '/');
    if (WithoutWav(name) != name) known_.try_emplace(WithoutWav(name), Sound{.file = file});
  }
  return {};
}

Result<double> Sounds::DurationOf(const std::string& name) {
  const auto found = known_.find(known_.contains(name) ? name : WithoutWav(name));
  if (found == known_.end() && host_folder_) {
    const Path file = host_folder_->path / PathFromText(WithoutWav(name).append(kWav));
    return WavDuration({file, host_folder_->files});
  }
  if (found == known_.end()) {
    std::vector<std::string> names;
    for (const auto& [known, sound] : known_) names.push_back(known);
    return Error{NoSuch("audio", name, names)};
  }
  Sound& sound = found->second;
  if (!sound.seconds) {
    PS_ASSIGN(sound.seconds, WavDuration(sound.file));
    files_read_.push_back(sound.file);
  }
  return *sound.seconds;
}

}  // namespace playspace
