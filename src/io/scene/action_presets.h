#pragma once

#include "playspace/schema/scene.pb.h"
#include "scene/document.h"

namespace playspace {

// Applies each PATH=VALUE, with any preset of actions merged in so that one can name its parts.
Status ApplySettings(const std::vector<std::string>& settings, schema::Scene& scene,
                     Document& document);

}  // namespace playspace
