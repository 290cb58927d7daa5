#include "harness/import/load_mapping.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "harness/import/pose_columns.h"
#include "io/scene/document.h"
#include "playspace/harness/schema/mapping.pb.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"
#include "simulation/math/elementary.h"

namespace playspace {
namespace {

using Names = google::protobuf::RepeatedPtrField<std::string>;

// In the order of the schema's choices.
constexpr auto kMetresPerUnit = std::to_array({1.0, 0.01, 0.001, 0.0254});
constexpr auto kTimeExponents = std::to_array({9, 6, 3, 0});

Status MapDevice(const schema::DeviceColumns& columns, const std::string& device,
                 const Document& document, CsvMapping& mapping) {
  const auto map = [&](std::string_view field, const Names& theirs,
                       std::span<const std::string_view> ours) -> Status {
    if (!theirs.empty() && theirs.size() != std::ssize(ours)) {
      return document.ErrorAt(fmt::format("{}.{}[0]", device, field),
                              fmt::format("needs the names of {} columns", ours.size()));
    }
    for (int i = 0; i < theirs.size(); ++i)
      mapping.columns[ColumnName(device, ours[i])] = theirs[i];
    return {};
  };
  if (!columns.quaternion().empty() && !columns.euler().empty()) {
    return document.ErrorAt(device, "has both quaternion and euler");
  }
  PS_TRY(map("position", columns.position(), kPositionNames));
  PS_TRY(map("quaternion", columns.quaternion(), kQuaternionNames));
  return map("euler", columns.euler(), kEulerNames);
}

}  // namespace

Result<CsvMapping> LoadMapping(const Path& file) {
  schema::Mapping message;
  Document document(file, message);
  PS_TRY(document.Read());

  CsvMapping mapping{
      .conventions = {static_cast<Axes>(message.axes()), kMetresPerUnit.at(message.length_unit()),
                      kTimeExponents.at(message.time_unit()),
                      message.angle_unit() == schema::Mapping::DEGREES ? Radians(1) : 1,
                      absl::AsciiStrToUpper(message.euler_order())},
      .header = {message.header().begin(), message.header().end()},
      .notes = document.notes()};
  std::string letters = mapping.conventions.euler_order;
  std::sort(letters.begin(), letters.end());
  if (!letters.empty() && letters != "XYZ") {
    return document.ErrorAt("euler_order", "needs X, Y and Z once each, such as \"YXZ\"");
  }

  if (message.has_time()) mapping.columns["time"] = message.time();
  PS_TRY(MapDevice(message.head(), "head", document, mapping));
  PS_TRY(MapDevice(message.left(), "left", document, mapping));
  PS_TRY(MapDevice(message.right(), "right", document, mapping));
  const std::vector<std::string> known = PoseColumnNames();
  for (int i = 0; i < message.columns_size(); ++i) {
    const std::string ours = absl::AsciiStrToLower(message.columns(i).to());
    if (std::find(known.begin(), known.end(), ours) == known.end()) {
      return document.ErrorAt(
          fmt::format("columns[{}].to", i),
          fmt::format("the pose CSV has no column {}{}", Quoted(ours), DidYouMean(ours, known)));
    }
    mapping.columns[ours] = message.columns(i).from();
  }
  return mapping;
}

}  // namespace playspace
