#pragma once

#include "io/scene/document.h"
#include "playspace/io/schema/scene.pb.h"

namespace playspace {

// The rules that span several fields. Each field's own range has been checked already.
Status CheckScene(const schema::Scene& scene, const Document& document);

}  // namespace playspace
