#include "harness/report/page.h"

#include <absl/strings/escaping.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>
#include <zlib.h>

#include "harness/report/embedded.h"
#include "simulation/base/try.h"
#include "simulation/math/vector.h"
#include "simulation/reflect/flat.h"

namespace playspace {
namespace {

constexpr std::string_view kThreeMarker = "<!--THREE-->";
constexpr std::string_view kDataMarker = "<!--DATA-->";
// The MIT licence asks for this in every copy, and the minified file has lost it.
constexpr std::string_view kThreeNotice =
    "/* three.js: copyright 2010-2019 three.js authors, under the MIT licence */\n";

std::string_view Between(std::string_view after, std::string_view before) {
  const std::string_view page = EmbeddedPage();
  const std::size_t start = page.find(after) + after.size();
  return page.substr(start, before.empty() ? page.size() : page.find(before) - start);
}

}  // namespace

std::string JsonText(const nlohmann::json& json) {
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

Blob::Blob(const std::string& json) {
  uLongf size = compressBound(json.size());
  std::string packed(size, '\0');
  compress2(reinterpret_cast<Bytef*>(packed.data()), &size,
            reinterpret_cast<const Bytef*>(json.data()), json.size(), 4);
  packed.resize(size);
  text = absl::Base64Escape(packed);
}

Result<Page> Page::Create(const Path& file) {
  PS_ASSIGN(OutputFile output, OutputFile::CreateWhole(file));
  output.Write(fmt::format("{}<script>{}{}\n</script>{}", Between("", kThreeMarker), kThreeNotice,
                           EmbeddedThreeJs(), Between(kThreeMarker, kDataMarker)));
  return Page(std::move(output));
}

int Page::Add(const Blob& blob) {
  file_.Write(fmt::format("<script type=\"application/octet-stream\" id=\"blob-{}\">{}</script>\n",
                          blobs_, blob.text));
  return blobs_++;
}

int Page::AddMesh(const Triangles& mesh) {
  const std::uint64_t hash = HashFields(mesh.vertices) + HashFields(mesh.indices);
  if (const auto known = meshes_.find(hash); known != meshes_.end()) return known->second;
  Bounds bounds;
  for (const Vector3& vertex : mesh.vertices) bounds.Add(ToVec3(vertex));
  const Vec3 centre = (bounds.min + bounds.max) / 2;
  std::vector<double> vertices;
  for (const Vector3& vertex : mesh.vertices) {
    for (const double part : Vec3(ToVec3(vertex) - centre)) {
      vertices.push_back(std::floor(part * 1e4 + 0.5) / 1e4);
    }
  }
  return meshes_[hash] = Add(Blob(JsonText({{"vertices", vertices},
                                            {"centre", {centre.x(), centre.y(), centre.z()}},
                                            {"indices", mesh.indices}})));
}

Status Page::Close(const std::string& title) {
  nlohmann::json entries = nlohmann::json::array();
  for (const PageEntry& entry : entries_) {
    entries.push_back(
        {{"name", entry.name}, {"outcome", entry.outcome}, {"summary", entry.summary}});
    if (entry.run) entries.back()["run"] = *entry.run;
  }
  // Escapes "<", so that no name can close the script element.
  const std::string index =
      absl::StrReplaceAll(JsonText({{"title", title}, {"entries", entries}}), {{"<", "\\u003c"}});
  file_.Write(fmt::format(R"(<script type="application/json" id="index">{}</script>{})", index,
                          Between(kDataMarker, "")));
  return file_.Close();
}

}  // namespace playspace
