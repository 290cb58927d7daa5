#include "harness/import/frame_source.h"

#include <cstring>

#include "io/files/json_text.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

// XROR is a BSON document, which has no magic number but begins with its own size.
bool IsXror(const Path& file, std::string_view start) {
  std::uint32_t size = 0;
  if (start.size() <= sizeof size) return false;
  std::memcpy(&size, start.data(), sizeof size);
  std::error_code error;
  const bool is_bson = size == std::filesystem::file_size(file, error) && start[sizeof size] < ' ';
  return is_bson || (file.extension() == ".xror" && start.find('\0') != std::string_view::npos);
}

}  // namespace

OpenedSource OpenFrames(const Path& file, const std::optional<CsvMapping>& mapping) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4096));
  if (start.starts_with("PK\3\4")) {
    return FileError(file, "is a zip archive or a spreadsheet; unpack it, or save it as CSV");
  }
  if (start.starts_with("\x1f\x8b")) return FileError(file, "is compressed with gzip; unpack it");
  if (IsXror(file, start)) {
    return FileError(file,
                     "is an XROR recording; unpack it with the xror package for Python, write its "
                     "frames as CSV, and read that with a mapping that has axes: UNITY");
  }
  const bool bsor = start.starts_with("\x69\x3d\x2d\x44");
  // Drops any byte-order mark and UTF-16's zero bytes, so that JSON is recognised in any encoding.
  std::string plain = start;
  std::erase_if(plain, [](unsigned char byte) { return byte == 0 || byte >= 0x80; });
  const bool json = JsonKindOf(plain) == JsonKind::kObject;
  if (!bsor && !json) return OpenPoseCsv(file, mapping);
  if (mapping) return FileError(file, "is not a CSV file, so a mapping does not apply to it");
  return bsor ? OpenBsor(file) : OpenJsonCapture(file);
}

}  // namespace playspace
