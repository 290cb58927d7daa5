// glTF 2.0 and GLB: the triangles of the default scene, placed by their nodes' transforms.
#include <fmt/format.h>

#include <numeric>

#include "io/mesh/gltf_accessors.h"
#include "io/mesh/mesh_file.h"
#include "io/mesh/mesh_parts.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"
#include "simulation/math/pose.h"

namespace playspace {
namespace {

constexpr const char* kInstancingExtension = "EXT_mesh_gpu_instancing";

// Written out by columns, because the order of the sums in Eigen's matrix product is not fixed.
struct Affine {
  std::array<Vec3, 3> axes = {Vec3::UnitX(), Vec3::UnitY(), Vec3::UnitZ()};
  Vec3 origin;

  Vec3 Direction(const Vec3& v) const {
    return axes[0] * v.x() + axes[1] * v.y() + axes[2] * v.z();
  }
  Vec3 Point(const Vec3& v) const { return origin + Direction(v); }
  Affine operator*(const Affine& child) const {
    return {{Direction(child.axes[0]), Direction(child.axes[1]), Direction(child.axes[2])},
            Point(child.origin)};
  }
};

using Numbers = std::span<const double>;

Vec3 TripleAt(Numbers values, std::size_t at) {
  return {values[at], values[at + 1], values[at + 2]};
}

Affine FromMatrix(Numbers m) {
  return {{TripleAt(m, 0), TripleAt(m, 4), TripleAt(m, 8)}, TripleAt(m, 12)};
}

// A part of another length counts as not given.
Affine FromParts(Numbers translation, Numbers q, Numbers scale) {
  Affine transform;
  for (std::size_t i = 0; i < 3; ++i) {
    if (scale.size() == 3) transform.axes[i] *= scale[i];
    if (q.size() == 4)
      transform.axes[i] = Quat(q[3], q[0], q[1], q[2]).normalized() * transform.axes[i];
  }
  if (translation.size() == 3) transform.origin = TripleAt(translation, 0);
  return transform;
}

Affine TransformOf(const tinygltf::Node& node) {
  return node.matrix.size() == 16 ? FromMatrix(node.matrix)
                                  : FromParts(node.translation, node.rotation, node.scale);
}

// Nothing collides with points and lines.
bool HasTriangles(const tinygltf::Primitive& primitive) {
  return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

// The accessor of that attribute of the node's instances, or -1.
int InstanceAccessor(const tinygltf::Node& node, const std::string& name) {
  const auto extension = node.extensions.find(kInstancingExtension);
  if (extension == node.extensions.end() || !extension->second.Has("attributes")) return -1;
  return static_cast<int>(WholeNumber(extension->second.Get("attributes"), name));
}

class SceneFlattener {
 public:
  explicit SceneFlattener(const GltfModel& model)
      : model_(model), accessors_(model), transforms_(model.nodes.size()) {}

  // Checks the limit of triangles. This works on a model whose buffers were not loaded.
  Status CheckCounts() {
    PS_TRY(WalkNodes());
    // A small file can place a large mesh many times, so this counts before any vertex is read.
    double vertices = 0;
    double triangles = 0;
    for (const Visit& visit : with_meshes_) {
      const tinygltf::Node& node = model_.nodes[visit.node];
      const double copies = std::max(InstanceCount(node), 1.0);
      for (const tinygltf::Primitive& primitive : model_.meshes[node.mesh].primitives) {
        if (!HasTriangles(primitive)) continue;
        const double points = CountOf(primitive.attributes.at("POSITION"));
        const double corners = primitive.indices >= 0 ? CountOf(primitive.indices) : points;
        vertices += copies * std::max(points, 1.0);
        triangles +=
            copies *
            (primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max(corners - 2, 0.0));
      }
    }
    return CheckLimit(triangles, vertices);
  }

  Result<MeshFile> Flatten() {
    PS_TRY(CheckCounts());
    for (const Visit& visit : with_meshes_) PS_TRY(AddNode(visit));
    return std::move(mesh_);
  }

 private:
  struct Visit {
    int node = 0;
    Affine parent{};
    std::string path{};  // Of its parent.
    bool climbable = false;
  };

  static Status CheckLimit(double triangles, double vertices) {
    if (std::max(triangles, vertices / 3) <= kMaxMeshTriangles) return {};
    return Error{fmt::format("is over the limit of {} triangles", kMaxMeshTriangles)};
  }

  double CountOf(int index) const {
    const tinygltf::Accessor* accessor = At(model_.accessors, index);
    return accessor != nullptr ? static_cast<double>(accessor->count) : 0;
  }

  double InstanceCount(const tinygltf::Node& node) const {
    return std::max({CountOf(InstanceAccessor(node, "TRANSLATION")),
                     CountOf(InstanceAccessor(node, "ROTATION")),
                     CountOf(InstanceAccessor(node, "SCALE"))});
  }

  std::vector<int> Roots() const {
    if (const auto* scene = At(model_.scenes, std::max(model_.defaultScene, 0)))
      return scene->nodes;
    std::vector<int> roots(model_.nodes.size());
    std::iota(roots.begin(), roots.end(), 0);
    for (const tinygltf::Node& node : model_.nodes) {
      for (const int child : node.children) {
        if (At(roots, child) != nullptr) roots[child] = -1;
      }
    }
    std::erase(roots, -1);
    return roots;
  }

  Status WalkNodes() {
    std::vector<Visit> stack;
    for (const int root : Roots()) stack.push_back({root});
    while (!stack.empty()) {
      Visit visit = std::move(stack.back());
      stack.pop_back();
      const tinygltf::Node* node = At(model_.nodes, visit.node);
      if (node == nullptr || transforms_[visit.node]) {
        return Error{
            fmt::format("nodes[{}] does not exist, or has more than one parent", visit.node)};
      }
      const Affine& transform = transforms_[visit.node].emplace(visit.parent * TransformOf(*node));
      visit.climbable = visit.climbable || NamesClimbable(node->name);
      for (const int child : node->children)
        stack.push_back({child, transform, PathBelow(visit.path, node->name), visit.climbable});
      if (node->mesh < 0) continue;
      if (At(model_.meshes, node->mesh) == nullptr)
        return Error{fmt::format("meshes[{}] does not exist", node->mesh)};
      with_meshes_.push_back(std::move(visit));
    }
    return {};
  }

  // Where the node's mesh goes: once, or once for each of its instances.
  Result<std::vector<Affine>> PlacesOf(int index) {
    const tinygltf::Node& node = model_.nodes[index];
    // The joints alone place a skinned mesh.
    const Affine own = node.skin >= 0 ? Affine() : transforms_[index].value_or(Affine());
    if (InstanceCount(node) == 0) return std::vector{own};
    std::array<std::vector<double>, 3> parts;
    const std::array names = {"TRANSLATION", "ROTATION", "SCALE"};
    for (std::size_t i = 0; i < parts.size(); ++i) {
      const int accessor = InstanceAccessor(node, names.at(i));
      if (accessor < 0) continue;
      PS_ASSIGN(parts.at(i),
                accessors_.Read(accessor, i == 1 ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3));
    }
    std::vector<Affine> places(static_cast<std::size_t>(InstanceCount(node)));
    for (std::size_t i = 0; i < places.size(); ++i) {
      const auto element = [i](Numbers all, std::size_t width) {
        return (i + 1) * width <= all.size() ? all.subspan(i * width, width) : Numbers();
      };
      places[i] = own * FromParts(element(parts[0], 3), element(parts[1], 4), element(parts[2], 3));
    }
    return places;
  }

  // How each joint of a skin has moved the vertices that follow it. Empty for no skin.
  Result<std::vector<Affine>> JointsOf(const tinygltf::Skin* skin) {
    std::vector<Affine> joints;
    if (skin == nullptr) return joints;
    std::vector<double> unbind;
    if (skin->inverseBindMatrices >= 0) {
      PS_ASSIGN(unbind, accessors_.Read(skin->inverseBindMatrices, TINYGLTF_TYPE_MAT4));
    }
    for (const int node : skin->joints) {
      const std::optional<Affine>* placed = At(transforms_, node);
      const std::size_t at = 16 * joints.size();
      const Affine inverse =
          at < unbind.size() ? FromMatrix(Numbers(unbind).subspan(at)) : Affine();
      joints.push_back(placed != nullptr && *placed ? **placed * inverse : Affine());
    }
    return joints;
  }

  static Vec3 Skinned(const GltfPrimitive& primitive, std::span<const Affine> joints,
                      std::size_t vertex) {
    const Vec3 point = TripleAt(primitive.positions, 3 * vertex);
    const std::size_t end =
        std::min({4 * vertex + 4, primitive.joints.size(), primitive.weights.size()});
    Vec3 sum;
    double total = 0;
    for (std::size_t i = 4 * vertex; i < end; ++i) {
      const double joint = primitive.joints[i];
      if (!(joint >= 0 && joint < static_cast<double>(joints.size()))) continue;
      sum += joints[static_cast<std::size_t>(joint)].Point(point) * primitive.weights[i];
      total += primitive.weights[i];
    }
    return total > 0 ? Vec3(sum / total) : point;
  }

  Status AddNode(const Visit& visit) {
    const tinygltf::Node& node = model_.nodes[visit.node];
    const tinygltf::Mesh& mesh = model_.meshes[node.mesh];
    PS_ASSIGN(const std::vector<Affine> places, PlacesOf(visit.node));
    PS_ASSIGN(const std::vector<Affine> joints, JointsOf(At(model_.skins, node.skin)));
    BeginPart(PartPath(visit.path, node.name, mesh.name), mesh_);
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      if (!HasTriangles(primitive)) continue;
      const Result<GltfPrimitive> read = accessors_.Read(primitive, !joints.empty());
      if (!read) return Error{fmt::format("meshes[{}]: {}", node.mesh, read.error().message)};
      const auto stray = [&](double i) {
        return !(i >= 0 && 3 * i < static_cast<double>(read->positions.size()));
      };
      if (std::any_of(read->indices.begin(), read->indices.end(), stray))
        return Error{fmt::format("meshes[{}] has an index past its last vertex", node.mesh)};
      for (const Affine& place : places) PS_TRY(AddPrimitive(*read, place, joints));
    }
    mesh_.climbable.resize(mesh_.shape.indices.size() / 3,
                           visit.climbable || NamesClimbable(mesh.name) ? 1 : 0);
    return {};
  }

  Status AddPrimitive(const GltfPrimitive& primitive, const Affine& place,
                      std::span<const Affine> joints) {
    Shape& shape = mesh_.shape;
    const auto first = static_cast<std::uint32_t>(shape.vertices.size());
    const std::vector<double>& order = primitive.indices;
    const int mode = primitive.mode;
    for (std::size_t i = 0; i + 2 < order.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
      for (const std::size_t corner : {mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i, i + 1, i + 2})
        shape.indices.push_back(first + static_cast<std::uint32_t>(order[corner]));
    }
    for (std::size_t vertex = 0; 3 * vertex < primitive.positions.size(); ++vertex)
      shape.vertices.push_back(ToPublic(place.Point(Skinned(primitive, joints, vertex))));
    // Compressed data may hold more than its accessors said.
    return CheckLimit(static_cast<double>(shape.indices.size()) / 3,
                      static_cast<double>(shape.vertices.size()));
  }

  const GltfModel& model_;
  GltfAccessors accessors_;
  std::vector<std::optional<Affine>> transforms_;  // Of the nodes that are in the scene.
  std::vector<Visit> with_meshes_;
  MeshFile mesh_;
};

}  // namespace

Result<MeshFile> ReadGltf(const Source& file) {
  PS_ASSIGN(const GltfModel model, LoadGltfModel(file, [](const GltfModel& outline) {
              return SceneFlattener(outline).CheckCounts();
            }));
  Result<MeshFile> mesh = SceneFlattener(model).Flatten();
  if (!mesh) return FileError(file, mesh.error().message);
  mesh->companions = model.companions;
  return mesh;
}

}  // namespace playspace
