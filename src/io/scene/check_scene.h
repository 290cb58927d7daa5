#pragma once

#include "playspace/schema/scene.pb.h"
#include "scene/document.h"

namespace playspace {

// The rules that span several fields. Each field's own range has been checked already.
Status CheckScene(const schema::Scene& scene, const Document& document);

}  // namespace playspace
