#pragma once

#include <map>

#include "harness/compare/anchors.h"
#include "harness/compare/baseline.h"

namespace playspace {

class BaselineWriter {
 public:
  BaselineWriter(OutputFile file, const Scene& scene, bool compact,
                 std::uint32_t behaviour_revision = kBehaviourRevision);

  void Add(LiveTick& tick);
  // Any old baseline stays untouched until this succeeds.
  Status Close();

 private:
  // A run that is still growing. Its steps are sample by sample.
  struct OpenRun {
    int part = 0;
    const Layout* layout = nullptr;
    int first_sample = 0;
    int samples = 0;
    std::vector<std::int64_t> steps{};
  };
  struct Part {
    std::vector<std::int64_t> last{};
    int run = -1;  // Its latest in this block.
  };

  std::uint32_t NumberOf(std::string_view text);
  std::uint32_t NumberOf(const StatePart& part);
  void AddEvent(const Event& event);
  void AddAnchor(LiveTick& tick);
  void AddSample();
  void Flush();

  ChunkWriter chunks_;
  schema::BaselineHeader header_;
  WorldTable table_;
  AnchorWriter anchors_;
  std::map<std::string, std::uint32_t, std::less<>> texts_;
  std::map<const Layout*, std::uint32_t> layouts_;  // Never iterated: its order varies.
  std::vector<Part> parts_;

  schema::BaselineBlock block_;
  std::vector<OpenRun> runs_;
  int ticks_ = 0;
  int samples_ = 0;
  bool sampled_ = true;  // Whether the last tick was.
  std::size_t values_ = 0;
};

}  // namespace playspace
