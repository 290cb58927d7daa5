#include "report/film.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include "core/text.h"
#include "world/internals.h"

namespace playspace {
namespace {

using Json = nlohmann::json;

// From the finest down. A reel takes the first that fits its share of the budget.
constexpr auto kGrains = std::to_array<Grain>(
    {{1e-6}, {1e-4}, {1e-3}, {1e-3, 2}, {1e-3, 4}, {1e-3, 8}, {1e-3, 32}, {1e-3, Reel::kTicks}});
constexpr std::size_t kMostMoments = 24;
// Of the budget, one event or one sample of the overview is allowed for every so many bytes.
constexpr std::size_t kBytesPerEvent = 300;
constexpr std::size_t kBytesPerSample = 1000;

Json ToJson(const std::vector<FieldDifference>& differences) {
  Json list = Json::array();
  for (const auto& [field, first, second] : differences) list.push_back({field, first, second});
  return list;
}

Json ToJson(const Comfort& comfort) {
  const auto pair = [](const PeakAndTotal& figure) { return Json{figure.peak, figure.total}; };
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

// The ticks that a reader will go to, the most telling first.
std::vector<std::int64_t> MomentsOf(const FilmPlan& plan) {
  std::vector<std::int64_t> ticks;
  if (plan.divergence) ticks.push_back(plan.divergence->tick);
  for (const Problem& problem : plan.problems) {
    if (problem.tick) ticks.push_back(*problem.tick);
  }
  return ticks;
}

}  // namespace

Film::Film(Page& page, FilmPlan plan)
    : page_(page),
      plan_(std::move(plan)),
      bytes_left_(plan_.budget),
      overview_(plan_.tick_rate,
                plan_.ticks / static_cast<std::int64_t>(plan_.budget / kBytesPerSample + 200) + 1) {
  std::vector<std::int64_t> ticks = MomentsOf(plan_);
  for (const Comfort& comfort : plan_.comfort.value_or(std::vector<Comfort>{})) {
    if (!comfort.worst.empty()) ticks.push_back(comfort.worst[0].tick);
  }
  ticks.resize(
      std::min({ticks.size(), kMostMoments, kMostMoments * plan_.budget / Page::kBudget + 1}));
  moments_.insert(ticks.begin(), ticks.end());
}

void Film::AddLevel(World& world) {
  const std::size_t changes = Internals::Of(world).state().actors.size();
  if (std::exchange(actor_changes_, changes) == changes) return;
  const std::vector<DebugShape> now = world.DebugShapes(Drawn::kFixed);
  if (level_.empty()) {
    level_ = now;
    for (const DebugShape& shape : now) {
      fixed_.push_back(LookOf(shape, page_));
      fixed_.back()["values"] = ValuesOf(shape);
    }
  }
  // The list only ever loses shapes.
  auto kept = now.begin();
  for (std::size_t i = 0; i < level_.size(); ++i) {
    if (kept != now.end() && kept->mesh == level_[i].mesh && kept->label == level_[i].label) {
      ++kept;
    } else if (!fixed_[i].contains("until")) {
      fixed_[i]["until"] = tick_;
    }
  }
}

void Film::AddEvents(std::span<const Event> events) {
  for (const Event& event : events) {
    if (events_.size() < plan_.budget / kBytesPerEvent + 100) {
      events_.push_back({event.tick, Name(event.type), TextOf(event)});
    } else {
      ++events_left_out_;
    }
  }
}

void Film::AddWorld(World& world) {
  const State& state = Internals::Of(world).state();
  AddLevel(world);
  AddEvents(world.events());
  reel_.AddShapes(world.DebugShapes(Drawn::kMoving), false, page_);
  fields_.Fill(state);
  reel_.AddFields({fields_.names(), fields_.cells()}, false);
  for (const PawnState& pawn : state.pawns) overview_.Add(tick_, FigureOf(pawn), false);
}

void Film::AddRow(const Row& row, bool ghost) {
  Sketch sketch;
  for (const Figure& figure : figures_[ghost ? 1 : 0].Read(row)) {
    DrawFigure(figure, plan_.pawn, sketch);
    overview_.Add(tick_, figure, ghost);
  }
  reel_.AddShapes(sketch.shapes, ghost, page_);
  reel_.AddFields(row, ghost);
}

void Film::EndTick() {
  ++tick_;
  reel_.EndTick();
  if (reel_.ticks() == Reel::kTicks) WriteReel();
}

void Film::WriteReel() {
  const std::int64_t first = tick_ - reel_.ticks();
  const auto reels_left =
      static_cast<std::size_t>(std::max<std::int64_t>(plan_.ticks - tick_, 0) / Reel::kTicks + 1);
  const auto moment = moments_.lower_bound(first - Reel::kTicks / 8);
  const bool telling = moment != moments_.end() && *moment < tick_ + Reel::kTicks / 8;
  const std::size_t share = std::max(bytes_left_ / reels_left, telling ? bytes_left_ / 16 : 0);

  std::size_t grain = telling || grain_ == 0 ? 0 : grain_ - 1;
  Blob blob(reel_.Text(kGrains[grain]));
  while (blob.text.size() > share && grain + 1 < kGrains.size() &&
         !(telling && kGrains[grain + 1].stride > 1)) {
    blob = Blob(reel_.Text(kGrains[++grain]));
  }
  if (!telling) grain_ = grain;
  bytes_left_ -= std::min(bytes_left_, blob.text.size());
  chunks_.push_back({{"firstTick", first}, {"ticks", reel_.ticks()}, {"data", page_.Add(blob)}});
  reel_ = {};
}

int Film::Finish() {
  if (reel_.ticks() > 0) WriteReel();
  if (events_left_out_ > 0) {
    plan_.notes.push_back("the page leaves out the last " + Count(events_left_out_, "event"));
  }
  const std::vector<std::int64_t> moments = MomentsOf(plan_);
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
