// Inspect, Import and Export.
#include "harness/import/convert.h"

#include <fmt/format.h>

#include "harness/import/frame_stats.h"
#include "harness/import/pose_columns.h"
#include "io/recording/carried_scene.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"

namespace playspace {
namespace {

using Visit = std::function<void(const Input&)>;

Result<RecordingInfo> ReadAll(const Path& file, RecordingReader& reader, const Progress& progress,
                              const Visit& visit) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const bool psrec, HasFormat(file, kRecordingFormat));
  RecordingInfo info{.format = psrec ? "psrec" : reader.header().source, .header = reader.header()};
  FrameStats stats;
  for (;;) {
    PS_ASSIGN(const Input* input, reader.Next());
    if (input == nullptr) break;
    if (const auto* frame = std::get_if<Frame>(input)) stats.Add(*frame);
    if (const auto* command = std::get_if<Command>(input)) {
      const auto* join = std::get_if<Join>(command);
      info.commands += join == nullptr && !std::holds_alternative<FromRules>(*command) ? 1 : 0;
      if (join != nullptr && !info.header.profile) info.header.profile = join->profile;
    }
    if (visit) visit(*input);
    if (progress) progress(reader.progress());
  }
  stats.Describe(info);
  info.notes = reader.notes();
  info.losses = reader.losses();
  return info;
}

Result<RecordingInfo> ReadAll(const Path& file, const ReadOptions& options, const Visit& visit) {
  PS_ASSIGN(const auto reader, RecordingReader::Open(file, options));
  return ReadAll(file, *reader, options.progress, visit);
}

Result<OutputFile> CreateOutput(const Path& input, const Path& output) {
  if (SameFile(input, output))
    return FileError(output, "is also the input; choose another name for the output");
  return OutputFile::CreateWhole(output);
}

// Which columns a CSV of some input needs, and what it cannot hold.
class CsvPlan {
 public:
  CsvPlan() {
    FrameToCells({}, defaults_, &names_);
    for (const std::string& name : names_) used_.push_back(IsCommon(name));
  }

  void Add(const Input& input) {
    if (const auto* advance = std::get_if<Advance>(&input))
      own_pacing_ |= advance->time_ns != newest_ns_;
    const auto* frame = std::get_if<Frame>(&input);
    if (frame == nullptr) return;
    newest_ns_ = std::max(frame->time_ns, newest_ns_.value_or(frame->time_ns));
    FrameToCells(*frame, cells_);
    for (std::size_t i = 0; i < cells_.size(); ++i)
      used_[i] = used_[i] || cells_[i] != defaults_[i];
  }

  std::string Header() const { return Line(names_); }
  std::string Row(const Frame& frame) {
    FrameToCells(frame, cells_);
    return Line(cells_);
  }

  void NoteOmissions(RecordingInfo& info) const {
    if (info.commands > 0)
      info.notes.push_back(fmt::format("the CSV leaves out {} commands", info.commands));
    if (own_pacing_) info.notes.emplace_back("the CSV leaves out when the host advanced the world");
    info.notes.emplace_back(
        "the CSV leaves out the device's name and the profile, which an import estimates");
  }

 private:
  static bool IsCommon(std::string_view name) {
    if (name == "time") return true;
    const std::string_view owner = name.substr(0, name.find('_'));
    if (owner != "head" && owner != "left" && owner != "right") return false;
    const std::string_view part = name.substr(owner.size() + 1);
    constexpr auto kCommon = std::to_array<std::string_view>(
        {"px", "py", "pz", "qx", "qy", "qz", "qw", "grip", "trigger", "stick_x", "stick_y",
         "primary", "secondary", "stick_click"});
    return std::find(kCommon.begin(), kCommon.end(), part) != kCommon.end();
  }

  std::string Line(const std::vector<std::string>& cells) const {
    std::string line;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (used_[i]) line.append(cells[i]).push_back(',');
    }
    line.append(std::count(used_.begin() + std::ssize(cells), used_.end(), true), ',');
    line.back() = '\n';
    return line;
  }

  std::vector<std::string> names_;
  std::vector<std::string> defaults_;
  std::vector<std::string> cells_;
  std::vector<bool> used_;
  std::optional<std::int64_t> newest_ns_;
  bool own_pacing_ = false;
};

}  // namespace

Result<RecordingInfo> Inspect(const Path& file, const ReadOptions& options) {
  return ReadAll(file, options, {});
}

Result<RecordingInfo> Import(const Path& file, const Path& psrec, const ReadOptions& options) {
  // A damaged scene is not an error: the reader reports it as a loss, and the input is still
  // imported.
  const Result<std::optional<SceneSource>> read = ReadCarriedScene(file, {});
  const std::optional<SceneSource> none;
  const std::optional<SceneSource>& scene = read ? *read : none;
  return ImportWith(scene ? &*scene : nullptr, file, psrec, options);
}

Result<RecordingInfo> ImportWith(const SceneSource* scene, const Path& file, const Path& psrec,
                                 const ReadOptions& options) {
  PS_ASSIGN(const auto reader, RecordingReader::Open(file, options));
  PS_ASSIGN(OutputFile output, CreateOutput(file, psrec));
  if (psrec.extension() == ".csv")
    return FileError(psrec, "import writes .psrec; for a CSV, use export");
  const std::shared_ptr<Recorder> recorder =
      MakeRecorder(std::move(output), reader->header(), scene);
  PS_ASSIGN(RecordingInfo info, ReadAll(file, *reader, options.progress,
                                        [&](const Input& input) { recorder->Write(input); }));
  PS_TRY(recorder->Close());
  return info;
}

Result<RecordingInfo> Export(const Path& file, const Path& csv, const ReadOptions& options) {
  if (csv.extension() == ".psrec")
    return FileError(csv, "export writes CSV; for a .psrec, use import");
  CsvPlan plan;
  PS_ASSIGN(RecordingInfo info,
            ReadAll(file, options, [&](const Input& input) { plan.Add(input); }));
  PS_ASSIGN(OutputFile output, CreateOutput(file, csv));
  output.Write(plan.Header());
  PS_TRY(ReadAll(file, options, [&](const Input& input) {
    if (const auto* frame = std::get_if<Frame>(&input)) output.Write(plan.Row(*frame));
  }));
  PS_TRY(output.Close());
  plan.NoteOmissions(info);
  return info;
}

}  // namespace playspace
