// The shapes that a scene's text describes.
#pragma once

#include "playspace/command.h"
#include "playspace/io/schema/scene.pb.h"

namespace playspace {

// Of an actor that has no mesh, before its `scale`.
Shape SolidOf(const schema::Actor& actor);

// A mesh file's vertices where that importer puts them, on our axes.
std::vector<Vector3> AsImported(std::vector<Vector3> vertices, schema::Scene::Importer importer);

}  // namespace playspace
