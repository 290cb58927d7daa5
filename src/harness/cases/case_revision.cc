// A file that cannot be read has no revision here. Whatever goes on to use it reports why.
#include "harness/cases/case_revision.h"

#include "harness/compare/baseline.h"
#include "io/save/save_file.h"
#include "io/scene/load_scene.h"
#include "playspace/recording.h"

namespace playspace {
namespace {

// A file from a later release is replayed as well as this one can.
int NearestKnownRevision(std::int64_t revision) {
  return static_cast<int>(std::clamp<std::int64_t>(revision, 1, kBehaviourRevision));
}

}  // namespace

int RevisionOfInput(const Path& input) {
  // Looking into a pipe would use it up.
  if (std::error_code error; !std::filesystem::is_regular_file(input, error)) return 0;
  const auto reader = RecordingReader::OpenPsrec(input);
  const int revision = reader ? (*reader)->header().revision : 0;
  return revision != 0 ? NearestKnownRevision(revision) : 0;
}

int RevisionOfCase(const Case& played) {
  if (played.message.baseline()) {
    if (const auto baseline = BaselineReader::Open(played.folder / kBaselineName))
      return NearestKnownRevision((*baseline)->header().behaviour_revision());
  }
  if (played.message.has_exact_start()) {
    const Path file = PathInScene(played.folder, played.message.exact_start().save());
    if (const auto save = ReadSave(file)) return NearestKnownRevision(save->revision);
  }
  return RevisionOfInput(played.input);
}

}  // namespace playspace
