// The folder of a case that is being made. The case is built in a hidden folder and then moved, so
// that a failure, a kill or a rival for the same name leaves no half-made case.
#pragma once

#include "io/files/file.h"

namespace playspace {

// Without a slash at its end.
Path Absolute(const Path& path);

class CaseFolder {
 public:
  explicit CaseFolder(const Path& folder);
  CaseFolder(const CaseFolder&) = delete;
  CaseFolder& operator=(const CaseFolder&) = delete;
  ~CaseFolder();

  // Fails if the folder has anything in it, but for what a killed attempt has left.
  Status CheckFree() const;
  Status Begin();
  // Where to build the case.
  const Path& scratch() const { return scratch_; }
  // Of several that are made at once, only one succeeds.
  Status Finish();
  // The error that stopped the work, in terms of the folder that was asked for.
  Error Explain(Error error) const;

 private:
  Status MoveIntoExisting();
  void RemoveLeftovers(const Path& place) const;

  Path folder_;  // As it was given.
  Path target_;
  bool existed_ = false;
  std::string prefix_;  // Of the hidden folder of every attempt at this target.
  Path scratch_;
};

}  // namespace playspace
