// Wavefront OBJ. This is our own reader because tinyobjloader builds its numbers with pow, which
// differs between C libraries, reads a bad number as 0, and cannot name the line.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "io/files/numbers.h"
#include "io/files/text_reader.h"
#include "io/mesh/mesh_file.h"
#include "io/mesh/mesh_parts.h"
#include "io/mesh/triangulate.h"
#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxCorners = 2048;
constexpr std::size_t kMaxStatementBytes = 16U << 20U;
// A corner takes two bytes, so a file of up to this size cannot be over the limit of triangles.
constexpr std::uint64_t kSurelySmallBytes = 2 * kMaxMeshTriangles;

// Takes the next word off the front. Empty at the end of the line or at a comment.
std::string_view TakeWord(std::string_view& rest) {
  rest = Trimmed(rest);
  if (rest.starts_with('#')) return {};
  const auto end = std::find_if(rest.begin(), rest.end(),
                                [](char c) { return c == ' ' || c == '\t' || c == '#'; });
  const std::string_view word(rest.begin(), end);
  rest.remove_prefix(word.size());
  return word;
}

// Counts the words that follow a blank. This is far quicker than calling TakeWord for each.
std::size_t CountWords(std::string_view rest) {
  rest = rest.substr(0, rest.find('#'));
  const auto blank = [&](std::size_t i) { return rest[i] == ' ' || rest[i] == '\t'; };
  std::size_t count = 0;
  for (std::size_t i = 1; i < rest.size(); ++i) count += blank(i - 1) && !blank(i) ? 1 : 0;
  return count;
}

// Takes a statement's keyword, in lower case. Returns a space if it is not a single letter.
char TakeKeyword(std::string_view& rest) {
  const std::string_view word = TakeWord(rest);
  return word.size() == 1 ? absl::ascii_tolower(word[0]) : ' ';
}

// A line that ends in a backslash goes on in the next.
Status ForEachStatement(TextReader& text, const auto& read) {
  std::string statement;
  for (std::string line;;) {
    PS_ASSIGN(const bool more, text.NextLine(line));
    statement += Trimmed(line);
    if (statement.size() > kMaxStatementBytes)
      return text.ErrorHere("with the lines that it continues, is over the limit of 16 MiB");
    if (more && statement.ends_with('\\') && line.find('#') == std::string::npos) {
      statement.back() = ' ';
      continue;
    }
    PS_TRY(read(statement));
    if (!more) return {};
    statement.clear();
  }
}

// Counts in a separate pass, so that a mesh that is too large is refused before it takes memory.
Status CheckObjCounts(const Source& file) {
  PS_ASSIGN(const InputFile input, InputFile::Open(file));
  if (input.size() <= kSurelySmallBytes) return {};
  PS_ASSIGN(TextReader text, TextReader::Open(file, kMaxStatementBytes));
  std::size_t vertices = 0;
  std::size_t triangles = 0;
  return ForEachStatement(text, [&](std::string_view rest) -> Status {
    const char keyword = TakeKeyword(rest);
    vertices += keyword == 'v' ? 1 : 0;
    if (keyword == 'f') triangles += std::max<std::size_t>(CountWords(rest), 2) - 2;
    if (std::max(triangles, vertices / 3) <= kMaxMeshTriangles) return {};
    return text.ErrorHere(
        fmt::format("the mesh is over the limit of {} triangles", kMaxMeshTriangles));
  });
}

class ObjReader {
 public:
  explicit ObjReader(TextReader& text) : text_(text) {}

  Status ReadStatement(std::string_view rest) {
    const char keyword = TakeKeyword(rest);
    if (keyword == 'v') return ReadVertex(rest);
    if (keyword == 'f') return ReadFace(rest);
    if (keyword != 'o' && keyword != 'g') return {};
    ReadName(keyword, Trimmed(rest.substr(0, rest.find('#'))));
    group_climbable_ = false;
    if (keyword == 'o') object_climbable_ = NamesClimbable(rest);
    while (keyword == 'g' && !group_climbable_) {
      const std::string_view name = TakeWord(rest);
      if (name.empty()) break;
      group_climbable_ = NamesClimbable(name);
    }
    return {};
  }

  // A face may name a vertex that comes later in the file, so faces are triangulated last.
  Result<MeshFile> Finish() {
    const std::vector<Vector3>& vertices = mesh_.shape.vertices;
    std::span<const std::uint32_t> rest = corners_;
    auto part = parts_.begin();
    for (const Face& face : faces_) {
      for (; part != parts_.end() && part->line < face.line; ++part) BeginPart(part->path, mesh_);
      const std::span<const std::uint32_t> polygon = rest.first(face.corners);
      rest = rest.subspan(face.corners);
      if (const auto last = *std::max_element(polygon.begin(), polygon.end());
          last >= vertices.size()) {
        return LineError(text_.path(), face.line,
                         fmt::format("the face uses vertex {}, and there are only {}", last + 1,
                                     vertices.size()));
      }
      Triangulate(vertices, polygon, mesh_.shape.indices);
      mesh_.climbable.resize(mesh_.shape.indices.size() / 3, face.climbable ? 1 : 0);
    }
    return std::move(mesh_);
  }

 private:
  struct Face {
    std::int64_t line;
    std::uint32_t corners;
    bool climbable;
  };

  struct PartStart {
    std::int64_t line;
    std::string path;
  };

  // These read back what ExportScene writes: an object's name may be a path, and a further group
  // marks what can be climbed.
  void ReadName(char keyword, std::string_view name) {
    constexpr std::string_view kMark = " climbable";
    if (keyword == 'o') {
      above_.clear();
      for (std::size_t end = 0; (end = name.find('/')) != std::string_view::npos;) {
        above_ = PathBelow(above_, name.substr(0, end));
        name.remove_prefix(end + 1);
      }
      object_ = std::exchange(name, "");
    }
    if (name.ends_with(kMark)) name.remove_suffix(kMark.size());
    // A name that no face follows makes no part.
    if (!parts_.empty() && (faces_.empty() || faces_.back().line < parts_.back().line))
      parts_.pop_back();
    parts_.push_back({text_.line_number(), PartPath(above_, object_, name)});
  }

  Status ReadVertex(std::string_view rest) {
    std::array<double, 3> point{};
    for (double& part : point) {
      const std::string_view word = TakeWord(rest);
      if (word.empty()) return text_.ErrorHere("a vertex needs three numbers");
      const Result<std::string_view> plain = style_.Plain(word);
      if (!plain) return text_.ErrorHere(plain.error().message);
      const std::optional<double> number = ParseDouble(*plain);
      if (!number || !std::isfinite(*number))
        return text_.ErrorHere(Quoted(word) + " is not a number");
      part = *number;
    }
    mesh_.shape.vertices.push_back({point[0], point[1], point[2]});
    return {};
  }

  Status ReadFace(std::string_view rest) {
    const std::size_t first = corners_.size();
    for (std::string_view word = TakeWord(rest); !word.empty(); word = TakeWord(rest)) {
      const std::string_view digits = word.substr(0, word.find('/'));
      std::int32_t number = 0;
      const auto [end, error] =
          std::from_chars(digits.data(), digits.data() + digits.size(), number);
      // A positive index counts from 1. A negative one counts back from the newest vertex.
      const std::int64_t index =
          number > 0 ? number - 1 : std::ssize(mesh_.shape.vertices) + number;
      if (error != std::errc() || end != digits.data() + digits.size() || number == 0 ||
          index < 0) {
        return text_.ErrorHere(Quoted(word) + " is not the number of a vertex, counted from 1");
      }
      corners_.push_back(static_cast<std::uint32_t>(index));
    }
    const std::size_t count = corners_.size() - first;
    if (count < 3 || count > kMaxCorners) {
      return text_.ErrorHere(
          fmt::format("a face needs from 3 to {} corners, and this has {}", kMaxCorners, count));
    }
    faces_.push_back({text_.line_number(), static_cast<std::uint32_t>(count),
                      group_climbable_ || object_climbable_});
    return {};
  }

  TextReader& text_;
  NumberStyle style_;
  MeshFile mesh_;
  std::vector<Face> faces_;
  std::vector<std::uint32_t> corners_;
  std::vector<PartStart> parts_;
  std::string above_;
  std::string object_;
  bool group_climbable_ = false;
  bool object_climbable_ = false;
};

}  // namespace

Result<MeshFile> ReadObj(const Source& file) {
  PS_TRY(CheckObjCounts(file));
  PS_ASSIGN(TextReader text, TextReader::Open(file, kMaxStatementBytes));
  ObjReader reader(text);
  PS_TRY(ForEachStatement(text, [&](std::string_view one) { return reader.ReadStatement(one); }));
  return reader.Finish();
}

}  // namespace playspace
