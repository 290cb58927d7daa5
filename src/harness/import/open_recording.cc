// Opens any recording. An imported one has only frames, so it is given what a host would have done:
// each player joins with an estimated profile, and the world advances to each frame's time.
#include <deque>

#include "harness/import/frame_source.h"
#include "harness/import/frame_stats.h"
#include "harness/import/load_mapping.h"
#include "io/chunks/chunk_file.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"

namespace playspace {
namespace {

class ImportedReader final : public RecordingReader {
 public:
  // Reads the file twice: the profiles and the checks need all of it before the first frame.
  Status Open(const Path& file, const std::optional<CsvMapping>& mapping,
              const Progress& progress) {
    PS_ASSIGN(source_, OpenFrames(file, mapping));
    std::optional<int> first_player;
    for (Frame frame;;) {
      PS_ASSIGN(const bool more, source_->Next(frame));
      if (!more) break;
      stats_.Add(frame);
      first_player = first_player.value_or(frame.player);
      if (progress) progress(source_->progress());
    }
    notes_ = source_->notes;
    PS_TRY(stats_.CheckPlausible(file, notes_));
    header_ = {source_->device_name, source_->format,
               stats_.EstimateProfile(first_player.value_or(0))};
    PS_ASSIGN(source_, OpenFrames(file, mapping));
    return {};
  }

  Result<const Input*> Next() override {
    if (!ready_.empty()) ready_.pop_front();
    if (ready_.empty()) PS_TRY(ReadFrame());
    return ready_.empty() ? nullptr : &ready_.front();
  }

  const RecordingHeader& header() const override { return header_; }
  const std::vector<std::string>& notes() const override { return notes_; }
  const std::vector<std::string>& losses() const override { return losses_; }
  double progress() const override { return source_->progress(); }

 private:
  Status ReadFrame() {
    const DefaultFloatEnvironment environment;
    Frame frame;
    PS_ASSIGN(const bool more, source_->Next(frame));
    // The advance waits for a later frame, so that every frame of one time comes before it.
    if (due_ns_ && (!more || frame.time_ns > *due_ns_))
      ready_.emplace_back(Advance{*std::exchange(due_ns_, {})});
    if (!more) return {};
    due_ns_ = std::max(frame.time_ns, due_ns_.value_or(frame.time_ns));
    if (!std::exchange(joined_.at(frame.player), true)) {
      ready_.emplace_back(Join{frame.player, stats_.EstimateProfile(frame.player)});
    }
    ready_.emplace_back(frame);
    return {};
  }

  std::unique_ptr<FrameSource> source_;
  FrameStats stats_;
  RecordingHeader header_;
  std::vector<std::string> notes_;
  std::vector<std::string> losses_;
  std::deque<Input> ready_;
  std::optional<std::int64_t> due_ns_;
  std::array<bool, kMaxPlayers> joined_{};
};

}  // namespace

Result<std::unique_ptr<RecordingReader>> RecordingReader::Open(const Path& file,
                                                               const ReadOptions& options) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const bool baseline, HasFormat(file, kBaselineFormat));
  if (baseline) return FileError(file, "is a baseline, not a recording");
  PS_ASSIGN(const bool psrec, HasFormat(file, kRecordingFormat));
  if (psrec && !options.mapping.empty())
    return FileError(file, "is not a CSV file, so a mapping does not apply to it");
  if (psrec) return OpenPsrec(file);

  std::optional<CsvMapping> mapping;
  if (!options.mapping.empty()) {
    PS_ASSIGN(mapping, LoadMapping(options.mapping));
  }
  auto reader = std::make_unique<ImportedReader>();
  PS_TRY(reader->Open(file, mapping, options.progress));
  return {std::move(reader)};
}

}  // namespace playspace
