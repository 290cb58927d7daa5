#include <absl/strings/str_format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "print.h"

namespace playspace::cli {
namespace {

using Json = nlohmann::ordered_json;

Json ToJson(const Vector3& v) { return {v.x, v.y, v.z}; }

Json ToJson(const std::optional<Profile>& profile) {
  if (!profile) return nullptr;
  return {{"space", profile->space == TrackingSpace::kFloorLevel ? "floor" : "eye"},
          {"floor_height", profile->floor_height},
          {"eye_height", profile->eye_height},
          {"assumed", profile->assumed}};
}

Json ToJson(const std::vector<Failure>& failures) {
  Json texts = Json::array();
  for (const Failure& failure : failures) texts.push_back(failure.text);
  return texts;
}

Json ToJson(const PeakAndTotal& metric) { return {{"peak", metric.peak}, {"total", metric.total}}; }

Json ToJson(const std::vector<Comfort>& audit) {
  Json rows = Json::array();
  for (const Comfort& comfort : audit) {
    Json worst = Json::array();
    for (const auto& [tick, metres, degrees] : comfort.worst) {
      worst.push_back({{"tick", tick}, {"metres", metres}, {"degrees", degrees}});
    }
    rows.push_back({{"player", comfort.player},
                    {"cause", comfort.cause},
                    {"translation", ToJson(comfort.translation)},
                    {"acceleration", ToJson(comfort.acceleration)},
                    {"rotation", ToJson(comfort.rotation)},
                    {"worst", worst}});
  }
  return rows;
}

void Print(const Json& json) {
  std::cout << json.dump(2, ' ', /*ensure_ascii=*/true, Json::error_handler_t::replace) << '\n';
}

}  // namespace

void PrintJson(const RunSummary& run) {
  Json players = Json::array();
  for (const PlayerView& player : run.players) {
    players.push_back({{"player", player.player},
                       {"mode", Name(player.mode)},
                       {"grounded", player.grounded},
                       {"feet", ToJson(player.feet)},
                       {"head", ToJson(player.head.position)},
                       {"profile", ToJson(player.profile)}});
  }
  Json events = Json::object();
  for (const auto& [type, count] : run.events) events[std::string(Name(type))] = count;
  Print({{"passed", run.passed()},
         {"ticks", run.ticks},
         {"seconds", run.seconds},
         {"hash", absl::StrFormat("%016x", run.hash)},
         {"players", players},
         {"events", events},
         {"broken_ticks", run.broken_ticks},
         {"broken_invariants", ToJson(run.broken_invariants)},
         {"expectations", run.expectations},
         {"unmet_expectations", ToJson(run.unmet_expectations)},
         {"comfort", ToJson(run.comfort)},
         {"notes", run.notes},
         {"losses", run.losses}});
}

void PrintJson(const RecordingInfo& info) {
  Print({{"format", info.format},
         {"source", info.header.source},
         {"device", info.header.device},
         {"frames", info.frames},
         {"seconds", info.seconds},
         {"rate_hz", info.rate_hz},
         {"longest_gap_seconds", info.longest_gap_seconds},
         {"players", info.players},
         {"commands", info.commands},
         {"head_height",
          {{"min", info.head_height_min},
           {"median", info.head_height_median},
           {"max", info.head_height_max}}},
         {"trigger_presses", info.trigger_presses},
         {"frames_with_joints", info.frames_with_joints},
         {"profile", ToJson(info.header.profile)},
         {"notes", info.notes},
         {"losses", info.losses}});
}

}  // namespace playspace::cli
