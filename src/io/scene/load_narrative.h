// Builds a narrative's sequences from its rows, in the scene and in the writers' sheet.
#pragma once

#include "io/scene/document.h"
#include "playspace/narrative.h"
#include "playspace/simulation/story/spec.pb.h"
#include "simulation/story/spec.h"

namespace playspace {

struct NarrativeSources {
  Path file;
  Path audio;
  bool checks_audio = true;
  bool checks_events = true;
  std::shared_ptr<const HostFiles> host_files{};  // Null for the disk.
};

struct LoadedNarrative {
  std::vector<SequenceSpec> sequences;
  std::vector<Path> files;
  std::vector<std::string> notes;
};

// Also copies every row, and the duration of every sound in use, into the message, which then needs
// no other file. `document` is the one that the message came from.
Result<LoadedNarrative> LoadNarrative(schema::Narrative& message, const NarrativeSources& sources,
                                      const Document& document);

}  // namespace playspace
