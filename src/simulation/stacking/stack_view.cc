#include "stacking/stack_view.h"

#include "core/flat.h"
#include "stacking/snapping.h"

namespace playspace {

BoxView BoxViewOf(const Stacks& stacks, int item) {
  const StackedBox& box = stacks[item];
  BoxView view{{}, box.load, ToPublic(stacks.CrushOf(item)), box.crush && box.crush->crushed};
  for (const Support& support : box.supports)
    view.rests_on.push_back({stacks.items[support.item].name, support.share});
  return view;
}

std::optional<CrushMesh> MeshOf(const Stacks& stacks, int item) {
  const std::optional<CrushShape>& shape = stacks.KindOf(item).crush;
  if (!shape) return std::nullopt;
  const std::pair of{stacks.items[item].kind, stacks.CrushOf(item)};
  // Boxes that are whole share the mesh of their kind.
  Stacks::MeshCopy& copy = stacks.meshes[IsZero(of.second) ? -1 - of.first : item];
  if (copy.of != of) {
    copy.of = of;
    copy.drawn.reset();
    shape->Deform(of.second, copy.vertices, copy.normals);
  }
  // From the shape and not from a count, so that it is right after a snapshot is restored too.
  const std::array<double, 4> key = {static_cast<double>(of.first), of.second.x(), of.second.y(),
                                     of.second.z()};
  return CrushMesh{copy.vertices, copy.normals, shape->indices(),
                   HashBytes({reinterpret_cast<const char*>(key.data()), sizeof key})};
}

std::optional<SnapPreview> PreviewOf(const Stacks& stacks, int item) {
  if (!stacks.items[item].carriage) return std::nullopt;
  const std::optional<Berth> berth = FindBerth(stacks, item, stacks.config.settings.reach);
  if (!berth || !berth->refusal.empty()) return std::nullopt;
  return SnapPreview{
      ToPublic(stacks.SettledPose(berth->parent) * stacks.SeatOf(item, berth->parent, berth->snap)),
      stacks.items[berth->parent].name};
}

StackSummary SummaryOf(const Stacks& stacks, int base) {
  const Items& items = stacks.items;
  std::set<int> above;
  for (std::vector<int> open = stacks[base].riders; !open.empty();) {
    const int item = open.back();
    open.pop_back();
    if (above.insert(item).second)
      open.insert(open.end(), stacks[item].riders.begin(), stacks[item].riders.end());
  }
  const Vec3 up = stacks.UpAt(base);
  const auto top = [&](int item) {
    double highest = -kMaxCoordinate;
    for (std::size_t part = 0; part < items.KindOf(item).parts.size(); ++part) {
      const Placed placed = stacks.SettledPart(item, part);
      highest = std::max(highest, placed.Support(up).dot(up) + placed.radius);
    }
    return highest;
  };
  StackSummary summary{static_cast<int>(above.size())};
  Vec3 moment;
  for (const int item : above) {
    const ItemKind& kind = items.KindOf(item);
    summary.height = std::max(summary.height, top(item) - top(base));
    summary.mass += kind.spec.mass;
    moment +=
        stacks.SettledPose(base).ToLocal(stacks.SettledPose(item) * kind.centre) * kind.spec.mass;
    if (stacks[item].crush.value_or(Crush{}).crushed) summary.crushed.push_back(items[item].name);
  }
  if (summary.mass > 0) summary.centre_of_mass = ToPublic(moment / summary.mass);
  return summary;
}

bool DrawBox(const Stacks& stacks, int item, Sketch& sketch) {
  constexpr Color kCardboard = 0xc9a26bff;
  constexpr Color kCrushed = 0xe5484dff;
  constexpr Color kPreview = 0x3ecf8e50;
  const Item& state = stacks.items[item];
  if (const std::optional<SnapPreview> preview = PreviewOf(stacks, item)) {
    const Placed part = stacks.items.PlacedPart(item, 0);
    const Bounds& bounds = part.shape->bounds();
    sketch.Box(state.name + " preview", kPreview,
               ToPose(preview->pose) * (state.pose.Inverse() * part.pose) *
                   Pose{(bounds.min + bounds.max) / 2},
               bounds.max - bounds.min);
  }
  const std::optional<CrushMesh> mesh = MeshOf(stacks, item);
  if (!mesh) return false;
  std::shared_ptr<const Triangles>& drawn =
      stacks.meshes[IsZero(stacks.CrushOf(item)) ? -1 - state.kind : item].drawn;
  if (!drawn) {
    Triangles triangles{{}, {mesh->indices.begin(), mesh->indices.end()}};
    for (const auto& [x, y, z] : mesh->vertices) triangles.vertices.push_back({x, y, z});
    drawn = std::make_shared<const Triangles>(std::move(triangles));
  }
  sketch.Mesh(state.name, stacks[item].crush.value_or(Crush{}).crushed ? kCrushed : kCardboard,
              state.pose, drawn);
  return true;
}

}  // namespace playspace
