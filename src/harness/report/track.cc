#include "harness/report/track.h"

#include "harness/compare/event_text.h"
#include "harness/report/stored_shapes.h"
#include "simulation/base/text.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

using Json = nlohmann::json;

// From the finest to the coarsest. A chunk takes the first that fits its share of the budget.
constexpr auto kResolutions = std::to_array<Resolution>({{1e-6},
                                                         {1e-4},
                                                         {1e-3},
                                                         {1e-3, 2},
                                                         {1e-3, 4},
                                                         {1e-3, 8},
                                                         {1e-3, 32},
                                                         {1e-3, ReportChunk::kTicks}});
constexpr std::size_t kMostKeyTicks = 24;
// One event, and one sample of the overview, is allowed for this many bytes of the budget.
constexpr std::size_t kBytesPerEvent = 100;
constexpr std::size_t kBytesPerSample = 1000;
constexpr std::size_t kLeastEvents = 2000;

Json ToJson(const std::vector<FieldDifference>& differences) {
  Json list = Json::array();
  for (const auto& [field, first, second] : differences) list.push_back({field, first, second});
  return list;
}

Json ToJson(const Comfort& comfort) {
  const auto pair = [](const PeakAndTotal& metric) { return Json{metric.peak, metric.total}; };
  Json moments = Json::array();
  for (const ComfortMoment& moment : comfort.worst) {
    moments.push_back(
        {{"tick", moment.tick}, {"metres", moment.metres}, {"degrees", moment.degrees}});
  }
  return {{"player", comfort.player},
          {"cause", comfort.cause},
          {"translation", pair(comfort.translation)},
          {"acceleration", pair(comfort.acceleration)},
          {"rotation", pair(comfort.rotation)},
          {"moments", moments}};
}

Json ToJson(const Problem& problem) {
  Json json = {{"text", problem.text}};
  if (problem.tick) json["tick"] = *problem.tick;
  if (const auto& at = problem.position) json["position"] = {at->x, at->y, at->z};
  if (problem.seconds) json["seconds"] = *problem.seconds;
  if (!problem.entry.empty()) json["entry"] = problem.entry;
  return json;
}

template <class T>
Json ListOf(const std::vector<T>& list) {
  Json json = Json::array();
  for (const T& element : list) json.push_back(ToJson(element));
  return json;
}

Json LegendOf(const std::set<Color>& colors) {
  Json legend = Json::array();
  for (const auto& [color, text] : palette::kLegend) {
    if (colors.contains(color)) legend.push_back({color, text});
  }
  return legend;
}

// The ticks that a reader will go to, the most important first.
std::vector<std::int64_t> KeyTicksOf(const TrackPlan& plan) {
  std::vector<std::int64_t> ticks;
  if (plan.divergence) ticks.push_back(plan.divergence->tick);
  for (const Problem& problem : plan.problems) {
    if (problem.tick) ticks.push_back(*problem.tick);
  }
  return ticks;
}

}  // namespace

ReportTrack::ReportTrack(Page& page, TrackPlan plan)
    : page_(page),
      plan_(std::move(plan)),
      bytes_left_(plan_.budget),
      overview_(plan_.tick_rate,
                plan_.ticks / static_cast<std::int64_t>(plan_.budget / kBytesPerSample + 200) + 1) {
  std::vector<std::int64_t> ticks = KeyTicksOf(plan_);
  for (const Comfort& comfort : plan_.comfort.value_or(std::vector<Comfort>{})) {
    if (!comfort.worst.empty()) ticks.push_back(comfort.worst[0].tick);
  }
  ticks.resize(
      std::min({ticks.size(), kMostKeyTicks, kMostKeyTicks * plan_.budget / Page::kBudget + 1}));
  key_ticks_.insert(ticks.begin(), ticks.end());
}

void ReportTrack::AddLevel(World& world) {
  const std::size_t changes = Internals::Of(world).state().actors.size();
  if (std::exchange(actor_changes_, changes) == changes) return;
  const std::vector<DebugShape> now = world.DebugShapes(Drawn::kFixed);
  if (level_.empty()) {
    level_ = now;
    for (const DebugShape& shape : now) {
      fixed_.push_back(AppearanceOf(shape, page_));
      colors_.insert(shape.color);
      fixed_.back()["values"] = ValuesOf(shape);
    }
  }
  // Fixed shapes are only ever removed, so one pass in order finds those that have gone.
  auto kept = now.begin();
  for (std::size_t i = 0; i < level_.size(); ++i) {
    if (kept != now.end() && kept->mesh == level_[i].mesh && kept->label == level_[i].label) {
      ++kept;
    } else if (!fixed_[i].contains("until")) {
      fixed_[i]["until"] = tick_;
    }
  }
}

void ReportTrack::AddEvents(std::span<const Event> events, bool ghost) {
  Json& list = events_.at(ghost ? 1 : 0);
  if (list.is_null()) list = Json::array();
  for (const Event& event : events) {
    if (list.size() < plan_.budget / kBytesPerEvent + kLeastEvents) {
      list.push_back({event.tick, Name(event.type), SubjectText(event), ValueText(event)});
    } else {
      ++events_left_out_;
    }
  }
}

void ReportTrack::AddShapes(std::span<const DebugShape> shapes, bool ghost) {
  chunk_.AddShapes(shapes, ghost, page_);
  if (ghost) return;
  for (const DebugShape& shape : shapes) colors_.insert(shape.color);
}

void ReportTrack::AddWorld(World& world) {
  const State& state = Internals::Of(world).state();
  AddLevel(world);
  AddEvents(world.events(), false);
  AddShapes(world.DebugShapes(Drawn::kMoving), false);
  fields_.Fill(state);
  chunk_.AddFields({fields_.names(), fields_.cells()}, ReportChunk::kFields);
  chunk_.AddFields(labels_.Read(Internals::Of(world), fields_), ReportChunk::kLabels);
  chunk_.AddFields(players_.Read(world), ReportChunk::kPlayers);
  for (const PawnState& pawn : state.pawns) {
    overview_.Add(tick_, PawnShapeOf(pawn), false);
    if (pawn.player >= 0)
      overview_.AddInput(tick_, pawn.name, InputOf(world, pawn.player).value_or(Frame{}));
  }
}

void ReportTrack::AddStored(TickRecord& stored, const World& scene, bool ghost,
                            const StateTable* beside) {
  StateTable& state = stored.Values();
  DebugDraw draw;
  for (const PawnShape& figure : StoredPawns(state)) {
    DrawPawnShape(figure, plan_.pawn, draw);
    overview_.Add(tick_, figure, ghost);
  }
  if (!ghost || beside != nullptr) DrawStoredThings(state, Internals::Of(scene), beside, draw);
  AddShapes(draw.shapes, ghost);
  chunk_.AddFields(state.Flat(), ghost ? ReportChunk::kGhostFields : ReportChunk::kFields);
  if (stored.events) AddEvents(*stored.events, ghost);
}

void ReportTrack::EndTick() {
  ++tick_;
  chunk_.EndTick();
  if (chunk_.ticks() == ReportChunk::kTicks) WriteChunk();
}

void ReportTrack::WriteChunk() {
  const std::int64_t first = tick_ - chunk_.ticks();
  const auto chunks_left = static_cast<std::size_t>(
      std::max<std::int64_t>(plan_.ticks - tick_, 0) / ReportChunk::kTicks + 1);
  const auto moment = key_ticks_.lower_bound(first - ReportChunk::kTicks / 8);
  const bool important = moment != key_ticks_.end() && *moment < tick_ + ReportChunk::kTicks / 8;
  const std::size_t share = std::max(bytes_left_ / chunks_left, important ? bytes_left_ / 16 : 0);

  std::size_t resolution = important || resolution_ == 0 ? 0 : resolution_ - 1;
  Blob blob(chunk_.Text(kResolutions[resolution]));
  while (blob.text.size() > share && resolution + 1 < kResolutions.size() &&
         !(important && kResolutions[resolution + 1].stride > 1)) {
    blob = Blob(chunk_.Text(kResolutions[++resolution]));
  }
  if (!important) resolution_ = resolution;
  bytes_left_ -= std::min(bytes_left_, blob.text.size());
  chunks_.push_back({{"firstTick", first}, {"ticks", chunk_.ticks()}, {"data", page_.Add(blob)}});
  chunk_ = {};
}

int ReportTrack::Finish() {
  if (chunk_.ticks() > 0) WriteChunk();
  if (events_left_out_ > 0) {
    plan_.notes.push_back("the page leaves out the last " + Count(events_left_out_, "event"));
  }
  const std::vector<std::int64_t> moments = KeyTicksOf(plan_);
  Json run = {{"tickRate", plan_.tick_rate},
              {"ticks", tick_},
              {"opensAt", moments.empty() ? 0 : std::min(moments[0], tick_ - 1)},
              {"name", plan_.name},
              {"problems", ListOf(plan_.problems)},
              {"notes", plan_.notes},
              {"fixed", fixed_},
              {"paths", overview_.ToJson(tick_)},
              {"legend", LegendOf(colors_)},
              {"chunks", chunks_}};
  if (!plan_.ghost_name.empty()) run["ghostName"] = plan_.ghost_name;
  if (!events_[0].is_null()) run["events"] = events_[0];
  if (!events_[1].is_null()) run["ghostEvents"] = events_[1];
  if (plan_.partial_ghost) run["partialGhost"] = true;
  if (plan_.comfort) run["comfort"] = ListOf(*plan_.comfort);
  if (!plan_.reached.is_null()) run["reached"] = plan_.reached;
  if (const std::optional<Divergence>& divergence = plan_.divergence) {
    run["divergence"] = {{"tick", divergence->tick},
                         {"reason", divergence->reason},
                         {"fields", ToJson(divergence->fields)},
                         {"events", ToJson(divergence->events)},
                         {"scene", ToJson(divergence->scene)}};
  }
  return page_.Add(Blob(JsonText(run)));
}

}  // namespace playspace
