// The settings whose defaults differ between behaviour revisions. docs/upgrading.md lists them.
#pragma once

#include <string>

#include "playspace/io/schema/scene.pb.h"

namespace playspace {

// Gives each of those settings that the scene leaves out the value that it had at `revision`.
void ApplyRevision(int revision, schema::Scene& scene);

// The note for a scene that runs at an old revision. `stated` is whether the scene asked for it.
std::string OldRevisionNote(int revision, bool stated);

}  // namespace playspace
