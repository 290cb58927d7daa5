#include "harness/report/stored_shapes.h"

namespace playspace {
namespace {

// Over what a compact baseline's rounding could do, in metres and in radians.
constexpr double kSamePlace = 0.003;
constexpr double kUnknownSize = 0.1;

struct PartCells {
  Cell At(const std::string& name) const {
    const int index = part.layout->Find(name);
    return index < 0 ? Cell{} : part.cells[index];
  }
  Vec3 VectorAt(const std::string& name) const {
    return {At(name + "x").number, At(name + "y").number, At(name + "z").number};
  }
  Pose PoseAt(const std::string& position, const std::string& rotation) const {
    const Vec3 axis = VectorAt(rotation);
    const Quat turn(At(rotation + "w").number, axis.x(), axis.y(), axis.z());
    return {VectorAt(position), turn.norm() > 0 ? turn.normalized() : Quat::Identity()};
  }
  Mode ModeAt() const {
    auto mode = Mode::kCustom;
    while (mode != Mode::kWaiting && Name(mode) != At("mode").text) {
      mode = static_cast<Mode>(static_cast<int>(mode) - 1);
    }
    return mode;
  }

  const StatePart& part;
};

PawnShape FromState(const PartCells& pawn) {
  return {std::string(pawn.part.name()),
          pawn.ModeAt(),
          pawn.VectorAt("body.feet."),
          pawn.VectorAt("up."),
          pawn.At("body.height").number,
          pawn.PoseAt("rig.root.position.", "rig.root.rotation.") *
              pawn.PoseAt("head.local.position.", "head.local.rotation."),
          {pawn.VectorAt("hands[0].position."), pawn.VectorAt("hands[1].position.")}};
}

PawnShape FromTrace(const PartCells& pawn) {
  return {pawn.part.path,
          pawn.ModeAt(),
          pawn.VectorAt("feet_"),
          pawn.VectorAt("up_"),
          pawn.At("height").number,
          pawn.PoseAt("head_", "head_q"),
          {pawn.VectorAt("left_"), pawn.VectorAt("right_")}};
}

Pose PoseOfThing(const StatePart& part) {
  const PartCells cells{part};
  return part.list() == "items" ? cells.PoseAt("pose.position.", "pose.rotation.")
                                : Pose{cells.VectorAt("position.")};
}

bool IsAlsoIn(const StateTable* table, const StatePart& part) {
  const StatePart* other = table != nullptr ? table->PartnerOf(part) : nullptr;
  if (other == nullptr) return false;
  const Pose apart = PoseOfThing(part).Inverse() * PoseOfThing(*other);
  return apart.position.norm() < kSamePlace && 2 * apart.rotation.vec().norm() < kSamePlace;
}

void DrawStoredItem(const StatePart& stored, const Items& items, DebugDraw& draw) {
  const std::string name(stored.name());
  const Pose pose = PoseOfThing(stored);
  const int item = items.Find(name);
  const double number = PartCells{stored}.At("kind").number;
  const bool in_scene = number >= 0 && number < static_cast<double>(items.config.kinds.size());
  if (item < 0 && !in_scene)
    return draw.Box(name, palette::kLoose, pose, Vec3::Constant(kUnknownSize));
  const ItemKind& kind = item >= 0 ? items.KindOf(item) : items.kinds[static_cast<int>(number)];
  for (const Part& part : kind.parts) {
    Pose placed = part.pose;
    for (int component = part.component; component > 0; component = kind.parents[component])
      placed = kind.rests[component] * placed;
    const Bounds& bounds = part.shape.bounds();
    draw.Add(part.drawn_as, name + "/" + kind.spec.components[part.component].name, palette::kLoose,
             pose * placed, bounds.max - bounds.min);
    draw.shapes.back().mesh = part.mesh;
  }
}

void DrawStoredDrone(const StatePart& stored, const AgentConfig& agents, DebugDraw& draw) {
  const std::string name(stored.name().empty() ? stored.path : stored.name());
  const int drone = IndexNamed(agents.drones, name);
  draw.Sphere(name, palette::kDrone, PoseOfThing(stored),
              drone >= 0 ? agents.drones[drone].radius : kUnknownSize);
}

}  // namespace

std::vector<PawnShape> StoredPawns(const StateTable& state) {
  std::vector<PawnShape> pawns;
  for (const StatePart& part : state.parts()) {
    if (part.layout == nullptr || part.layout->points.empty()) continue;
    if (part.list() == "pawns") pawns.push_back(FromState({part}));
    if (part.path.starts_with("player")) pawns.push_back(FromTrace({part}));
  }
  return pawns;
}

void DrawStoredThings(const StateTable& state, const Simulation& scene, const StateTable* beside,
                      DebugDraw& draw) {
  for (const StatePart& part : state.parts()) {
    const bool is_item = part.list() == "items" && !part.name().empty();
    const bool is_drone = part.list() == "drones" && part.layout != nullptr;
    if (!(is_item || is_drone) || IsAlsoIn(beside, part)) continue;
    if (is_item) DrawStoredItem(part, scene.system<Items>(), draw);
    if (is_drone) DrawStoredDrone(part, std::get<AgentConfig>(scene.config().systems), draw);
  }
}

}  // namespace playspace
