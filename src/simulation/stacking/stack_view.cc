#include "simulation/reflect/flat.h"
#include "simulation/stacking/snapping.h"

namespace playspace {
namespace {

BoxView BoxViewOf(const Stacks& stacks, int item) {
  const StackedBox& box = stacks[item];
  BoxView view{{},
               box.load,
               ToPublic(stacks.CrushOf(item)),
               box.crush && box.crush->crushed,
               stacks.LimitOf(item)};
  for (const Support& support : box.supports)
    view.rests_on.push_back({stacks.items[support.item].name, support.share});
  return view;
}

std::optional<CrushMesh> MeshOf(const Stacks& stacks, int item) {
  const std::optional<CrushShape>& shape = stacks.KindOf(item).crush;
  if (!shape) return std::nullopt;
  const std::pair of{stacks.items[item].kind, stacks.CrushOf(item)};
  // Uncrushed boxes share the mesh of their kind.
  Stacks::MeshCopy& copy = stacks.meshes[IsZero(of.second) ? -1 - of.first : item];
  if (copy.of != of) {
    copy.of = of;
    copy.drawn.reset();
    shape->Deform(of.second, copy.vertices, copy.normals);
  }
  // The revision is a hash of the shape, not a counter, so that it stays right after a restore.
  const std::array<double, 4> key = {static_cast<double>(of.first), of.second.x(), of.second.y(),
                                     of.second.z()};
  return CrushMesh{copy.vertices, copy.normals, shape->indices(),
                   HashBytes({reinterpret_cast<const char*>(key.data()), sizeof key})};
}

std::optional<SnapPreview> PreviewOf(const Stacks& stacks, int item) {
  if (!stacks.items[item].grab) return std::nullopt;
  const std::optional<SnapCandidate> candidate =
      FindSnapCandidate(stacks, item, stacks.config.settings.reach);
  if (!candidate || !candidate->refusal.empty()) return std::nullopt;
  return SnapPreview{ToPublic(candidate->pose), stacks.items[candidate->parent].name};
}

// From cardboard, by way of amber at half its limit, to red. In steps, so that a report's file
// does not have a new colour on every tick.
Color LoadColor(const Stacks& stacks, int item) {
  const StackedBox& box = stacks[item];
  if (box.crush && box.crush->crushed) return palette::kLoads.back();
  const double ratio = std::min(1.0, box.load / stacks.LimitOf(item));
  return palette::kLoads[std::min<std::size_t>(
      palette::kLoads.size() - 2, static_cast<std::size_t>(ratio * (palette::kLoads.size() - 1)))];
}

void DrawBox(const Stacks& stacks, int item, DebugDraw& draw) {
  const Item& state = stacks.items[item];
  if (const std::optional<SnapPreview> preview = PreviewOf(stacks, item)) {
    const PosedShape part = stacks.items.PosedPart(item, 0);
    const Bounds& bounds = part.shape->bounds();
    draw.Box(state.name + " preview", palette::kPreview,
             ToPose(preview->pose) * (state.pose.Inverse() * part.pose) *
                 Pose{(bounds.min + bounds.max) / 2},
             bounds.max - bounds.min);
  }
  const std::optional<CrushMesh> mesh = MeshOf(stacks, item);
  if (!mesh) return;
  std::shared_ptr<const Triangles>& drawn =
      stacks.meshes[IsZero(stacks.CrushOf(item)) ? -1 - state.kind : item].drawn;
  if (!drawn) {
    Triangles triangles{{}, {mesh->indices.begin(), mesh->indices.end()}};
    for (const auto& [x, y, z] : mesh->vertices) triangles.vertices.push_back({x, y, z});
    drawn = std::make_shared<const Triangles>(std::move(triangles));
  }
  draw.Mesh(state.name, LoadColor(stacks, item), state.pose, drawn);
}

template <class View>
std::optional<View> AskAbout(const Stacks& stacks, std::string_view name, const auto& ask) {
  const int item = stacks.Find(name);
  if (item < 0) return std::nullopt;
  return ask(stacks, item);
}

}  // namespace

std::optional<BoxView> Stacks::QueryBox(std::string_view item) const {
  return AskAbout<BoxView>(*this, item, BoxViewOf);
}

std::optional<CrushMesh> Stacks::QueryBoxMesh(std::string_view item) const {
  return AskAbout<CrushMesh>(*this, item, MeshOf);
}

std::optional<SnapPreview> Stacks::QueryWouldSnap(std::string_view item) const {
  return AskAbout<SnapPreview>(*this, item, PreviewOf);
}

void Stacks::DrawMoving(DebugDraw& draw) const {
  if (!used()) return;
  for (const auto& [name, item] : items.by_name) DrawBox(*this, item, draw);
}

}  // namespace playspace
