#include "simulation/stacking/stacks.h"

namespace playspace {
namespace {

bool IsStackable(const KindSpec& kind) { return !kind.sockets.empty() || kind.crush; }

void AddGrid(const SocketSpec& spec, const Vec3& position, const Vec3& facing,
             std::vector<Socket>& sockets) {
  const Pose middle{position, RotationBetween(Vec3::UnitY(), facing.normalized())};
  const std::string family = spec.name.substr(0, spec.name.rfind('_'));
  for (int row = 0; row < spec.rows; ++row) {
    for (int column = 0; column < spec.columns; ++column) {
      const Vec3 offset((column - (spec.columns - 1) / 2.0) * spec.column_step, 0,
                        (row - (spec.rows - 1) / 2.0) * spec.row_step);
      sockets.push_back({family, middle * Pose{offset}, spec.headings});
    }
  }
}

MaybeMistake CheckCrush(const KindSpec& kind, const CrushSpec& crush, const std::string& path) {
  if (crush.crushed_at <= crush.gives_at)
    return Mistake{path + ".crushed_at", "is needed, and is more than gives_at"};
  const std::vector<SolidSpec>& shapes = kind.components[0].shapes;
  if (shapes.size() != 1 || shapes[0].sphere + shapes[0].capsule > 0 ||
      !(PoseFrom(shapes[0].position, shapes[0].rotation) == Pose{})) {
    return Mistake{path,
                   "needs a main body of one box, cylinder or hull, with no position or rotation"};
  }
  Bounds bounds;
  for (const Vector3& vertex : crush.vertices) bounds.Add(ToVec3(vertex));
  if (bounds.Empty()) return std::nullopt;
  const Bounds solid = ConvexOf(shapes[0]).value_or(Convex()).bounds();
  const Vec3 off =
      (bounds.min - solid.min).cwiseAbs().cwiseMax((bounds.max - solid.max).cwiseAbs());
  if ((off - (solid.max - solid.min) / 4).maxCoeff() <= 0) return std::nullopt;
  return Mistake{path + ".mesh", "is far from the size or the place of the main body's shape"};
}

}  // namespace

MaybeMistake Stacks::CheckScene(const ItemsSpec& items_spec) {
  const std::vector<KindSpec>& kinds = items_spec.item_kinds;
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const KindSpec& kind = kinds[i];
    const std::string path = Element("", "item_kinds", i);
    if (IsStackable(kind) && kind.components[0].shapes.empty())
      return Mistake{path, "needs a shape on its main body, to bear a load"};
    PS_CHECK(CheckNamed(kind.sockets, path, "sockets"));
    for (std::size_t k = 0; k < kind.sockets.size(); ++k) {
      const SocketSpec& socket = kind.sockets[k];
      const std::string at = Element(path, "sockets", k);
      if (socket.every_face != IsZero(ToVec3(socket.facing)))
        return Mistake{
            at, "needs exactly one of facing and every_face, and a facing that is not all zeros"};
      if (socket.columns > 1 && socket.column_step == 0)
        return Mistake{at + ".column_step", "is needed for more than one column"};
      if (socket.rows > 1 && socket.row_step == 0)
        return Mistake{at + ".row_step", "is needed for more than one row"};
    }
    if (kind.crush) PS_CHECK(CheckCrush(kind, *kind.crush, path + ".crush"));
  }
  return std::nullopt;
}

StackKind BuildStackKind(const ItemKind& kind) {
  StackKind stacked;
  if (!IsStackable(kind.spec)) return stacked;
  const Part& part = kind.parts[0];
  const Bounds& bounds = part.shape.bounds();
  for (const SocketSpec& spec : kind.spec.sockets) {
    if (!spec.every_face)
      AddGrid(spec, ToVec3(spec.position), ToVec3(spec.facing), stacked.sockets);
    for (int face = 0; face < 6 && spec.every_face; ++face) {
      const Vec3 outward = Vec3::Unit(face / 2) * (face % 2 == 0 ? 1 : -1);
      const Vec3 middle =
          (bounds.min + bounds.max + (bounds.max - bounds.min).cwiseProduct(outward)) / 2;
      AddGrid(spec, part.pose * middle, part.pose.rotation * outward, stacked.sockets);
    }
  }
  if (kind.spec.crush) stacked.crush.emplace(*kind.spec.crush, bounds);
  return stacked;
}

StackConfig Stacks::Build(const Spec& stack_spec, const ItemConfig& item_config) {
  StackConfig built{stack_spec.stacking};
  for (const ItemKind& kind : item_config.kinds) built.kinds.push_back(BuildStackKind(kind));
  return built;
}

void Stacks::FollowKinds() {
  const auto applied = items.kinds.applied();
  if (std::mismatch(followed.begin(), followed.end(), applied.begin(), applied.end()).first !=
      followed.end()) {
    followed.clear();
    added_kinds.clear();
    meshes.clear();
  }
  while (followed.size() < applied.size()) {
    for (const ItemKind& kind : followed.emplace_back(applied[followed.size()])->kinds)
      added_kinds.push_back(BuildStackKind(kind));
  }
  const auto stacks = [](const StackKind& kind) { return kind.stacks(); };
  any_stacks = std::any_of(config.kinds.begin(), config.kinds.end(), stacks) ||
               std::any_of(added_kinds.begin(), added_kinds.end(), stacks);
}

}  // namespace playspace
