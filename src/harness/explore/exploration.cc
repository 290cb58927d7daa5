#include "harness/explore/exploration.h"

#include <fmt/format.h>

#include "harness/explore/parallel.h"
#include "harness/explore/traps.h"
#include "simulation/base/text.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr int kMostRolloutsInRound = 256;
constexpr std::size_t kMaxFindingsOfKind = 25;
constexpr std::int64_t kLeastTrapBudget = 500'000;

// Groups detections of one fault. A chain of nearby ones, as along a crack, is one finding.
class Findings {
 public:
  void Add(const Detection& detection) {
    const bool adds_nothing = std::any_of(seen_.begin(), seen_.end(), [&](const Detection& other) {
      return other.fault.SameAs(detection.fault) &&
             (other.fault.kind == Finding::Kind::kForbidden ||
              (other.fault.position - detection.fault.position).norm() < kCellSize);
    });
    if (!adds_nothing) seen_.push_back(detection);
  }

  // Returns the first detection of each finding.
  std::vector<Detection> Distinct() const {
    std::vector<Detection> firsts;
    std::vector<bool> taken(seen_.size());
    for (std::size_t first = 0; first < seen_.size(); ++first) {
      if (taken[first]) continue;
      firsts.push_back(seen_[first]);
      std::vector<std::size_t> chain = {first};
      for (std::size_t link = 0; link < chain.size(); ++link) {
        for (std::size_t i = first + 1; i < seen_.size(); ++i) {
          if (taken[i] || !seen_[i].fault.SameAs(seen_[chain[link]].fault)) continue;
          taken[i] = true;
          chain.push_back(i);
        }
      }
    }
    return firsts;
  }

 private:
  std::vector<Detection> seen_;
};

std::vector<Detection> FirstOfEachKind(const std::vector<Detection>& all,
                                       std::vector<std::string>& notes) {
  std::vector<Detection> kept;
  std::map<Finding::Kind, std::size_t> counts;
  for (const Detection& detection : all) {
    if (++counts[detection.fault.kind] <= kMaxFindingsOfKind) kept.push_back(detection);
  }
  for (const auto& [kind, count] : counts) {
    if (count <= kMaxFindingsOfKind) continue;
    notes.push_back(fmt::format("of {} findings of the kind \"{}\", only the first {} are given",
                                count, Name(kind), kMaxFindingsOfKind));
  }
  return kept;
}

void NoteLimits(const Search& search, const TrapResults& trap_results,
                std::vector<std::string>& notes) {
  if (search.places().size() == kMaxPlaces) {
    notes.push_back(fmt::format("it stopped adding places at the limit of {}", kMaxPlaces));
  }
  if (trap_results.unsettled > 0) {
    notes.push_back(Count(trap_results.unsettled, "place") +
                    " not checked for a way out; give more ticks");
  }
  if (!search.edge_falls().empty()) {
    notes.push_back(fmt::format(
        "the pawn left the level by its outer edge {}, first from {}; to make that a finding, put "
        "a forbidden volume under the level",
        Count(std::ssize(search.edge_falls()), "time"), PlaceText(search.edge_falls()[0])));
  }
}

}  // namespace

std::string_view Name(Finding::Kind kind) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"invariant", "hole", "trap", "forbidden"});
  const auto index = static_cast<std::size_t>(kind);
  return index < kKinds.size() ? kKinds[index] : "unknown";
}

ExplorationResult RunExploration(const Scene& scene, std::span<const MotionClip> clips,
                                 const ExploreOptions& options) {
  const int workers = std::min(Workers(options.jobs), kMostRolloutsInRound);
  ExplorationResult result{Search(scene, clips, options.seed, workers)};
  Search& search = result.search;
  for (const Spawn& spawn : Internals::Of(scene)->level.surroundings.spawns) {
    search.AddInitialState(
        {.start = {.feet = ToPublic(spawn.feet), .heading = Degrees(spawn.heading)}});
  }
  Findings findings;
  for (;;) {
    for (const Detection& detection : search.TakeDetections()) findings.Add(detection);
    const std::int64_t left = options.ticks - search.ticks();
    if (left <= 0 || search.places().empty()) break;
    // Small rounds start from new places sooner, and large ones keep more cores busy.
    const std::int64_t rollouts =
        std::min(search.ticks() / 8000 + 8, left / (3L * scene.tick_rate()) + 1);
    search.PlayRound(static_cast<int>(std::min<std::int64_t>(rollouts, kMostRolloutsInRound)));
    if (options.progress) {
      // The last round of the search may overrun the budget.
      options.progress(
          std::min(1.0, static_cast<double>(search.ticks()) / static_cast<double>(options.ticks)));
    }
  }
  const TrapResults trap_results =
      FindTraps(scene, search, options.trap_area, std::max(kLeastTrapBudget, options.ticks / 2));
  std::vector<Detection> detections = findings.Distinct();
  detections.insert(detections.end(), trap_results.traps.begin(), trap_results.traps.end());
  detections = FirstOfEachKind(detections, result.notes);

  const std::vector<bool> on_foot = PlacesOnFoot(search);
  std::vector<std::optional<Repro>> repros(detections.size());
  ParallelFor(repros.size(), workers, [&](std::size_t i, int /*worker*/) {
    repros[i] = Shrink(scene, search, on_foot, detections[i]);
  });
  for (std::optional<Repro>& repro : repros) {
    if (repro) result.repros.push_back(*std::move(repro));
  }

  NoteLimits(search, trap_results, result.notes);
  return result;
}

}  // namespace playspace
