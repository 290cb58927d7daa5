// The behaviour revision of what is being replayed, for a scene that does not give its own.
#pragma once

#include "harness/cases/case_file.h"

namespace playspace {

// That of a .psrec file. 0 for any other input, which was made with no release of ours.
int RevisionOfInput(const Path& input);
// That of the case's baseline, or else of its save, or else of its input.
int RevisionOfCase(const Case& played);

}  // namespace playspace
