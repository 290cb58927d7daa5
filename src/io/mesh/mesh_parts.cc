#include "io/mesh/mesh_parts.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <map>
#include <set>

#include "simulation/base/nearest_name.h"
#include "simulation/base/text.h"

namespace playspace {
namespace {

// A path takes no more ancestors past this length, so that a deep tree costs no more than a wide
// one.
constexpr std::size_t kLongestPath = 1024;
constexpr std::size_t kLongestPartName = 256;
constexpr std::size_t kPartsNamed = 5;

using Names = std::vector<std::string>;

// So that a name can stand in a path, and in an OBJ file.
std::string PlainName(std::string_view name) {
  std::string plain(name.substr(0, kLongestPartName));
  std::replace_if(
      plain.begin(), plain.end(),
      [](unsigned char c) { return c <= ' ' || c == '/' || c == '\\' || c == '#'; }, '_');
  return plain;
}

Names FoldedNames(std::string_view path) {
  Names names = absl::StrSplit(absl::AsciiStrToLower(std::string(path)), '/');
  for (std::string& name : names) name = PlainName(name);
  return names;
}

// "*" stands for any text, and "?" for one byte.
bool MatchesGlob(std::string_view pattern, std::string_view name) {
  std::size_t at = 0;
  std::size_t after_star = 0;
  std::size_t star_took = 0;
  for (std::size_t i = 0; i < name.size();) {
    if (at < pattern.size() && pattern[at] == '*') {
      after_star = ++at;
      star_took = i;
    } else if (at < pattern.size() && (pattern[at] == '?' || pattern[at] == name[i])) {
      ++at;
      ++i;
    } else if (after_star > 0) {
      at = after_star;
      i = ++star_took;
    } else {
      return false;
    }
  }
  return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

// Without the number that an editor gives a copy, as in "Wall.001" and "Wall_02".
std::string_view WithoutNumber(std::string_view name) {
  return name.substr(0, name.find_last_not_of("0123456789._") + 1);
}

bool HasGodotMark(std::string_view name, std::string_view mark) {
  name = WithoutNumber(name);
  return name.find(fmt::format("${}", mark)) != std::string_view::npos ||
         name.ends_with(fmt::format("-{}", mark)) || name.ends_with(fmt::format("_{}", mark));
}

bool HasUnrealPrefix(std::string_view name) {
  return name.starts_with("ucx_") || name.starts_with("ubx_") || name.starts_with("usp_") ||
         name.starts_with("ucp_");
}

struct NamedPart {
  // The names that are its own, and not an ancestor's.
  std::span<const std::string> own() const { return std::span(names).last(2); }
  bool Marked(std::initializer_list<std::string_view> marks) const {
    return std::any_of(marks.begin(), marks.end(), [&](std::string_view mark) {
      return HasGodotMark(own()[0], mark) || HasGodotMark(own()[1], mark);
    });
  }
  bool IsGodotCollider() const { return Marked({"col", "colonly", "convcol", "convcolonly"}); }
  bool IsUnrealCollider() const { return HasUnrealPrefix(own()[0]) || HasUnrealPrefix(own()[1]); }

  Names names;
  std::string shown;
  std::size_t first = 0;  // Its triangles.
  std::size_t end = 0;
  std::string left_out{};  // Why, or empty if it collides.
};

std::vector<NamedPart> NamedPartsOf(const MeshFile& mesh) {
  std::vector<NamedPart> parts;
  const std::size_t triangles = mesh.shape.indices.size() / 3;
  const auto add = [&](std::string_view path, std::size_t first, std::size_t end) {
    if (first >= std::min(end, triangles)) return;
    const Names written = absl::StrSplit(fmt::format("//{}", path), '/');
    const std::string& node = written[written.size() - 2];
    parts.push_back({FoldedNames(fmt::format("/{}", path)), node.empty() ? written.back() : node,
                     first, std::min(end, triangles)});
  };
  std::size_t first = 0;
  std::string_view path;
  for (const MeshPart& next : mesh.parts) {
    add(path, first, next.first_triangle);
    first = std::max<std::size_t>(first, next.first_triangle);
    path = next.path;
  }
  add(path, first, triangles);
  return parts;
}

// The names of the parts that an Unreal collider may stand for. The number of one of several hulls
// is the last, and the mesh's name may end in one too.
std::array<std::string_view, 2> ReplacedBy(std::string_view collider) {
  const std::string_view mesh = collider.substr(4);
  const std::size_t number = mesh.find_last_not_of("0123456789");
  const bool numbered =
      number != std::string_view::npos && (mesh[number] == '_' || mesh[number] == '.');
  return {mesh, numbered ? mesh.substr(0, number) : mesh};
}

void LeaveOutByMarks(std::vector<NamedPart>& parts) {
  std::set<std::string_view> replaced;
  const NamedPart* godot_collider = nullptr;
  const auto not_imported = [](const NamedPart& part) {
    return std::any_of(part.names.begin(), part.names.end(),
                       [](const std::string& name) { return HasGodotMark(name, "noimp"); });
  };
  for (const NamedPart& part : parts) {
    if (not_imported(part)) continue;
    if (godot_collider == nullptr && part.IsGodotCollider()) godot_collider = &part;
    for (const std::string_view name : part.own()) {
      if (!HasUnrealPrefix(name)) continue;
      for (const std::string_view mesh : ReplacedBy(name)) replaced.insert(mesh);
    }
  }
  replaced.erase("");
  for (NamedPart& part : parts) {
    const auto& [node, mesh] = std::pair(part.own()[0], part.own()[1]);
    if (not_imported(part)) {
      part.left_out = "marked -noimp";
    } else if (part.Marked({"navmesh", "occonly"})) {
      part.left_out = "marked -navmesh or -occonly";
    } else if (part.IsGodotCollider() || part.IsUnrealCollider()) {
      continue;
    } else if (replaced.contains(node) || replaced.contains(mesh)) {
      part.left_out = "replaced by a UCX_ mesh";
    } else if (godot_collider != nullptr) {
      part.left_out = fmt::format("not marked -col, as {} is", Quoted(godot_collider->shown));
    }
  }
}

// One that is misspelt leaves its mesh solid. A file of nothing but colliders is as it is meant.
void NoteStrayColliders(const std::vector<NamedPart>& parts, Names& notes) {
  std::set<std::string_view> meshes;
  for (const NamedPart& part : parts) {
    if (!part.IsUnrealCollider()) meshes.insert(part.own().begin(), part.own().end());
  }
  Names strays;
  for (const NamedPart& part : parts) {
    if (!part.IsUnrealCollider()) continue;
    bool replaces = false;
    for (const std::string_view name : part.own()) {
      if (!HasUnrealPrefix(name)) continue;
      for (const std::string_view mesh : ReplacedBy(name)) replaces |= meshes.contains(mesh);
    }
    if (!replaces && strays.size() < kPartsNamed) strays.push_back(Quoted(part.shown));
  }
  if (!meshes.empty() && !strays.empty())
    notes.push_back("these collide, but name no part to replace: " + absl::StrJoin(strays, ", "));
}

// Calls `visit` with each part that a pattern matches, and notes a pattern that matches none.
void ForEachMatch(const Names& patterns, std::vector<NamedPart>& parts, Names& notes,
                  const auto& visit) {
  for (const std::string& text : patterns) {
    const Names pattern = FoldedNames(text);
    bool any = false;
    for (NamedPart& part : parts) {
      const auto found = std::search(
          part.names.begin(), part.names.end(), pattern.begin(), pattern.end(),
          [](const std::string& name, const std::string& glob) { return MatchesGlob(glob, name); });
      if (found == part.names.end()) continue;
      any = true;
      visit(part);
    }
    if (any) continue;
    Names known;
    for (const NamedPart& part : parts) {
      if (!part.shown.empty()) known.push_back(part.shown);
    }
    notes.push_back(fmt::format("no part matches {}{}", Quoted(text), DidYouMean(text, known)));
  }
}

void NoteLeftOut(const std::vector<NamedPart>& parts, Names& notes) {
  std::map<std::string_view, std::vector<const NamedPart*>> by_cause;
  for (const NamedPart& part : parts) {
    if (!part.left_out.empty()) by_cause[part.left_out].push_back(&part);
  }
  for (const auto& [cause, list] : by_cause) {
    Names names;
    std::int64_t triangles = 0;
    for (const NamedPart* part : list) {
      triangles += static_cast<std::int64_t>(part->end - part->first);
      if (names.size() < kPartsNamed) names.push_back(Quoted(part->shown));
    }
    if (list.size() > kPartsNamed)
      names.push_back(fmt::format("{} more", list.size() - kPartsNamed));
    notes.push_back(fmt::format("left out of collision, {}: {} ({})", cause,
                                absl::StrJoin(names, ", "), Count(triangles, "triangle")));
  }
}

MeshFile KeptTriangles(const MeshFile& mesh, const std::vector<NamedPart>& parts) {
  MeshFile kept;
  std::vector<std::uint32_t> renumbered(mesh.shape.vertices.size(), UINT32_MAX);
  for (const NamedPart& part : parts) {
    for (std::size_t face = part.first; face < part.end && part.left_out.empty(); ++face) {
      kept.climbable.push_back(mesh.climbable[face]);
      for (const std::uint32_t old : std::span(mesh.shape.indices).subspan(3 * face, 3)) {
        if (renumbered[old] == UINT32_MAX) {
          renumbered[old] = static_cast<std::uint32_t>(kept.shape.vertices.size());
          kept.shape.vertices.push_back(mesh.shape.vertices[old]);
        }
        kept.shape.indices.push_back(renumbered[old]);
      }
    }
  }
  return kept;
}

}  // namespace

std::string PathBelow(const std::string& above, std::string_view name) {
  return above.size() > kLongestPath ? above : fmt::format("{}{}/", above, PlainName(name));
}

std::string PartPath(const std::string& above, std::string_view node, std::string_view mesh) {
  return fmt::format("{}{}/{}", above, PlainName(node), PlainName(mesh));
}

void BeginPart(std::string path, MeshFile& mesh) {
  if (path == (mesh.parts.empty() ? "/" : mesh.parts.back().path)) return;
  mesh.parts.push_back(
      {std::move(path), static_cast<std::uint32_t>(mesh.shape.indices.size() / 3)});
}

Result<ChosenParts> ChooseParts(const MeshFile& mesh, const PartRules& rules) {
  ChosenParts chosen;
  std::vector<NamedPart> parts = NamedPartsOf(mesh);
  const auto kept = [&] {
    return std::count_if(parts.begin(), parts.end(),
                         [](const NamedPart& part) { return part.left_out.empty(); });
  };
  if (!rules.include.empty()) {
    for (NamedPart& part : parts) part.left_out = "not in `include`";
    ForEachMatch(rules.include, parts, chosen.notes,
                 [](NamedPart& part) { part.left_out.clear(); });
  } else if (rules.by_name) {
    LeaveOutByMarks(parts);
    NoteStrayColliders(parts, chosen.notes);
    if (kept() == 0) {
      chosen.notes.emplace_back("every part is marked not to collide, so the marks are ignored");
      for (NamedPart& part : parts) part.left_out.clear();
    }
  }
  ForEachMatch(rules.exclude, parts, chosen.notes,
               [](NamedPart& part) { part.left_out = "in `exclude`"; });
  if (kept() == 0) {
    chosen.notes.insert(chosen.notes.begin(), "include and exclude leave nothing of the mesh");
    return Error{absl::StrJoin(chosen.notes, "; ")};
  }
  NoteLeftOut(parts, chosen.notes);
  if (kept() < std::ssize(parts)) chosen.mesh = KeptTriangles(mesh, parts);
  return chosen;
}

}  // namespace playspace
