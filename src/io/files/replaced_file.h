// A live recording is written in place, so that it outlives a crash. The older file at its path is
// kept as NAME.replaced until the new one is complete.
#pragma once

#include "io/files/file.h"

namespace playspace {

class ReplacedFile {
 public:
  // Renames the file at the path. Does nothing if it is missing or empty, or is a device or a pipe.
  static Result<ReplacedFile> SetAside(const Path& path);

  void PutBack() const;
  void Discard() const;

 private:
  Path path_;
  Path aside_;  // Empty when nothing is kept.
};

}  // namespace playspace
