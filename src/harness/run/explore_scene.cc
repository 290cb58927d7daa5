// The files round an expedition: the scene and the motion going in, cases and a report coming out.
#include <set>

#include "core/concat.h"
#include "core/platform.h"
#include "core/try.h"
#include "explore/expedition.h"
#include "replay/account.h"
#include "replay/motion_clips.h"
#include "replay/new_case.h"
#include "replay/psrec.h"
#include "replay/reports.h"
#include "world/internals.h"

namespace playspace {
namespace {

std::string CornerText(const Vec3& corner) {
  const Vec3 mm = Rounded(corner, 1000);
  return Concat("[", mm.x(), ", ", mm.y(), ", ", mm.z(), "]");
}

// What fails now, and holds once the level or the pawn is mended.
std::string ExpectationOf(const Fault& fault) {
  switch (fault.kind) {
    case Finding::Kind::kInvariant: return "name: \"breaks no invariant\" invariants: true";
    case Finding::Kind::kHole:
      return R"(name: "stays in the world" event: "pawn.respawned" count: 0)";
    case Finding::Kind::kTrap:
      return Concat("name: \"has a way out\" can_leave { min: ", CornerText(fault.trap.min),
                    " max: ", CornerText(fault.trap.max), " }");
    case Finding::Kind::kForbidden: break;
  }
  return "name: \"keeps out\" never_inside: " + Literal(fault.subject);
}

Finding FindingOf(const Specimen& specimen, const Scene& scene) {
  const auto& [fault, trail] = specimen;
  // Named by content, so that exploring into the same folder again adds only what is new.
  const std::uint64_t hash = HashFields(trail.origin) + HashFields(trail.frames) + scene.hash();
  return {fault.kind, Concat(Name(fault.kind), "-", HashText(hash).substr(0, 8)), fault.text,
          ToPublic(fault.position), static_cast<double>(trail.frames.size()) / scene.tick_rate()};
}

Status WriteFinding(const Finding& finding, const Specimen& specimen, const Path& scene,
                    int tick_rate, const ExploreOptions& options) {
  const Path folder = options.out / finding.name;
  if (std::error_code error; std::filesystem::exists(folder / kCaseName, error)) return {};
  const auto write_input = [&](const Path& file) -> Result<std::string> {
    PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
    const std::shared_ptr<Recorder> recorder =
        MakeRecorder(std::move(output), {.source = "explore"});
    for (const Input& input : RecordingOf(specimen.trail, tick_rate)) recorder->Write(input);
    PS_TRY(recorder->Close());
    const Origin& origin = specimen.trail.origin;
    return Concat(StartLines(origin.mover_time, {&origin.start, 1}),
                  "baseline: false\n\n# Explored: ", AccountOf(finding), ".\nexpect { ",
                  ExpectationOf(specimen.fault), " }\n");
  };
  PS_TRY(MakeCase(folder, {scene, write_input}, {options.scene}));
  return {};
}

// One for each cube and mode, with the visits of all its features.
std::vector<std::pair<const Place*, std::int64_t>> CellsOf(const Search& search) {
  std::vector<std::pair<const Place*, std::int64_t>> cells;
  std::map<Spot, std::size_t> index;
  for (const Place& place : search.places()) {
    const auto [entry, is_new] =
        index.try_emplace({place.spot.cube, place.spot.mode}, cells.size());
    if (is_new) cells.emplace_back(&place, 0);
    cells[entry->second].second += place.visits;
  }
  return cells;
}

int FilmMap(Page& page, const Scene& scene, const Search& search, const Exploration& exploration) {
  FilmPlan plan{.tick_rate = scene.tick_rate(), .notes = exploration.notes};
  for (const Finding& finding : exploration.findings) {
    plan.problems.push_back({finding.name + ": " + finding.text, {}, finding.position});
  }
  const std::vector<Mode>& modes = exploration.modes;
  plan.reached = {
      {"cell", kSpotSize}, {"modes", nlohmann::json::array()}, {"cells", nlohmann::json::array()}};
  for (const Mode mode : modes) plan.reached["modes"].push_back(Name(mode));
  for (const auto& [place, visits] : CellsOf(search)) {
    const Vec3 feet = Rounded(place->feet, 100);
    const auto mode = std::find(modes.begin(), modes.end(), place->spot.mode) - modes.begin();
    plan.reached["cells"].push_back({feet.x(), feet.y(), feet.z(), mode, visits});
  }
  Film film(page, plan);
  World world(scene);
  film.AddLevel(world);
  return film.Finish();
}

int FilmSpecimen(Page& page, const Scene& scene, const Specimen& specimen, std::size_t budget) {
  const std::int64_t ticks = std::ssize(specimen.trail.frames);
  const Fault& fault = specimen.fault;
  // A fall ends at the spawn, so its moment is the one nearest to the hole.
  World rehearsal(scene);
  BeginAt(specimen.trail.origin, rehearsal);
  std::pair<double, std::int64_t> nearest{INFINITY, 0};
  for (const Frame& frame : specimen.trail.frames) {
    Drive(rehearsal, frame);
    nearest = std::min(nearest,
                       {(PawnOf(rehearsal).body.feet - fault.position).norm(), rehearsal.tick()});
  }
  const std::int64_t moment = fault.kind == Finding::Kind::kHole ? nearest.second : ticks - 1;
  Film film(page, {.tick_rate = scene.tick_rate(),
                   .ticks = ticks,
                   .budget = budget,
                   .problems = {{fault.text, moment, ToPublic(fault.position)}}});
  World world(scene);
  BeginAt(specimen.trail.origin, world);
  for (const Frame& frame : specimen.trail.frames) {
    Drive(world, frame);
    film.AddWorld(world);
    film.EndTick();
  }
  return film.Finish();
}

Status PrepareOutputs(const Path& scene, const ExploreOptions& options) {
  if (options.ticks < 1) return Error{Concat("the ticks must be 1 or more, not ", options.ticks)};
  if (!(options.trap_area >= 0)) return Error{"the trap area must be 0 or more square metres"};
  PS_TRY(CheckNotInput(options.report, {.scene = scene}));
  for (const Path& motion : options.motion)
    PS_TRY(CheckNotInput(options.report, {.input = motion}));
  std::error_code error;
  if (!options.out.empty()) std::filesystem::create_directories(options.out, error);
  return error ? FileError(options.out, "cannot be made: " + error.message()) : Status();
}

}  // namespace

Result<Exploration> Explore(const Path& file, const ExploreOptions& options) {
  const DefaultFloatEnvironment environment;
  PS_ASSIGN(const Scene scene, Scene::Load(file, options.scene));
  std::vector<MotionClip> clips;
  for (const Path& motion : options.motion)
    PS_TRY(ReadMotionClips(motion, scene.tick_rate(), clips));
  PS_TRY(PrepareOutputs(file, options));
  PS_ASSIGN(std::optional<Page> page, CreatePage(options.report));

  const auto [search, specimens, notes] = RunExpedition(scene, clips, options);
  if (search.places().empty() && specimens.empty()) {
    return FileError(file, "has nothing to explore: the pawn comes to rest at no spawn");
  }
  std::set<Mode> modes;
  for (const Place& place : search.places()) modes.insert(place.spot.mode);
  Exploration exploration{
      search.ticks(), std::ssize(CellsOf(search)), {modes.begin(), modes.end()}, {}, notes};
  for (const Specimen& specimen : specimens) {
    const Finding& finding = exploration.findings.emplace_back(FindingOf(specimen, scene));
    if (!options.out.empty())
      PS_TRY(WriteFinding(finding, specimen, file, scene.tick_rate(), options));
  }
  if (!page) return exploration;

  page->AddEntry({"map of " + PathText(file), specimens.empty() ? "passed" : "failed",
                  AccountOf(exploration), FilmMap(*page, scene, search, exploration)});
  for (std::size_t i = 0; i < specimens.size(); ++i) {
    const Finding& finding = exploration.findings[i];
    page->AddEntry({finding.name, "failed", AccountOf(finding),
                    FilmSpecimen(*page, scene, specimens[i], Page::kBudget / specimens.size())});
  }
  PS_TRY(page->Close(PathText(file)));
  return exploration;
}

}  // namespace playspace
