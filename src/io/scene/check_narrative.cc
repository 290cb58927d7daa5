#include "io/scene/load_narrative.h"
#include "io/scene/load_scene.h"
#include "playspace/io/schema/scene.pb.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/math/float_environment.h"

namespace playspace {

Result<NarrativeSummary> CheckNarrative(const Path& file, const NarrativeOptions& options) {
  const DefaultFloatEnvironment environment;
  schema::Scene scene;
  Document document(options.scene, scene);
  const bool has_scene = !options.scene.empty();
  if (has_scene) PS_TRY(document.Read());
  schema::Narrative& message = *scene.mutable_narrative();
  message.clear_lines();
  NarrativeSources sources{file, options.audio, has_scene || !options.audio.empty(), has_scene};
  if (sources.audio.empty())
    sources.audio = PathInScene(options.scene.parent_path(), message.audio());
  PS_ASSIGN(const LoadedNarrative loaded, LoadNarrative(message, sources, document));

  NarrativeSummary summary{.notes = loaded.notes};
  bool names_audio = false;
  bool names_events = false;
  for (const SequenceSpec& sequence : loaded.sequences) {
    std::int64_t length_ns = 0;
    bool says_something = false;
    for (const LineSpec& line : sequence.lines) {
      length_ns += line.length_ns;
      says_something = says_something || !(line.subtitle + line.audio + line.event).empty();
      names_audio = names_audio || !line.audio.empty();
      names_events = names_events || !line.event.empty();
    }
    if (!says_something)
      summary.notes.push_back(Quoted(sequence.name) + " has only delays; is it a row of totals?");
    summary.sequences.push_back({sequence.name, static_cast<int>(sequence.lines.size()),
                                 static_cast<double>(length_ns) / kSecondNs});
  }
  if (names_audio && !sources.checks_audio)
    summary.notes.emplace_back("audio is not checked or timed; give the audio or the scene");
  if (names_events && !sources.checks_events)
    summary.notes.emplace_back("event names are not checked; give the scene");
  return summary;
}

}  // namespace playspace
