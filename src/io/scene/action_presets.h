#pragma once

#include "io/scene/document.h"
#include "playspace/io/schema/scene.pb.h"

namespace playspace {

// Applies each PATH=VALUE. The scene's preset of actions is merged in first, so that a setting can
// name the preset's states and actions.
Status ApplySettings(const std::vector<std::string>& settings, schema::Scene& scene,
                     Document& document);

}  // namespace playspace
