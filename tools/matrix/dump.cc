// Writes a case as a dump for the matrix's runners.
#include "dump.h"

#include <iostream>

#include "harness/cases/play.h"
#include "io/scene/load_scene.h"
#include "simulation/base/try.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

Status WriteDump(const Path& folder, const Path& file) {
  PS_ASSIGN(const Case played, LoadCase(folder));
  PS_ASSIGN(const LoadedScene scene, LoadScene(played.scene, played.options));
  PS_ASSIGN(const auto reader, RecordingReader::Open(played.input, {played.mapping}));
  Dump dump{scene.description};
  PS_TRY(ForEachInput(played, *reader, [&](const Input& input) {
    dump.inputs.push_back(input);
    return Status();
  }));
  FlatWriter writer;
  writer.Write(dump);
  return WriteWholeFile(file, writer.bytes());
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  const playspace::Status status = count == 3
                                       ? playspace::WriteDump(arguments[1], arguments[2])
                                       : playspace::Error{"usage: playspace_matrix_dump CASE DUMP"};
  if (!status) std::cerr << status.error().message << '\n';
  return status ? 0 : 2;
}
