#pragma once

namespace playspace {

// Raised whenever the same scene and input may give other hashes than in the release before.
// A scene's `revision` takes the same range, in scene.proto.
inline constexpr int kBehaviourRevision = 2;

}  // namespace playspace
