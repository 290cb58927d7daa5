#include "harness/import/csv_columns.h"

#include <absl/strings/str_join.h>
#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "harness/import/pose_columns.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::string_view kMappingHint =
    ". A CSV with other column names needs a mapping file (--map)";

// A header such as "Head PY (cm)".
struct Heading {
  std::string name;
  std::string unit;
};

Heading ReadHeading(std::string_view cell) {
  const std::size_t open = cell.find_last_of("([");
  if (open == std::string_view::npos || open == 0 ||
      (!cell.ends_with(')') && !cell.ends_with(']'))) {
    return {FoldedName(cell), ""};
  }
  return {FoldedName(cell.substr(0, open)),
          FoldedName(cell.substr(open + 1, cell.size() - open - 2))};
}

CsvMapping QuestsetMapping() {
  CsvMapping mapping;
  mapping.columns[std::string(kQuestsetButtons)] = "TouchButtons";
  for (const auto& [ours, theirs] :
       {std::pair{"head", "Head"}, {"left", "LeftTouch"}, {"right", "RightTouch"}}) {
    for (const char axis : std::string_view("xyzw")) {
      if (axis != 'w')
        mapping.columns[fmt::format("{}_p{}", ours, axis)] = fmt::format("{}Pos{}", theirs, axis);
      mapping.columns[fmt::format("{}_q{}", ours, axis)] =
          fmt::format("{}Orientation{}", theirs, axis);
    }
  }
  for (const std::string_view side : kSideNames) {
    mapping.columns[ColumnName(side, "trigger")] = fmt::format("{}IndexTrigger", side);
    mapping.columns[ColumnName(side, "grip")] = fmt::format("{}HandTrigger", side);
  }
  return mapping;
}

// From the folded name in the file to our names. One column may feed several.
using Wanted = std::multimap<std::string, std::string>;

Wanted WantedNames(const CsvMapping& mapping) {
  Wanted wanted;
  for (const auto& [ours, theirs] : mapping.columns) wanted.emplace(FoldedName(theirs), ours);
  for (const std::string& ours : PoseColumnNames()) {
    if (!mapping.columns.contains(ours) && !wanted.contains(FoldedName(ours))) {
      wanted.emplace(FoldedName(ours), ours);
    }
  }
  return wanted;
}

std::string KeyOf(const std::string& cell, const Wanted& wanted) {
  std::string whole = FoldedName(cell);
  return wanted.contains(whole) ? whole : ReadHeading(cell).name;
}

int CountKnown(const std::vector<std::string>& cells, const Wanted& wanted) {
  return static_cast<int>(std::count_if(cells.begin(), cells.end(), [&](const std::string& cell) {
    return wanted.contains(KeyOf(cell, wanted));
  }));
}

class Matcher {
 public:
  explicit Matcher(MatchedCsv& csv) : csv_(csv) {}

  Status Match(const Wanted& wanted) {
    const std::vector<std::string>& header = csv_.reader.header();
    for (std::size_t index = 0; index < header.size(); ++index) {
      const auto [first, last] = wanted.equal_range(KeyOf(header[index], wanted));
      if (first == last && !header[index].empty()) unknown_.push_back(header[index]);
      for (auto match = first; match != last; ++match) {
        if (csv_.columns.emplace(match->second, index).second) continue;
        return Fail(fmt::format("the column {} is there twice", Quoted(header[index])));
      }
    }
    return {};
  }

  Status RequireMapped(const CsvMapping& mapping) const {
    for (const auto& [ours, theirs] : mapping.columns) {
      if (csv_.columns.contains(ours)) continue;
      return Fail(fmt::format("has no column {}, which the mapping reads as {}{}", Quoted(theirs),
                              ours, DidYouMean(theirs, unknown_)));
    }
    return {};
  }

  Status RequireWholeGroups() const {
    if (!csv_.columns.contains("time")) return Missing("time");
    for (const std::string_view device : kDeviceNames) {
      const bool euler = HasAny(device, kEulerNames);
      if (device == "head" || euler || HasAny(device, kPositionNames) ||
          HasAny(device, kQuaternionNames)) {
        PS_TRY(RequireAll(device, kPositionNames));
        PS_TRY(euler ? RequireAll(device, kEulerNames) : RequireAll(device, kQuaternionNames));
      }
      if (HasAny(device, kLinearNames)) PS_TRY(RequireAll(device, kLinearNames));
      if (HasAny(device, kAngularNames)) PS_TRY(RequireAll(device, kAngularNames));
    }
    PS_TRY(RequireWholeHand(kLeft));
    return RequireWholeHand(kRight);
  }

  // Applies the units that headings name, as in "time (ms)". They override the mapping's.
  Status ReadUnits() {
    const std::map<std::string, int> times = {{"s", 9},  {"sec", 9}, {"seconds", 9}, {"ms", 6},
                                              {"us", 3}, {"µs", 3},  {"ns", 0}};
    const std::map<std::string, double> lengths = {
        {"m", 1}, {"cm", 0.01}, {"mm", 0.001}, {"in", 0.0254}};
    if (const auto time = times.find(UnitOf("time")); time != times.end()) {
      csv_.conventions.time_exponent = time->second;
    }
    std::set<double> scales;
    for (const auto& [name, column] : csv_.columns) {
      const std::string_view part = std::string_view(name).substr(name.rfind('_') + 1);
      if (name.starts_with("space") || std::ranges::count(kPositionNames, part) == 0) continue;
      const auto length = lengths.find(UnitOf(name));
      scales.insert(length != lengths.end() ? length->second : csv_.conventions.metres_per_unit);
    }
    if (scales.size() > 1)
      return Fail("its position columns name different units; use one for all");
    csv_.conventions.metres_per_unit = *scales.begin();
    return {};
  }

  void NoteUnknown() {
    if (unknown_.empty()) return;
    std::vector<std::string> quoted;
    for (const std::string& name : unknown_) quoted.push_back(Quoted(name));
    const std::string hint =
        unknown_.size() == 1
            ? fmt::format(" (the nearest known is {})", NearestName(unknown_[0], PoseColumnNames()))
            : "";
    csv_.notes.push_back(
        fmt::format("ignored the columns {}{}", absl::StrJoin(quoted, ", "), hint));
  }

 private:
  Error Fail(std::string_view cause) const { return csv_.reader.text().ErrorHere(cause); }

  Error Missing(const std::string& name) const {
    const std::string nearest =
        unknown_.empty() ? ""
                         : fmt::format(" (the nearest is {})", Quoted(NearestName(name, unknown_)));
    return Fail(fmt::format("has no column {}{}{}", Quoted(name), nearest, kMappingHint));
  }

  bool HasAny(std::string_view device, std::span<const std::string_view> parts) const {
    return std::any_of(parts.begin(), parts.end(), [&](std::string_view part) {
      return csv_.columns.contains(ColumnName(device, part));
    });
  }

  Status RequireAll(std::string_view device, std::span<const std::string_view> parts) const {
    for (const std::string_view part : parts) {
      if (!csv_.columns.contains(ColumnName(device, part)))
        return Missing(ColumnName(device, part));
    }
    return {};
  }

  // Of the orientations, only the palm's is needed.
  Status RequireWholeHand(Side side) const {
    const auto owners = JointOwners(side);
    const auto given = [&](const std::string& joint) {
      return HasAny(joint, kPositionNames) || HasAny(joint, kQuaternionNames);
    };
    if (std::none_of(owners.begin(), owners.end(), given)) return {};
    for (const std::string& joint : owners) {
      PS_TRY(RequireAll(joint, kPositionNames));
      if (joint == owners[0] || HasAny(joint, kQuaternionNames))
        PS_TRY(RequireAll(joint, kQuaternionNames));
    }
    return {};
  }

  std::string UnitOf(const std::string& name) const {
    return ReadHeading(csv_.reader.header()[csv_.columns.at(name)]).unit;
  }

  MatchedCsv& csv_;
  std::vector<std::string> unknown_;
};

}  // namespace

Result<MatchedCsv> MatchColumns(const Path& file, const std::optional<CsvMapping>& mapping) {
  const CsvMapping chosen = mapping.value_or(CsvMapping{});
  const Wanted ours = WantedNames(chosen);
  const Wanted questset = mapping ? Wanted{} : WantedNames(QuestsetMapping());
  const auto score = [&](const std::vector<std::string>& cells) {
    return std::max(CountKnown(cells, ours), CountKnown(cells, questset));
  };
  PS_ASSIGN(CsvReader reader, chosen.header.empty()
                                  ? CsvReader::Open(file, score)
                                  : CsvReader::OpenWithoutHeader(file, chosen.header));
  const bool is_questset =
      CountKnown(reader.header(), questset) > CountKnown(reader.header(), ours);
  if (!mapping && score(reader.header()) == 0) {
    return FileError(
        file,
        fmt::format("is not a recording that can be read: .psrec, pose CSV (with the "
                    "columns time, head_px...), Questset CSV, BSOR, or A-Frame or IWER JSON{}",
                    kMappingHint));
  }
  MatchedCsv csv{std::move(reader),
                 chosen.conventions,
                 {},
                 mapping       ? "mapped CSV"
                 : is_questset ? "Questset CSV"
                               : "pose CSV",
                 chosen.notes};

  Matcher matcher(csv);
  PS_TRY(matcher.Match(is_questset ? questset : ours));
  PS_TRY(matcher.RequireMapped(chosen));
  PS_TRY(matcher.RequireWholeGroups());
  PS_TRY(matcher.ReadUnits());
  matcher.NoteUnknown();
  return csv;
}

}  // namespace playspace
