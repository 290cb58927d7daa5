// From a narrative's rows, in the scene and in the writers' file, to its sequences.
#pragma once

#include "playspace/narrative.h"
#include "playspace/schema/story.pb.h"
#include "scene/document.h"
#include "story/story_spec.h"

namespace playspace {

struct NarrativeSources {
  Path file;
  Path audio;
  bool checks_audio = true;
  bool checks_events = true;
};

struct LoadedNarrative {
  std::vector<SequenceSpec> sequences;
  std::vector<Path> files;
  std::vector<std::string> notes;
};

// Leaves in the message every row, and the duration of every sound that one names, so that it
// needs no file any more. `document` is the one that the message came from.
Result<LoadedNarrative> LoadNarrative(schema::Narrative& message, const NarrativeSources& sources,
                                      const Document& document);

}  // namespace playspace
