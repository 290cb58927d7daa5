#include "explore/expedition.h"

#include "core/concat.h"
#include "core/parallel.h"
#include "core/text.h"
#include "explore/traps.h"
#include "world/internals.h"

namespace playspace {
namespace {

constexpr int kMostLegsInRound = 256;
constexpr std::size_t kMaxFindingsOfKind = 25;
constexpr std::int64_t kLeastTrapBudget = 500'000;

// Sightings that follow one another along a crack are one finding.
class Findings {
 public:
  void Add(const Sighting& sighting) {
    const bool adds_nothing = std::any_of(seen_.begin(), seen_.end(), [&](const Sighting& other) {
      return other.fault.SameAs(sighting.fault) &&
             (other.fault.kind == Finding::Kind::kForbidden ||
              (other.fault.position - sighting.fault.position).norm() < kSpotSize);
    });
    if (!adds_nothing) seen_.push_back(sighting);
  }

  // The first sighting of each.
  std::vector<Sighting> Distinct() const {
    std::vector<Sighting> firsts;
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
  std::vector<Sighting> seen_;
};

std::vector<Sighting> FirstOfEachKind(const std::vector<Sighting>& all,
                                      std::vector<std::string>& notes) {
  std::vector<Sighting> kept;
  std::map<Finding::Kind, std::size_t> counts;
  for (const Sighting& sighting : all) {
    if (++counts[sighting.fault.kind] <= kMaxFindingsOfKind) kept.push_back(sighting);
  }
  for (const auto& [kind, count] : counts) {
    if (count <= kMaxFindingsOfKind) continue;
    notes.push_back(Concat("of ", count, " findings of the kind \"", Name(kind),
                           "\", only the first ", kMaxFindingsOfKind, " are given"));
  }
  return kept;
}

void NoteLimits(const Search& search, const TrapSurvey& survey, std::vector<std::string>& notes) {
  if (search.places().size() == kMaxPlaces) {
    notes.push_back(Concat("it stopped adding places at the limit of ", kMaxPlaces));
  }
  if (survey.unsettled > 0) {
    notes.push_back(Count(survey.unsettled, "place") +
                    " not checked for a way out; give more ticks");
  }
  if (!search.edge_falls().empty()) {
    notes.push_back(Concat("the pawn left the level by its outer edge ",
                           Count(std::ssize(search.edge_falls()), "time"), ", first from ",
                           PlaceText(search.edge_falls()[0]),
                           "; to make that a finding, put a forbidden volume under the level"));
  }
}

}  // namespace

std::string_view Name(Finding::Kind kind) {
  constexpr auto kKinds =
      std::to_array<std::string_view>({"invariant", "hole", "trap", "forbidden"});
  const auto index = static_cast<std::size_t>(kind);
  return index < kKinds.size() ? kKinds[index] : "unknown";
}

Expedition RunExpedition(const Scene& scene, std::span<const MotionClip> clips,
                         const ExploreOptions& options) {
  const int workers = std::min(Workers(options.jobs), kMostLegsInRound);
  Expedition expedition{Search(scene, clips, options.seed, workers)};
  Search& search = expedition.search;
  for (const Spawn& spawn : Internals::Of(scene)->surroundings.spawns) {
    search.AddOrigin({.start = {.feet = ToPublic(spawn.feet), .heading = Degrees(spawn.heading)}});
  }
  Findings findings;
  for (;;) {
    for (const Sighting& sighting : search.TakeSightings()) findings.Add(sighting);
    const std::int64_t left = options.ticks - search.ticks();
    if (left <= 0 || search.places().empty()) break;
    // Small rounds follow news sooner, and large ones keep more cores busy.
    const std::int64_t legs =
        std::min(search.ticks() / 8000 + 8, left / (3L * scene.tick_rate()) + 1);
    search.PlayRound(static_cast<int>(std::min<std::int64_t>(legs, kMostLegsInRound)));
    if (options.progress) {
      options.progress(static_cast<double>(search.ticks()) / static_cast<double>(options.ticks));
    }
  }
  const TrapSurvey survey =
      FindTraps(scene, search, options.trap_area, std::max(kLeastTrapBudget, options.ticks / 2));
  std::vector<Sighting> sightings = findings.Distinct();
  sightings.insert(sightings.end(), survey.traps.begin(), survey.traps.end());
  sightings = FirstOfEachKind(sightings, expedition.notes);

  const std::vector<bool> on_foot = PlacesOnFoot(search);
  std::vector<std::optional<Specimen>> specimens(sightings.size());
  ParallelFor(specimens.size(), workers, [&](std::size_t i, int /*worker*/) {
    specimens[i] = Shrink(scene, search, on_foot, sightings[i]);
  });
  for (std::optional<Specimen>& specimen : specimens) {
    if (specimen) expedition.specimens.push_back(*std::move(specimen));
  }

  NoteLimits(search, survey, expedition.notes);
  return expedition;
}

}  // namespace playspace
