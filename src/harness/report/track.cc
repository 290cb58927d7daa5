#include "harness/report/track.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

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
constexpr std::size_t kBytesPerEvent = 300;
constexpr std::size_t kBytesPerSample = 1000;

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
  return json;
}

template <class T>
Json ListOf(const std::vector<T>& list) {
  Json json = Json::array();
  for (const T& element : list) json.push_back(ToJson(element));
  return json;
}

std::string TextOf(const Event& event) {
  std::vector<std::string> parts = {
      event.player < 0 ? "" : absl::StrFormat("player %d", event.player),
      event.hand < 0        ? ""
      : event.hand == kLeft ? "left"
                            : "right",
      event.actor,
      event.tag,
      event.detail,
      event.value == 0 ? "" : absl::StrFormat("%.3g", event.value)};
  std::erase(parts, "");
  return absl::StrJoin(parts, ", ");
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

void ReportTrack::AddEvents(std::span<const Event> events) {
  for (const Event& event : events) {
    if (events_.size() < plan_.budget / kBytesPerEvent + 100) {
      events_.push_back({event.tick, Name(event.type), TextOf(event)});
    } else {
      ++events_left_out_;
    }
  }
}

void ReportTrack::AddWorld(World& world) {
  const State& state = Internals::Of(world).state();
  AddLevel(world);
  AddEvents(world.events());
  chunk_.AddShapes(world.DebugShapes(Drawn::kMoving), false, page_);
  fields_.Fill(state);
  chunk_.AddFields({fields_.names(), fields_.cells()}, false);
  for (const PawnState& pawn : state.pawns) overview_.Add(tick_, PawnShapeOf(pawn), false);
}

void ReportTrack::AddRow(const Row& row, bool ghost) {
  DebugDraw draw;
  for (const PawnShape& figure : pawn_readers_[ghost ? 1 : 0].Read(row)) {
    DrawPawnShape(figure, plan_.pawn, draw);
    overview_.Add(tick_, figure, ghost);
  }
  chunk_.AddShapes(draw.shapes, ghost, page_);
  chunk_.AddFields(row, ghost);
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
              {"events", events_},
              {"chunks", chunks_}};
  if (!plan_.ghost_name.empty()) run["ghostName"] = plan_.ghost_name;
  if (plan_.comfort) run["comfort"] = ListOf(*plan_.comfort);
  if (!plan_.reached.is_null()) run["reached"] = plan_.reached;
  if (const std::optional<Divergence>& divergence = plan_.divergence) {
    run["divergence"] = {{"tick", divergence->tick},
                         {"reason", divergence->reason},
                         {"fields", ToJson(divergence->fields)},
                         {"scene", ToJson(divergence->scene)}};
  }
  return page_.Add(Blob(JsonText(run)));
}

}  // namespace playspace
