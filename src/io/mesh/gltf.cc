// glTF 2.0 and GLB: the triangles of the default scene, placed by their nodes' transforms.
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <tiny_gltf.h>

#include <cstring>
#include <limits>
#include <numeric>

#include "io/files/json_text.h"
#include "io/files/text_reader.h"
#include "io/mesh/mesh_file.h"
#include "simulation/base/limits.h"
#include "simulation/base/try.h"
#include "simulation/math/pose.h"

namespace playspace {
namespace {

constexpr std::uint64_t kLargestGltf = 2000U << 20U;
constexpr std::size_t kGlbJsonOffset = 20;
// Longer JSON has its buffers embedded, so checking it ahead of them would save nothing.
constexpr std::size_t kLongestOutline = 16U << 20U;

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

Affine TransformOf(const tinygltf::Node& node) {
  const auto triple = [](const std::vector<double>& values, std::size_t at) {
    return Vec3(values[at], values[at + 1], values[at + 2]);
  };
  const std::vector<double>& m = node.matrix;
  if (m.size() == 16) return {{triple(m, 0), triple(m, 4), triple(m, 8)}, triple(m, 12)};
  Affine transform;
  const std::vector<double>& q = node.rotation;
  for (std::size_t i = 0; i < 3; ++i) {
    if (node.scale.size() == 3) transform.axes[i] *= node.scale[i];
    if (q.size() == 4)
      transform.axes[i] = Quat(q[3], q[0], q[1], q[2]).normalized() * transform.axes[i];
  }
  if (node.translation.size() == 3) transform.origin = triple(node.translation, 0);
  return transform;
}

template <class T>
const T* At(const std::vector<T>& list, int index) {
  return index >= 0 && static_cast<std::size_t>(index) < list.size() ? &list[index] : nullptr;
}

template <class T>
double Load(const unsigned char* bytes, bool normalized) {
  T value{};
  std::memcpy(&value, bytes, sizeof value);
  const auto number = static_cast<double>(value);
  return normalized && std::integral<T> ? std::max(number / std::numeric_limits<T>::max(), -1.0)
                                        : number;
}

double LoadComponent(const unsigned char* bytes, int type, bool normalized) {
  switch (type) {
    case TINYGLTF_COMPONENT_TYPE_BYTE: return Load<std::int8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return Load<std::uint8_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT: return Load<std::int16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return Load<std::uint16_t>(bytes, normalized);
    case TINYGLTF_COMPONENT_TYPE_FLOAT: return Load<float>(bytes, normalized);
    default: return Load<std::uint32_t>(bytes, normalized);
  }
}

// The accessor of a primitive's vertices. Empty for points and lines, which nothing collides with.
std::optional<int> PointsOf(const tinygltf::Primitive& primitive) {
  const auto position = primitive.attributes.find("POSITION");
  if (primitive.mode < TINYGLTF_MODE_TRIANGLES || position == primitive.attributes.end())
    return std::nullopt;
  return position->second;
}

class SceneFlattener {
 public:
  explicit SceneFlattener(const tinygltf::Model& model)
      : model_(model), visited_(model.nodes.size()) {}

  // Checks the limit of triangles. This works on a model whose buffers were not loaded.
  Status CheckCounts() {
    PS_ASSIGN(const std::vector<Instance> instances, Instances());
    return CheckCounts(instances);
  }

  Result<MeshFile> Flatten() {
    PS_ASSIGN(const std::vector<Instance> instances, Instances());
    PS_TRY(CheckCounts(instances));
    for (const Instance& one : instances) PS_TRY(AddMesh(one.mesh, one.transform, one.climbable));
    return std::move(mesh_);
  }

 private:
  struct Instance {
    int mesh = 0;
    Affine transform;
    bool climbable = false;
  };

  struct Visit {
    int node = 0;
    Affine parent;
    bool climbable = false;
  };

  struct Run {
    int view = 0;
    std::size_t offset = 0;
    std::size_t count = 0;
    std::size_t width = 0;
    int type = 0;
    bool normalized = false;
  };

  Result<std::vector<Instance>> Instances() {
    std::vector<Instance> instances;
    std::vector<Visit> stack;
    for (const int root : Roots()) stack.push_back({root});
    while (!stack.empty()) {
      const Visit visit = stack.back();
      stack.pop_back();
      const tinygltf::Node* node = At(model_.nodes, visit.node);
      if (node == nullptr || visited_[visit.node]) {
        return Error{
            fmt::format("nodes[{}] does not exist, or has more than one parent", visit.node)};
      }
      visited_[visit.node] = true;
      const Affine transform = visit.parent * TransformOf(*node);
      const bool climbable = visit.climbable || NamesClimbable(node->name);
      for (const int child : node->children) stack.push_back({child, transform, climbable});
      if (node->mesh < 0) continue;
      if (At(model_.meshes, node->mesh) == nullptr)
        return Error{fmt::format("meshes[{}] does not exist", node->mesh)};
      instances.push_back({node->mesh, transform, climbable});
    }
    return instances;
  }

  // Counts before any vertex is read, since a small file can place a large mesh many times.
  Status CheckCounts(const std::vector<Instance>& instances) const {
    const auto count = [&](int index) {
      const tinygltf::Accessor* accessor = At(model_.accessors, index);
      return accessor != nullptr ? static_cast<double>(accessor->count) : 0;
    };
    double vertices = 0;
    double triangles = 0;
    for (const Instance& instance : instances) {
      for (const tinygltf::Primitive& primitive : model_.meshes[instance.mesh].primitives) {
        const std::optional<int> points = PointsOf(primitive);
        if (!points) continue;
        const double corners = count(primitive.indices >= 0 ? primitive.indices : *points);
        vertices += count(*points);
        triangles +=
            primitive.mode == TINYGLTF_MODE_TRIANGLES ? corners / 3 : std::max(corners - 2, 0.0);
      }
    }
    if (std::max(triangles, vertices / 3) <= kMaxMeshTriangles) return {};
    return Error{fmt::format("is over the limit of {} triangles", kMaxMeshTriangles)};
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

  Result<std::vector<double>> ReadRun(const Run& run) const {
    const tinygltf::BufferView* view = At(model_.bufferViews, run.view);
    const tinygltf::Buffer* buffer = view != nullptr ? At(model_.buffers, view->buffer) : nullptr;
    const int size = tinygltf::GetComponentSizeInBytes(run.type);
    if (buffer == nullptr || size < 1 || size > 4)
      return Error{"has no buffer, or an unknown component type"};
    const std::size_t element = run.width * size;
    const std::size_t stride = std::max(view->byteStride, element);
    const std::size_t total = buffer->data.size();
    if (std::max({view->byteOffset, run.offset, run.count}) > total ||
        view->byteOffset + run.offset + run.count * stride > total + (stride - element)) {
      return Error{"reaches past the end of its buffer"};
    }
    std::vector<double> values;
    for (std::size_t i = 0; i < run.count * run.width; ++i) {
      const std::size_t at =
          view->byteOffset + run.offset + i / run.width * stride + i % run.width * size;
      values.push_back(LoadComponent(&buffer->data[at], run.type, run.normalized));
    }
    return values;
  }

  std::size_t BufferBytes() const {
    std::size_t bytes = 0;
    for (const tinygltf::Buffer& buffer : model_.buffers) bytes += buffer.data.size();
    return bytes;
  }

  Result<std::vector<double>> ReadValues(const tinygltf::Accessor& accessor,
                                         std::size_t width) const {
    // An accessor without a buffer is all zeros, so only this check bounds its memory.
    if (accessor.bufferView < 0 && accessor.count > BufferBytes())
      return Error{"has more elements than the file has bytes of data"};
    Run run{accessor.bufferView,    accessor.byteOffset, accessor.count, width,
            accessor.componentType, accessor.normalized};
    std::vector<double> values;
    if (run.view >= 0) {
      PS_ASSIGN(values, ReadRun(run));
    }
    values.resize(accessor.count * width);
    if (!accessor.sparse.isSparse) return values;

    const auto& sparse = accessor.sparse;
    run.view = sparse.values.bufferView;
    run.offset = static_cast<std::size_t>(sparse.values.byteOffset);
    run.count = static_cast<std::size_t>(sparse.count);
    PS_ASSIGN(const std::vector<double> replacements, ReadRun(run));
    PS_ASSIGN(
        const std::vector<double> places,
        ReadRun({sparse.indices.bufferView, static_cast<std::size_t>(sparse.indices.byteOffset),
                 run.count, 1, sparse.indices.componentType}));
    for (std::size_t i = 0; i < run.count; ++i) {
      if (!(places[i] >= 0 && places[i] < static_cast<double>(accessor.count)))
        return Error{"has a sparse index past its end"};
      std::copy_n(&replacements[i * width], width,
                  &values[static_cast<std::size_t>(places[i]) * width]);
    }
    return values;
  }

  Result<std::vector<double>> ReadAccessor(int index, int type) const {
    const tinygltf::Accessor* accessor = At(model_.accessors, index);
    if (accessor == nullptr || accessor->type != type) {
      return Error{fmt::format("accessors[{}] does not exist, or is of the wrong type", index)};
    }
    Result<std::vector<double>> values =
        ReadValues(*accessor, tinygltf::GetNumComponentsInType(type));
    if (!values) return Error{fmt::format("accessors[{}] {}", index, values.error().message)};
    return values;
  }

  Status AddMesh(int index, const Affine& transform, bool climbable) {
    const tinygltf::Mesh& mesh = model_.meshes[index];
    for (const tinygltf::Primitive& primitive : mesh.primitives) {
      const std::optional<int> accessor = PointsOf(primitive);
      if (!accessor) continue;
      PS_ASSIGN(const std::vector<double> points, ReadAccessor(*accessor, TINYGLTF_TYPE_VEC3));
      std::vector<double> order(points.size() / 3);
      std::iota(order.begin(), order.end(), 0);
      if (primitive.indices >= 0) {
        PS_ASSIGN(order, ReadAccessor(primitive.indices, TINYGLTF_TYPE_SCALAR));
      }
      const auto stray = [&](double i) {
        return !(i >= 0 && 3 * i < static_cast<double>(points.size()));
      };
      if (std::any_of(order.begin(), order.end(), stray)) {
        return Error{fmt::format("meshes[{}] has an index past its last vertex", index)};
      }
      AddTriangles(primitive.mode, order);
      for (std::size_t i = 0; i < points.size(); i += 3) {
        mesh_.shape.vertices.push_back(
            ToPublic(transform.Point({points[i], points[i + 1], points[i + 2]})));
      }
      mesh_.climbable.resize(mesh_.shape.indices.size() / 3,
                             climbable || NamesClimbable(mesh.name) ? 1 : 0);
    }
    return {};
  }

  void AddTriangles(int mode, const std::vector<double>& order) {
    const auto first = static_cast<std::uint32_t>(mesh_.shape.vertices.size());
    for (std::size_t i = 0; i + 2 < order.size(); i += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
      for (const std::size_t corner : {mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i, i + 1, i + 2}) {
        mesh_.shape.indices.push_back(first + static_cast<std::uint32_t>(order[corner]));
      }
    }
  }

  const tinygltf::Model& model_;
  std::vector<bool> visited_;
  MeshFile mesh_;
};

// The files that hold a model's buffers. TinyGLTF is built never to ask for an image.
struct Companions {
  Source model;
  std::vector<Path> read;
};

bool ReadCompanion(std::vector<unsigned char>* out, std::string* error, const std::string& name,
                   void* user_data) {
  auto& companions = *static_cast<Companions*>(user_data);
  const auto& [path, files] = companions.model;
  const Result<std::string> bytes =
      ReadFile({path.parent_path() / PathFromText(name), files}, kLargestGltf);
  if (!bytes) {
    *error = bytes.error().message;
    return false;
  }
  out->assign(bytes->begin(), bytes->end());
  companions.read.push_back(PathFromText(name));
  return true;
}

// Has the loader read buffers through ReadCompanion. This is a template so that it can ask what the
// installed TinyGLTF has: newer ones have one more callback, and refuse a set that lacks any.
template <class Loader, class Callbacks = tinygltf::FsCallbacks>
bool SetFileCallbacks(Loader& loader, Companions& companions, std::string& error) {
  Callbacks callbacks{};
  callbacks.user_data = &companions;
  callbacks.ReadWholeFile = ReadCompanion;
  callbacks.WriteWholeFile = [](std::string*, const std::string&, const std::vector<unsigned char>&,
                                void*) { return false; };
  callbacks.ExpandFilePath = [](const std::string& name, void* /*user_data*/) { return name; };
  // ReadCompanion is what reports a file that is missing or too large.
  callbacks.FileExists = [](const std::string&, void*) { return true; };
  if constexpr (requires { callbacks.GetFileSizeInBytes; }) {
    callbacks.GetFileSizeInBytes = [](std::size_t* size, std::string*, const std::string&, void*) {
      *size = 0;
      return true;
    };
  }
  if constexpr (requires { loader.SetFsCallbacks(callbacks, &error); }) {
    return loader.SetFsCallbacks(callbacks, &error);
  } else {
    loader.SetFsCallbacks(callbacks);
    return true;
  }
}

Result<std::string> ReadGlbJson(const Source& file) {
  PS_ASSIGN(InputFile input, InputFile::Open(file));
  PS_TRY(input.CheckSize(kLargestGltf));
  std::string header;
  PS_TRY(input.Read(kGlbJsonOffset, header));
  if (header.size() < kGlbJsonOffset) return FileError(file, "is cut short in its header");
  std::uint32_t length = 0;
  std::memcpy(&length, &header[12], sizeof length);
  std::string json;
  PS_TRY(input.Read(length, json));
  PS_TRY(CheckJsonDepth(file.path, json));
  return json;
}

Result<tinygltf::Model> ParseModel(const Source& file, const std::string& bytes, bool binary,
                                   Companions& companions) {
  tinygltf::TinyGLTF loader;
  std::string error;
  if (!SetFileCallbacks(loader, companions, error))
    return FileError(file, fmt::format("cannot be read with this TinyGLTF: {}", error));
  loader.SetImageLoader([](auto...) { return true; }, nullptr);
  tinygltf::Model model;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  try {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (binary ? loader.LoadBinaryFromMemory(&model, &error, &warning, data, size)
               : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, "")) {
      return model;
    }
  } catch (const std::exception& thrown) {
    error = thrown.what();
  }
  std::replace(error.begin(), error.end(), '\n', ' ');
  return FileError(file, fmt::format("is not valid glTF: {}", Trimmed(error).substr(0, 400)));
}

// Refuses what the JSON alone shows to be unsupported or too large, before a buffer is read.
Status CheckOutline(const Source& file, const std::string& json) {
  for (const std::string_view extension :
       {"KHR_draco_mesh_compression", "EXT_meshopt_compression", "EXT_mesh_gpu_instancing"}) {
    if (json.find(fmt::format("\"{}\"", extension)) == std::string::npos) continue;
    return FileError(file, fmt::format("uses {}; export it without that", extension));
  }
  if (json.size() > kLongestOutline) return {};
  // Renaming these keys makes the parser skip them. A parse error is left to the full load.
  const std::string outline =
      absl::StrReplaceAll(json, {{R"("buffers")", R"("-")"}, {R"("images")", R"("-")"}});
  Companions companions{file};
  const Result<tinygltf::Model> model = ParseModel(file, outline, false, companions);
  const Status counted = model ? SceneFlattener(*model).CheckCounts() : Status();
  return counted ? counted : FileError(file, counted.error().message);
}

Result<tinygltf::Model> LoadModel(const Source& file, Companions& companions) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4));
  const bool binary = start == "glTF";
  PS_ASSIGN(std::string bytes, binary ? ReadGlbJson(file) : ReadJsonText(file, kLargestGltf));
  PS_TRY(CheckOutline(file, bytes));
  if (binary) {
    PS_ASSIGN(bytes, ReadFile(file, kLargestGltf));
  }
  return ParseModel(file, bytes, binary, companions);
}

}  // namespace

Result<MeshFile> ReadGltf(const Source& file) {
  Companions companions{file};
  PS_ASSIGN(const tinygltf::Model model, LoadModel(file, companions));
  Result<MeshFile> mesh = SceneFlattener(model).Flatten();
  if (!mesh) return FileError(file, mesh.error().message);
  mesh->companions = companions.read;
  return mesh;
}

}  // namespace playspace
