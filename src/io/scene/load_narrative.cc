#include "io/scene/load_narrative.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <fmt/format.h>

#include "io/files/text_reader.h"
#include "io/scene/sheet.h"
#include "io/scene/sounds.h"
#include "simulation/base/try.h"
#include "simulation/system/scene_checks.h"

namespace playspace {
namespace {

constexpr std::size_t kMostMistakesListed = 20;
// In seconds. It keeps the sum of the lines' lengths within 64 bits of nanoseconds.
constexpr double kLongestSequence = 1e9;

class NarrativeLoader {
 public:
  NarrativeLoader(schema::Narrative& message, const NarrativeSources& sources)
      : message_(message), sources_(sources) {
    for (const schema::NarrativeEvent& event : message.events()) events_.push_back(event.name());
    for (const schema::Sound& sound : message.sounds()) sounds_.Add(sound.name(), sound.duration());
  }

  Result<LoadedNarrative> Load(const Document& document) {
    for (int i = 0; i < message_.lines_size(); ++i) {
      std::string place = document.ErrorAt(Element("narrative", "lines", i), "").message;
      Add(message_.lines(i), place.erase(place.rfind(':')));
    }
    if (!sources_.file.empty()) PS_TRY(AddFile());
    if (audio_opened_) PS_TRY(*audio_opened_);
    if (!mistakes_.empty()) return Error{absl::StrJoin(mistakes_, "\n")};

    message_.clear_file();
    message_.clear_audio();
    message_.clear_sounds();
    for (const auto& [name, seconds] : used_sounds_) {
      schema::Sound& sound = *message_.add_sounds();
      sound.set_name(name);
      sound.set_duration(seconds);
    }
    loaded_.files.insert(loaded_.files.end(), sounds_.files_read().begin(),
                         sounds_.files_read().end());
    AddNotes(sounds_.list_notes());
    return std::move(loaded_);
  }

 private:
  Status AddFile() {
    const std::array<SheetColumn, 5> columns = {{{{"Sequence", "SequenceName"}, true},
                                                 {{"Line"}, true},
                                                 {{"Delay"}},
                                                 {{"Audio"}},
                                                 {{"EventName", "Event"}}}};
    PS_ASSIGN(Sheet sheet, ReadSheet({sources_.file, sources_.host_files}, columns));
    if (sheet.rows.empty()) return FileError(sources_.file, "has no lines");
    loaded_.files.push_back(sources_.file);
    AddNotes(sheet.notes);
    AddNotes(sheet.list_notes);
    sequence_.clear();
    for (const auto& [place, cells] : sheet.rows) {
      if (mistakes_.size() > kMostMistakesListed) break;
      if (!cells[0].empty()) sequence_ = cells[0];
      // A name on a row by itself is a heading, and not a line.
      if (std::all_of(cells.begin() + 1, cells.end(),
                      [](const std::string& cell) { return cell.empty(); }))
        continue;
      const Result<double> delay = sheet.Seconds(cells[2]);
      if (!delay) AddMistake(place, "Delay: " + delay.error().message);
      schema::NarrativeLine& line = *message_.add_lines();
      line.set_sequence(sequence_);
      line.set_line(cells[1]);
      line.set_delay(delay ? *delay : 0);
      line.set_audio(cells[3]);
      line.set_event_name(cells[4]);
      Add(line, place);
    }
    return {};
  }

  void Add(const schema::NarrativeLine& line, const std::string& place) {
    if (mistakes_.size() > kMostMistakesListed) return;
    if (!line.sequence().empty()) sequence_ = line.sequence();
    if (sequence_.empty())
      return AddMistake(place, "Sequence: the first line needs the name of its sequence");
    if (sequence_.size() > kMaxNameBytes)
      return AddMistake(place, fmt::format("Sequence: is longer than {} bytes", kMaxNameBytes));
    double seconds = line.delay();
    if (sources_.checks_audio && !line.audio().empty()) {
      // The audio is opened on first use, since a case has copies only of the files that were read.
      if (!audio_opened_ && !sources_.audio.empty())
        audio_opened_ = sounds_.AddTableOrFolder({sources_.audio, sources_.host_files});
      const Result<double> duration = sounds_.DurationOf(line.audio());
      if (!duration) AddMistake(place, "Audio: " + duration.error().message);
      if (duration) seconds += used_sounds_[line.audio()] = *duration;
    }
    if (const MaybeMistake unknown = sources_.checks_events
                                         ? CheckReference("", "event", line.event_name(), events_)
                                         : std::nullopt) {
      AddMistake(place, "EventName: " + unknown->cause);
    }
    if ((total_seconds_ += seconds) > kLongestSequence)
      return AddMistake(place, "the lines add up to over 30 years");
    const auto [entry, is_new] = indices_.try_emplace(sequence_, loaded_.sequences.size());
    if (is_new) AddSequence(place);
    loaded_.sequences[entry->second].lines.push_back(
        {line.line(), line.audio(), line.event_name(),
         static_cast<std::int64_t>(std::floor(seconds * kSecondNs + 0.5))});
  }

  void AddSequence(const std::string& place) {
    loaded_.sequences.push_back({sequence_});
    const auto [like, is_new] =
        spellings_.try_emplace(absl::AsciiStrToLower(std::string(Trimmed(sequence_))), sequence_);
    if (is_new) return;
    loaded_.notes.push_back(fmt::format("{}: {} and {} are two sequences; spell them alike for one",
                                        place, Quoted(like->second), Quoted(sequence_)));
  }

  void AddNotes(const std::vector<std::string>& notes) {
    loaded_.notes.insert(loaded_.notes.end(), notes.begin(), notes.end());
  }

  void AddMistake(const std::string& place, const std::string& cause) {
    if (mistakes_.size() > kMostMistakesListed) return;
    mistakes_.push_back(mistakes_.size() < kMostMistakesListed ? fmt::format("{}: {}", place, cause)
                                                               : "and there are more");
  }

  schema::Narrative& message_;
  const NarrativeSources& sources_;
  std::vector<std::string> events_;
  Sounds sounds_;
  std::optional<Status> audio_opened_;
  std::map<std::string, double> used_sounds_;
  std::map<std::string, std::size_t> indices_;
  std::map<std::string, std::string> spellings_;  // Of sequences, by their names in lower case.
  std::string sequence_;
  double total_seconds_ = 0;
  std::vector<std::string> mistakes_;
  LoadedNarrative loaded_;
};

}  // namespace

Result<LoadedNarrative> LoadNarrative(schema::Narrative& message, const NarrativeSources& sources,
                                      const Document& document) {
  return NarrativeLoader(message, sources).Load(document);
}

}  // namespace playspace
