// Anchors: the exact states in a baseline, from which a replay can be restarted.
#pragma once

#include <deque>
#include <functional>
#include <map>

#include "playspace/harness/schema/baseline.pb.h"
#include "playspace/scene.h"
#include "simulation/world/simulation.h"

namespace playspace {

// `start` is a world of the scene that has had no input.
schema::AnchorScene AnchorSceneOf(const Simulation& start);

class AnchorWriter {
 public:
  explicit AnchorWriter(const Scene& scene);

  const schema::AnchorScene& scene() const { return scene_; }
  // Calls `take` with each piece of the anchor. The world's hash must have been taken.
  void Write(const Simulation& simulation,
             const std::function<void(const schema::Anchor& piece, bool last)>& take);

 private:
  schema::AnchorScene scene_;
  // By list: the hash of each element as the last anchor left it.
  std::map<std::string_view, std::vector<std::uint64_t>> hashes_;
};

// The state of the baseline's run, as of the last anchor that was read.
struct AnchorState {
  // Whether an anchor has had that element. If none has, it is as the baseline's scene began, and
  // `state` has a blank in its place.
  bool Has(std::string_view list, std::size_t index) const;
  // Reads and removes the pieces up to that tick. Fails unless it is an anchor's.
  Status ReadUpTo(std::int64_t tick, std::deque<std::string>& pieces);

  State state;
  std::map<std::string, std::vector<bool>, std::less<>> stored;
};

}  // namespace playspace
