#include "simulation/pawn/calibration.h"
#include "simulation/pawn/pawns.h"

namespace playspace {
namespace {

constexpr double kTallestBody = 100;

bool IsUnit(const Vec3& vector) { return std::fabs(vector.squaredNorm() - 1) < 1e-6; }

void CheckPlayerState(const PlayerState& player, std::span<const PawnState> pawns,
                      StateCheck& check) {
  check.Index("id", player.id, kMaxPlayers);
  check.That(std::ranges::count(pawns, player.id, &PawnState::player) == 1, "",
             "does not have exactly one pawn");
  check.Passes(CheckProfile(player.profile));
  check.Enum("calibration.step", player.calibration.step, CalibrationStep::kTouchFloor);
  check.That(player.calibration.watched >= 0, "calibration.watched", "is negative");
}

void CheckMode(const PawnState& pawn, StateCheck& check) {
  check.Enum("mode", pawn.mode, Mode::kCustom);
  check.That(pawn.player >= 0 || pawn.mode == Mode::kWaiting, "mode", "needs a player");
  check.That(pawn.vault.has_value() == (pawn.mode == Mode::kVaulting), "vault",
             "does not fit the mode");
  check.That(pawn.mode == Mode::kWaiting || (pawn.seat >= 0) == (pawn.mode == Mode::kSeated),
             "seat", "does not fit the mode");
  if (pawn.vault) check.Index("vault.reached", pawn.vault->reached, pawn.vault->waypoints.size());
}

void CheckPawnState(const PawnState& pawn, const Surroundings& surroundings, StateCheck& check) {
  check.IndexOrNone("owner", pawn.owner, kMaxPlayers);
  check.Index("spawn", pawn.spawn, surroundings.spawns.size());
  check.IndexOrNone("seat", pawn.seat, surroundings.seats.size());
  check.Index("lead_hand", pawn.lead_hand, pawn.hands.size());
  check.IndexOrNone("gait.air_hand", pawn.gait.air_hand, pawn.hands.size());
  CheckMode(pawn, check);
  check.That(IsUnit(pawn.up), "up", "is not of length 1");
  check.That(!pawn.body.ground.supported || IsUnit(pawn.body.ground.normal), "body.ground.normal",
             "is not of length 1");
  check.Range("body.height", pawn.body.height, 0, kTallestBody);
  check.Range("crouch", pawn.crouch, -kTallestBody, kTallestBody);
  check.Range("fade", pawn.fade, 0, 1);
  check.Range("vignette", pawn.vignette, 0, 1);
  for (const HandState& hand : pawn.hands) check.Enum("hands.pose", hand.pose, HandPose::kHolding);
}

}  // namespace

void Pawns::CheckState(StateCheck& check) {
  check.At("");
  check.Sorted("players", state_.players, &PlayerState::id);
  check.IndexSet("departed", state_.departed, kMaxPlayers);
  check.Sorted("settings", state_.settings, &SetSetting::path);
  if (!check.Count("pawns", state_.pawns.size(), 0, kMaxPawns + level_.config().spare_pawns.size()))
    return;
  for (std::size_t i = 0; i < state_.settings.size(); ++i) {
    check.At("settings", i);
    check.Passes(Check(state_.settings[i]));
  }
  for (std::size_t i = 0; i < state_.players.size(); ++i) {
    check.At("players", i);
    CheckPlayerState(state_.players[i], state_.pawns, check);
  }
  for (std::size_t i = 0; i < state_.pawns.size(); ++i) {
    const PawnState& pawn = state_.pawns[i];
    check.At("pawns", i);
    check.That(pawn.player == -1 || FindPlayer(pawn.player) != nullptr, "player", "is missing");
    check.Passes(Check(SetSpeedScale{.scale = pawn.speed_scale}));
    CheckPawnState(pawn, level_.surroundings(), check);
  }
}

}  // namespace playspace
