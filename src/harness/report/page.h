// One self-contained HTML file. tools/report/src/format.ts describes the data in it.
#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "io/files/file.h"
#include "playspace/drawing.h"

namespace playspace {

// Bytes that are not UTF-8 are replaced.
std::string JsonText(const nlohmann::json& json);

// JSON text, compressed with zlib and encoded as base64.
struct Blob {
  explicit Blob(const std::string& json);
  std::string text;
};

struct PageEntry {
  std::string name;
  std::string_view outcome;
  std::string summary;
  std::optional<int> run{};
};

class Page {
 public:
  // The bytes of a page that its runs may use. Meshes and three.js come on top.
  static constexpr std::size_t kBudget = 16'000'000;

  // The file appears when Close succeeds.
  static Result<Page> Create(const Path& file);

  // Each returns the number of the blob. Meshes with the same content share one.
  int Add(const Blob& blob);
  int AddMesh(const Triangles& mesh);
  void AddEntry(PageEntry entry) { entries_.push_back(std::move(entry)); }
  Status Close(const std::string& title);

 private:
  explicit Page(OutputFile file) : file_(std::move(file)) {}

  OutputFile file_;
  int blobs_ = 0;
  std::map<std::uint64_t, int> meshes_;
  std::vector<PageEntry> entries_;
};

}  // namespace playspace
