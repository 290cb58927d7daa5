#include "harness/compare/trace.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "io/files/csv_reader.h"
#include "io/files/numbers.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/text.h"
#include "simulation/base/try.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

constexpr auto kKeyColumns = std::to_array<std::string_view>({"tick", "time", "player", "hash"});

// Calls `column(name, axis, value)` for each column after the keys.
template <class Visit>
void ForEachColumn(const PlayerView& player, const Visit& column) {
  const auto parts = [&](std::string_view prefix, const auto& vector) {
    auto part = [&](std::string_view axis, double value) {
      column(prefix, axis, ShortestText(value));
    };
    Fields(vector, part);
  };
  column("mode", "", Name(player.mode));
  column("grounded", "", player.grounded ? 1 : 0);
  parts("feet_", player.feet);
  parts("head_", player.head.position);
  parts("head_q", player.head.rotation);
  parts("up_", player.up);
  parts("left_", player.hands[kLeft].solid.position);
  parts("right_", player.hands[kRight].solid.position);
  column("fade", "", ShortestText(player.fade));
  parts("rig_", player.rig.position);
  parts("rig_q", player.rig.rotation);
  parts("velocity_", player.body_velocity.linear);
  column("height", "", ShortestText(player.height));
}

class TraceReader final : public TickReader {
 public:
  explicit TraceReader(CsvReader csv) : csv_(std::move(csv)) {}

  Status Start() {
    for (const std::string& name : csv_.header()) columns_.push_back(absl::AsciiStrToLower(name));
    for (std::size_t i = 0; i < keys_.size(); ++i) {
      keys_[i] = std::find(columns_.begin(), columns_.end(), kKeyColumns[i]) - columns_.begin();
      if (keys_[i] < columns_.size()) continue;
      return FileError(csv_.text().path(),
                       fmt::format("is neither a baseline nor a trace: it has no column {}",
                                   Quoted(kKeyColumns[i])));
    }
    PS_ASSIGN(has_row_, csv_.Next());
    return {};
  }

  // Joins the rows of one tick, each under its player's name.
  Result<bool> Next() override {
    if (!has_row_) return false;
    names_.clear();
    cells_.clear();
    texts_.clear();
    FlatWriter bytes;
    const std::string tick_text = csv_.cells()[keys_[0]];
    const std::optional<double> number = Number(tick_text);
    const std::optional<double> seconds = Number(csv_.cells()[keys_[1]]);
    if (!number || !seconds || !(*number >= 0 && *number < 1e15))
      return csv_.text().ErrorHere("its tick or time is not a number");
    tick = static_cast<std::int64_t>(*number);
    time = *seconds;
    while (has_row_ && csv_.cells()[keys_[0]] == tick_text) {
      AddRow(bytes);
      PS_ASSIGN(has_row_, csv_.Next());
    }
    // Hashes the values and not only the hash column, so that an edited or shortened trace differs
    // too.
    hash = HashBytes(bytes.bytes());
    return true;
  }

  StateTable& Values() override {
    table_.SetAll({names_, cells_});
    return table_;
  }

 private:
  std::optional<double> Number(std::string_view text) {
    const Result<std::string_view> plain = style_.Plain(text);
    return plain ? ParseDouble(*plain) : std::nullopt;
  }

  void AddRow(FlatWriter& bytes) {
    const std::vector<std::string>& row = csv_.cells();
    const auto add = [&](std::size_t i) {
      const std::optional<double> number = i == keys_[3] ? std::nullopt : Number(row[i]);
      names_.push_back(fmt::format("player{}.{}", row[keys_[2]], columns_[i]));
      cells_.push_back(number ? Cell{*number} : Cell{0, texts_.emplace_back(row[i]), true});
      bytes.Write(cells_.back().number);
      bytes.Write(std::string(cells_.back().text));
    };
    for (std::size_t i = 0; i < columns_.size(); ++i) {
      if (std::find(keys_.begin(), keys_.end(), i) == keys_.end()) add(i);
    }
    add(keys_[3]);
  }

  CsvReader csv_;
  NumberStyle style_;
  std::vector<std::string> columns_;
  std::array<std::size_t, kKeyColumns.size()> keys_{};
  bool has_row_ = false;
  std::vector<std::string> names_;
  std::vector<Cell> cells_;
  std::deque<std::string> texts_;
  StateTable table_;
};

// A spreadsheet would run "=1+1" and change "007", so such a name gets the mark of a text.
std::string CsvText(std::string_view name) {
  const std::string folded = FoldedName(name);
  const bool plain = !name.empty() && folded != "true" && folded != "false" &&
                     (absl::ascii_isalpha(name[0]) || name[0] == '_' ||
                      static_cast<unsigned char>(name[0]) >= 0x80);
  const std::string text = fmt::format("{}{}", plain ? "" : "'", Printable(name));
  if (text.find_first_of(",;\"\n") == std::string::npos) return text;
  return fmt::format("\"{}\"", absl::StrReplaceAll(text, {{"\"", "\"\""}}));
}

}  // namespace

std::string TraceHeader() {
  std::string line = "tick,time,player,hash";
  ForEachColumn({}, [&](std::string_view name, std::string_view axis, const auto& /*value*/) {
    line += fmt::format(",{}{}", name, axis);
  });
  return line + "\n";
}

std::string TraceRows(const World& world) {
  const std::string hash = HashText(world.Hash());
  std::string rows;
  for (const int id : world.Players()) {
    rows += fmt::format("{},{},{},{}", world.tick(), ShortestText(world.time()), id, hash);
    ForEachColumn(*world.Player(id), [&](std::string_view /*name*/, std::string_view /*axis*/,
                                         const auto& value) { rows += fmt::format(",{}", value); });
    rows += "\n";
  }
  return rows;
}

Result<std::unique_ptr<TickReader>> OpenTrace(const Path& file) {
  PS_ASSIGN(CsvReader csv, CsvReader::Open(file, [](const std::vector<std::string>& cells) {
              return static_cast<int>(
                  std::count_if(cells.begin(), cells.end(), [](const std::string& cell) {
                    return std::find(kKeyColumns.begin(), kKeyColumns.end(), FoldedName(cell)) !=
                           kKeyColumns.end();
                  }));
            }));
  auto reader = std::make_unique<TraceReader>(std::move(csv));
  PS_TRY(reader->Start());
  return {std::move(reader)};
}

std::string ItemTraceHeader() {
  return "tick,time,name,x,y,z,qx,qy,qz,qw,velocity_x,velocity_y,velocity_z,type\n";
}

std::string ItemTraceRows(const World& world) {
  const std::string start = fmt::format("{},{}", world.tick(), ShortestText(world.time()));
  std::string rows;
  const auto add = [&](std::string_view name, const Transform& pose, const Vector3& velocity,
                       std::string_view type) {
    const Quaternion& q = pose.rotation;
    rows += fmt::format("{},{},{},{},{},{},{}\n", start, CsvText(name),
                        ShortestText(pose.position, ","), ShortestText({q.x, q.y, q.z}, ","),
                        ShortestText(q.w), ShortestText(velocity, ","), type);
  };
  for (const std::string& name : world.Items()) {
    if (const std::optional<ItemView> item = world.Item(name))
      add(name, item->pose, item->velocity.linear, "item");
  }
  for (const DroneSpec& spec : Internals::Of(world).system<Agents>().config.drones) {
    if (const std::optional<DroneView> drone = world.Drone(spec.name))
      add(spec.name, drone->pose, drone->velocity, "drone");
  }
  return rows;
}

std::string EventLines(const World& world) {
  std::string lines;
  for (const Event& event : world.events()) {
    nlohmann::ordered_json json = {
        {"tick", event.tick}, {"time", event.time}, {"type", Name(event.type)}};
    if (event.player >= 0) json["player"] = event.player;
    if (event.hand >= 0) json["hand"] = event.hand == kLeft ? "left" : "right";
    json["position"] = {event.position.x, event.position.y, event.position.z};
    json["value"] = event.value;
    if (!event.actor.empty()) json["actor"] = event.actor;
    if (!event.tag.empty()) json["tag"] = event.tag;
    if (!event.detail.empty()) json["detail"] = event.detail;
    if (!IsZero(ToVec3(event.normal)))
      json["normal"] = {event.normal.x, event.normal.y, event.normal.z};
    if (event.impulse != 0) json["impulse"] = event.impulse;
    if (!event.component.empty()) json["component"] = event.component;
    if (!event.other.empty()) json["other"] = event.other;
    if (event.other_player >= 0) json["other_player"] = event.other_player;
    if (Name(event.type).starts_with("panel.")) {
      json["panel_x"] = event.panel_x;
      json["panel_y"] = event.panel_y;
    }
    lines += json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
  }
  return lines;
}

}  // namespace playspace
