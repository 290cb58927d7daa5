#pragma once

#include "playspace/io/schema/scene.pb.h"
#include "simulation/world/description.h"

namespace playspace {

// Saves store this, so it must never change for a scene that has not. It goes by field numbers,
// skips defaults, and takes a mesh by its triangles and not by its path.
SceneIdentity IdentityOf(const schema::Scene& scene, const SceneDescription& description);

}  // namespace playspace
