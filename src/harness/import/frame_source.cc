#include "harness/import/frame_source.h"

#include "io/files/json_text.h"
#include "simulation/base/try.h"

namespace playspace {

OpenedSource OpenFrames(const Path& file, const std::optional<CsvMapping>& mapping) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4096));
  if (start.starts_with("PK\3\4")) {
    return FileError(file, "is a zip archive or a spreadsheet; unpack it, or save it as CSV");
  }
  if (start.starts_with("\x1f\x8b")) return FileError(file, "is compressed with gzip; unpack it");
  const bool bsor = start.starts_with("\x69\x3d\x2d\x44");
  // Drops any byte-order mark and UTF-16's zero bytes, so that JSON is recognised in any encoding.
  std::string plain = start;
  std::erase_if(plain, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
  const bool json = JsonKindOf(plain) == JsonKind::kObject;
  if (!bsor && !json) return OpenPoseCsv(file, mapping);
  if (mapping) return FileError(file, "is not a CSV file, so a mapping does not apply to it");
  return bsor ? OpenBsor(file) : OpenAFrame(file);
}

}  // namespace playspace
