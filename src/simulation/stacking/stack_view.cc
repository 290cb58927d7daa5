#include "simulation/reflect/flat.h"
#include "simulation/stacking/snapping.h"

namespace playspace {
namespace {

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
  return SnapPreview{ToPublic(stacks.SettledPose(candidate->parent) *
                              stacks.SnappedPose(item, candidate->parent, candidate->snap)),
                     stacks.items[candidate->parent].name};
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
      const PosedShape placed = stacks.SettledPart(item, part);
      highest = std::max(highest, Dot(placed.Support(up), up) + placed.radius);
    }
    return highest;
  };
  StackSummary summary{static_cast<int>(above.size())};
  Vec3 moment;
  for (const int item : above) {
    const ItemKind& kind = items.KindOf(item);
    summary.height = std::max(summary.height, top(item) - top(base));
    summary.mass += kind.spec.mass;
    moment += stacks.SettledPose(base).ToLocal(stacks.SettledPose(item) * kind.body.centre) *
              kind.spec.mass;
    if (stacks[item].crush.value_or(Crush{}).crushed) summary.crushed.push_back(items[item].name);
  }
  if (summary.mass > 0) summary.centre_of_mass = ToPublic(moment / summary.mass);
  return summary;
}

void DrawBox(const Stacks& stacks, int item, DebugDraw& draw) {
  constexpr Color kCardboard = 0xc9a26bff;
  constexpr Color kCrushed = 0xe5484dff;
  constexpr Color kPreview = 0x3ecf8e50;
  const Item& state = stacks.items[item];
  if (const std::optional<SnapPreview> preview = PreviewOf(stacks, item)) {
    const PosedShape part = stacks.items.PosedPart(item, 0);
    const Bounds& bounds = part.shape->bounds();
    draw.Box(state.name + " preview", kPreview,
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
  draw.Mesh(state.name, stacks[item].crush.value_or(Crush{}).crushed ? kCrushed : kCardboard,
            state.pose, drawn);
}

template <class View>
std::optional<View> AskAbout(const Stacks& stacks, std::string_view name, const auto& ask) {
  const int item = stacks.items.Find(name);
  if (item < 0 || !stacks.used()) return std::nullopt;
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

std::optional<StackSummary> Stacks::QueryStack(std::string_view item) const {
  return AskAbout<StackSummary>(*this, item, SummaryOf);
}

void Stacks::DrawMoving(DebugDraw& draw) const {
  if (!used()) return;
  for (const auto& [name, item] : items.by_name) DrawBox(*this, item, draw);
}

}  // namespace playspace
