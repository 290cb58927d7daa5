#include "simulation/story/story.h"

#include <fmt/format.h>

#include "simulation/pawn/volumes.h"
#include "simulation/story/actions.h"
#include "simulation/story/day.h"
#include "simulation/story/narrative.h"
#include "simulation/story/rope.h"

namespace playspace {
namespace {

void DrawGrips(const std::string& name, const Pose& rope, const PawnState& pawn,
               const Climber& climber, DebugDraw& draw) {
  const double head = rope.ToLocal(pawn.clear_head).y();
  const Side top = TopHandAfter(climber.mode);
  for (const Side side : {kLeft, kRight}) {
    const Vec3 grip(side == kLeft ? -0.06 : 0.06, head + (side == top ? 0.15 : -0.15), 0);
    draw.Sphere(fmt::format("{}/{}", name, Name(climber.mode)), palette::kRope, {rope * grip},
                0.06);
  }
}

// Draws the ropes and interactables that stand on an actor, or else those that do not.
void DrawSites(const Story& story, bool on_actors, DebugDraw& draw) {
  const StoryConfig& config = story.config;
  const auto drawn_pose = [&](const Site& site) {
    return (site.actor != ActorId{}) == on_actors ? site.PoseIn(story.scenery) : std::nullopt;
  };
  for (std::size_t i = 0; i < config.ropes.size(); ++i) {
    // The rope is drawn up to where a climber's hands are at the top.
    const Vec3 top(0, config.ropes[i].length + kRopeOverhead, 0);
    if (const std::optional<Pose> pose = drawn_pose(config.rope_sites[i]))
      draw.Capsule(config.ropes[i].name, palette::kRope, pose->position, *pose * top, 0.025);
  }
  for (std::size_t i = 0; i < config.actions.interactables.size(); ++i) {
    const InteractableSpec& thing = config.actions.interactables[i];
    if (const std::optional<Pose> pose = drawn_pose(config.interactable_sites[i]))
      draw.Sphere(thing.name, palette::kInteractable, *pose, thing.radius);
  }
}

}  // namespace

void Story::Begin() {
  const NarrativeSpec& narrative = config.narrative;
  if (!narrative.sequences.empty())
    state.narrative.emplace().triggers.resize(narrative.triggers.size());
  if (config.day) state.day = {config.day->start};
  Restore();
}

void Story::Restore() {
  spare_stats.resize(kMaxPlayers - std::min<std::size_t>(state.player_actions.size(), kMaxPlayers));
  for (std::vector<double>& stats : spare_stats) stats.reserve(config.actions.stats.size());
}

void Story::PreStep() {
  if (!state.climbers.empty() || !config.ropes.empty()) ClimbRopes(*this, pawns.active());
  if (!config.actions.states.empty()) PerformActions(*this, pawns.active());
}

void Story::PostStep() {
  if (state.narrative) Narrate(*this, pawns.active());
  if (state.day) PassTime(*this);
}

Status Story::Apply(const Leave& command) {
  const int player = command.player;
  const auto theirs = [&](const auto& one) { return one.player == player; };
  std::erase_if(state.climbers, theirs);
  if (PlayerActions* entry = OfPlayer(state.player_actions, player))
    spare_stats.push_back(std::move(entry->stats));
  std::erase_if(state.player_actions, theirs);
  return {};
}

void Story::AppendCommands(std::vector<Command>& commands) const {
  if (state.day) commands.emplace_back(SetTimeOfDay{QueryDay()->hours});
}

void Story::AppendPlayerCommands(int player, std::vector<Command>& commands) const {
  if (const std::optional<LineView> line = QueryLine(); line && line->player == player) {
    commands.emplace_back(StartSequence{player, line->sequence, line->line});
  }
  const std::optional<ActionsView> actions = QueryActions(player);
  if (!actions) return;
  commands.emplace_back(SetActionState{player, actions->state, actions->action});
  for (const StatView& stat : actions->stats)
    commands.emplace_back(SetStat{player, stat.name, stat.value});
}

void Story::DrawFixed(DebugDraw& draw) const { DrawSites(*this, false, draw); }

// Draws, over each player's head: their action state, a sign while a line is spoken, and the
// direction of the sun.
void Story::DrawMoving(DebugDraw& draw) const {
  DrawSites(*this, true, draw);
  const std::optional<LineView> line = QueryLine();
  for (const PawnState& pawn : pawns.states()) {
    if (pawn.player < 0) continue;
    const auto over = [&](double height) { return Pose{pawn.clear_head + pawn.up * height}; };
    if (const Climber* climber = OfPlayer(state.climbers, pawn.player);
        climber != nullptr && climber->mode != RopeMode::kNone) {
      if (const std::optional<Pose> rope = config.rope_sites[climber->rope].PoseIn(scenery))
        DrawGrips(pawn.name, *rope, pawn, *climber, draw);
    }
    if (const PlayerActions* entry = OfPlayer(state.player_actions, pawn.player)) {
      draw.Box(fmt::format("{}/{}", pawn.name, config.actions.states[entry->state].name),
               palette::kStates[entry->state % palette::kStates.size()], over(0.3),
               Vec3::Constant(0.12));
    }
    if (line && line->player == pawn.player) {
      draw.Box(fmt::format("{}: {}", line->sequence, line->subtitle), palette::kSign, over(0.5),
               {0.4, 0.12, 0.4});
    }
    if (!state.day) continue;
    const Vec3 sun = ToVec3(QueryDay()->sun);
    const Vec3 dial = over(0.8).position;
    draw.Line(pawn.name + "/sun", sun.y() >= 0 ? palette::kSun : palette::kMoon, dial,
              dial + sun * 0.5);
    draw.Sphere(pawn.name + "/sun", sun.y() >= 0 ? palette::kSun : palette::kMoon,
                {dial + sun * 0.5}, 0.06);
  }
}

bool Story::IsIn(const PawnState& pawn, const std::string& place) const {
  return std::any_of(volumes.begin(), volumes.end(), [&](const Volume& volume) {
    return (volume.name == place || volume.tag == place) && IsInside(pawn, volume, scenery);
  });
}

}  // namespace playspace
