#include "io/files/replaced_file.h"

namespace playspace {

Result<ReplacedFile> ReplacedFile::SetAside(const Path& path) {
  namespace fs = std::filesystem;
  std::error_code error;
  ReplacedFile kept;
  if (!fs::is_regular_file(path, error) || fs::is_empty(path, error)) return kept;
  // For a symbolic link, it is the target that will be overwritten.
  kept.path_ = fs::canonical(path, error);
  kept.aside_ = Path(kept.path_).concat(".replaced");
  if (!error) fs::rename(kept.path_, kept.aside_, error);
  if (error) return FileError(path, "cannot set the older file aside: " + error.message());
  return kept;
}

void ReplacedFile::PutBack() const {
  std::error_code ignored;
  if (!aside_.empty()) std::filesystem::rename(aside_, path_, ignored);
}

void ReplacedFile::Discard() const {
  std::error_code ignored;
  if (!aside_.empty()) std::filesystem::remove(aside_, ignored);
}

}  // namespace playspace
