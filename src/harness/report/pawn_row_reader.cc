#include "harness/report/pawn_row_reader.h"

namespace playspace {
namespace {

// The cells of one pawn.
struct PawnCells {
  Cell At(const std::string& name) const {
    const auto found = index.find(prefix + name);
    return found == index.end() ? Cell{} : row.cells[found->second];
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
    auto mode = Mode::kRoped;
    while (mode != Mode::kWaiting && Name(mode) != At("mode").text) {
      mode = static_cast<Mode>(static_cast<int>(mode) - 1);
    }
    return mode;
  }

  const Row& row;
  const std::map<std::string, std::size_t, std::less<>>& index;
  const std::string& prefix;
};

PawnShape FromState(const PawnCells& pawn) {
  return {std::string(pawn.At("name").text),
          pawn.ModeAt(),
          pawn.VectorAt("body.feet."),
          pawn.VectorAt("up."),
          pawn.At("body.height").number,
          pawn.PoseAt("rig.root.position.", "rig.root.rotation.") *
              pawn.PoseAt("head.local.position.", "head.local.rotation."),
          {pawn.VectorAt("hands[0].position."), pawn.VectorAt("hands[1].position.")}};
}

PawnShape FromTrace(const PawnCells& pawn) {
  return {pawn.prefix.substr(0, pawn.prefix.size() - 1),
          pawn.ModeAt(),
          pawn.VectorAt("feet_"),
          pawn.VectorAt("up_"),
          pawn.At("height").number,
          pawn.PoseAt("head_", "head_q"),
          {pawn.VectorAt("left_"), pawn.VectorAt("right_")}};
}

}  // namespace

std::vector<PawnShape> PawnRowReader::Read(const Row& row) {
  if (!std::equal(row.names.begin(), row.names.end(), names_.begin(), names_.end())) {
    names_.assign(row.names.begin(), row.names.end());
    index_.clear();
    pawns_.clear();
    for (std::size_t i = 0; i < names_.size(); ++i) {
      index_[names_[i]] = i;
      if (!names_[i].ends_with(".body.feet.x") && !names_[i].ends_with(".feet_x")) continue;
      pawns_.push_back(names_[i].substr(0, names_[i].find('.') + 1));
    }
  }
  std::vector<PawnShape> figures;
  for (const std::string& prefix : pawns_) {
    const PawnCells pawn{row, index_, prefix};
    figures.push_back(prefix.starts_with("pawns[") ? FromState(pawn) : FromTrace(pawn));
  }
  return figures;
}

}  // namespace playspace
