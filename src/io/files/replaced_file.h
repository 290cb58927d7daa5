// A live recording is written in place, so that it outlives a crash. What was at its path waits
// beside it, as NAME.replaced, until the new one is whole.
#pragma once

#include "core/file.h"

namespace playspace {

class ReplacedFile {
 public:
  // Where there is no file, or a device or a pipe, there is nothing to keep.
  static Result<ReplacedFile> SetAside(const Path& path);

  void PutBack() const;
  void Discard() const;

 private:
  Path path_;
  Path aside_;  // Empty when nothing is kept.
};

}  // namespace playspace
