#include "io/mesh/gltf_model.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "io/files/json_text.h"
#include "io/files/text_reader.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

using Json = nlohmann::json;

constexpr std::size_t kGlbJsonOffset = 20;
// Longer JSON has its buffers embedded, so checking it ahead of them would save nothing.
constexpr std::size_t kLongestOutline = 16U << 20U;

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

Result<GltfModel> ParseModel(const Source& file, const std::string& bytes, bool binary) {
  Companions companions{file};
  tinygltf::TinyGLTF loader;
  std::string error;
  if (!SetFileCallbacks(loader, companions, error))
    return FileError(file, fmt::format("cannot be read with this TinyGLTF: {}", error));
  loader.SetImageLoader([](auto...) { return true; }, nullptr);
  GltfModel model;
  std::string warning;
  const auto size = static_cast<unsigned>(bytes.size());
  try {
    const auto* data = reinterpret_cast<const unsigned char*>(bytes.data());
    if (binary ? loader.LoadBinaryFromMemory(&model, &error, &warning, data, size)
               : loader.LoadASCIIFromString(&model, &error, &warning, bytes.data(), size, "")) {
      model.companions = companions.read;
      return model;
    }
  } catch (const std::exception& thrown) {
    error = thrown.what();
  }
  std::replace(error.begin(), error.end(), '\n', ' ');
  return FileError(file, fmt::format("is not valid glTF: {}", Trimmed(error).substr(0, 400)));
}

bool RequiresCompression(const std::string& json) {
  const auto only_that = [](int depth, Json::parse_event_t event, const Json& parsed) {
    return depth != 1 || event != Json::parse_event_t::key || parsed == "extensionsRequired";
  };
  const Json root = Json::parse(json, only_that, /*allow_exceptions=*/false);
  if (!root.contains("extensionsRequired")) return false;
  const Json& required = root["extensionsRequired"];
  return std::any_of(required.begin(), required.end(), [](const Json& name) {
    return name == kDracoExtension || name == kMeshoptExtensions[0] ||
           name == kMeshoptExtensions[1];
  });
}

// TinyGLTF refuses a buffer that has no data, and indices that have no buffer, which is how a
// compressed file stands in for what it has compressed. This gives them some, which is never read.
Result<std::string> WithPlaceholdersFilled(const Source& file, const std::string& json,
                                           bool binary) try {
  Json root = Json::parse(json);
  Json& buffers = root.at("buffers");
  for (std::size_t i = 0; i < buffers.size(); ++i) {
    Json& buffer = buffers.at(i);
    bool placeholder = !buffer.contains("uri") && !(binary && i == 0);
    for (const char* name : kMeshoptExtensions) {
      const Json::json_pointer flag(fmt::format("/extensions/{}/fallback", name));
      placeholder = placeholder || buffer.value(flag, false);
    }
    if (placeholder)
      buffer = {{"byteLength", 1}, {"uri", "data:application/octet-stream;base64,AA=="}};
  }
  const Json::json_pointer draco_view(fmt::format("/extensions/{}/bufferView", kDracoExtension));
  for (const Json& mesh : root.value("meshes", Json::array())) {
    for (const Json& primitive : mesh.at("primitives")) {
      if (!primitive.contains(draco_view) || !primitive.contains("indices")) continue;
      Json& indices = root.at("accessors").at(primitive.at("indices").get<std::size_t>());
      indices.emplace("bufferView", primitive.at(draco_view));
    }
  }
  return root.dump();
} catch (const Json::exception& thrown) {
  return FileError(file, fmt::format("is not valid glTF: {}", thrown.what()));
}

// Gives a GLB file other JSON in place of the `old_size` bytes that it has.
void ReplaceGlbJson(std::size_t old_size, std::string json, std::string& glb) {
  json.resize((json.size() + 3) / 4 * 4, ' ');
  glb.replace(kGlbJsonOffset, old_size, json);
  const std::array sizes = {static_cast<std::uint32_t>(glb.size()),
                            static_cast<std::uint32_t>(json.size())};
  std::memcpy(&glb[8], sizes.data(), sizeof sizes);
}

}  // namespace

bool GltfModel::Requires(std::string_view extension) const {
  return std::find(extensionsRequired.begin(), extensionsRequired.end(), extension) !=
         extensionsRequired.end();
}

std::int64_t WholeNumber(const tinygltf::Value& object, const std::string& name,
                         std::int64_t absent) {
  if (!object.Has(name)) return absent;
  const tinygltf::Value& value = object.Get(name);
  const double number = value.IsNumber() ? value.GetNumberAsDouble() : -1;
  return number >= 0 && number <= kLargestGltf ? static_cast<std::int64_t>(number) : -1;
}

Result<GltfModel> LoadGltfModel(const Source& file,
                                const std::function<Status(const GltfModel&)>& check_outline) {
  PS_ASSIGN(const std::string start, ReadFileStart(file, 4));
  const bool binary = start == "glTF";
  PS_ASSIGN(std::string json, binary ? ReadGlbJson(file) : ReadJsonText(file, kLargestGltf));
  const std::size_t json_size = json.size();
  const bool compressed = RequiresCompression(json);
  if (compressed) {
    PS_ASSIGN(json, WithPlaceholdersFilled(file, json, binary));
  }
  if (json.size() <= kLongestOutline) {
    // Renaming these keys makes the parser skip them. A parse error is left to the full load.
    const Result<GltfModel> outline = ParseModel(
        file, absl::StrReplaceAll(json, {{R"("buffers")", R"("-")"}, {R"("images")", R"("-")"}}),
        false);
    const Status checked = outline ? check_outline(*outline) : Status();
    if (!checked) return FileError(file, checked.error().message);
  }
  if (!binary) return ParseModel(file, json, false);
  PS_ASSIGN(std::string glb, ReadFile(file, kLargestGltf));
  if (compressed && glb.size() >= kGlbJsonOffset) ReplaceGlbJson(json_size, std::move(json), glb);
  return ParseModel(file, glb, true);
}

}  // namespace playspace
