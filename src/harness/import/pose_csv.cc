// Reads the rows of a matched CSV as frames.
#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "harness/import/csv_columns.h"
#include "harness/import/pose_columns.h"
#include "io/files/numbers.h"
#include "simulation/base/limits.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

using Column = std::optional<std::size_t>;
template <std::size_t kCount>
using Columns = std::array<Column, kCount>;

struct DeviceColumns {
  Columns<3> position;
  Columns<4> quaternion;
  Columns<3> euler;
  Columns<3> linear;
  Columns<3> angular;
  Column valid;
  Column tracked;
};

struct JointColumns {
  Columns<3> position;
  Columns<4> quaternion;
  Column radius;
};

struct HandColumns {
  Columns<kAnalogueColumns.size()> analogue;
  Columns<kButtonColumns.size()> buttons;
  std::vector<JointColumns> joints;  // All or none.
};

struct QuestsetBit {
  std::uint32_t bit;
  Side side;
  Button button;
};
constexpr auto kQuestsetBits = std::to_array<QuestsetBit>({
    {1, kRight, kPrimary},
    {2, kRight, kSecondary},
    {4, kRight, kStickClick},
    {256, kLeft, kPrimary},
    {512, kLeft, kSecondary},
    {1024, kLeft, kStickClick},
    {1048576, kLeft, kMenu},
});

bool IsAnyOf(const std::string& cell, std::initializer_list<std::string_view> words) {
  return std::find(words.begin(), words.end(), absl::AsciiStrToLower(cell)) != words.end();
}

class PoseCsv final : public FrameSource {
 public:
  explicit PoseCsv(MatchedCsv csv) : csv_(std::move(csv)) {
    format = csv_.format;
    notes = csv_.notes;
    for (std::size_t i = 0; i < kDeviceNames.size(); ++i) devices_[i] = FindDevice(kDeviceNames[i]);
    for (const Side side : {kLeft, kRight}) {
      for (std::size_t i = 0; i < kAnalogueColumns.size(); ++i) {
        hands_[side].analogue[i] = Find(kSideNames[side], kAnalogueColumns[i].name);
      }
      for (std::size_t i = 0; i < kButtonColumns.size(); ++i) {
        hands_[side].buttons[i] = Find(kSideNames[side], kButtonColumns[i].name);
      }
      for (const std::string& joint : JointOwners(side)) {
        if (!Find(joint, "px")) break;
        hands_[side].joints.push_back(
            {Find(joint, kPositionNames), Find(joint, kQuaternionNames), Find(joint, "radius")});
      }
    }
  }

  Result<bool> Next(Frame& frame) override {
    do {
      PS_ASSIGN(const bool more, csv_.reader.Next());
      if (!more) return false;
    } while (before_data_ && HasNoDigits());  // Such as a row of units.
    before_data_ = false;

    frame = {};
    const std::optional<std::int64_t> time_ns = Time(time_);
    if (!time_ns) Fail(*time_, "is empty or marked as missing");
    frame.time_ns = time_ns.value_or(0);
    frame.player = Whole(player_, kMaxPlayers - 1);
    for (std::size_t i = 0; i < devices_.size(); ++i) DeviceOf(frame, i) = Device(devices_[i]);
    for (const Side side : {kLeft, kRight}) {
      ReadControls(hands_[side], frame.hands[side]);
      frame.joints[side] = Joints(hands_[side]);
    }
    const auto bits = static_cast<std::uint32_t>(Whole(questset_buttons_, 0x7fffff00));
    for (const auto& [bit, side, button] : kQuestsetBits) {
      if ((bits & bit) != 0) frame.hands[side].buttons |= button;
    }
    frame.space_change = Change();
    PS_TRY(status_);
    return true;
  }

  double progress() const override { return csv_.reader.text().progress(); }

 private:
  Column Find(std::string_view owner, std::string_view part) const {
    const auto found = csv_.columns.find(ColumnName(owner, part));
    return found == csv_.columns.end() ? Column() : found->second;
  }

  template <std::size_t kCount>
  Columns<kCount> Find(std::string_view owner,
                       const std::array<std::string_view, kCount>& parts) const {
    Columns<kCount> columns;
    for (std::size_t i = 0; i < kCount; ++i) columns[i] = Find(owner, parts[i]);
    return columns;
  }

  DeviceColumns FindDevice(std::string_view name) const {
    return {Find(name, kPositionNames), Find(name, kQuaternionNames), Find(name, kEulerNames),
            Find(name, kLinearNames),   Find(name, kAngularNames),    Find(name, "valid"),
            Find(name, "tracked")};
  }

  bool HasNoDigits() const {
    return std::none_of(csv_.reader.cells().begin(), csv_.reader.cells().end(),
                        [](const std::string& cell) {
                          return std::any_of(cell.begin(), cell.end(), absl::ascii_isdigit);
                        });
  }

  // Keeps a row's first error, which Next returns after it has read the whole row.
  void Fail(std::size_t column, std::string_view cause) {
    if (!status_) return;
    status_ = csv_.reader.text().ErrorHere(
        fmt::format("column {}: {}", Quoted(csv_.reader.header()[column]), cause));
  }

  // The cell as a plain number's text. Empty if it says that there is no value.
  std::string_view Plain(const Column& column) {
    if (!column) return {};
    const std::string& cell = csv_.reader.cells()[*column];
    if (cell.empty() || !absl::ascii_isdigit(cell.back())) {
      if (IsAnyOf(cell, {"", "na", "n/a", "#n/a", "nan", "-nan", "null", "none", "-"})) return {};
      if (IsAnyOf(cell, {"true", "yes", "on"})) return "1";
      if (IsAnyOf(cell, {"false", "no", "off"})) return "0";
    }
    const Result<std::string_view> plain = style_.Plain(cell);
    if (!plain) Fail(*column, plain.error().message);
    return plain ? *plain : std::string_view();
  }

  void FailAsNot(std::size_t column, std::string_view what) {
    Fail(column, fmt::format("{} is not {}", Quoted(csv_.reader.cells()[column]), what));
  }

  std::optional<float> Number(const Column& column) {
    const std::string_view text = Plain(column);
    if (text.empty()) return std::nullopt;
    const std::optional<float> number = ParseFloat(text);
    if (!number) FailAsNot(*column, "a number");
    return number;
  }

  int Whole(const Column& column, int most) {
    const std::string_view text = Plain(column);
    const double number = text.empty() ? 0 : ParseDouble(text).value_or(-1);
    if (number >= 0 && number <= most && number == std::floor(number))
      return static_cast<int>(number);
    FailAsNot(*column, fmt::format("a whole number from 0 to {}", most));
    return 0;
  }

  std::optional<std::int64_t> Time(const Column& column) {
    const std::string_view text = Plain(column);
    if (text.empty()) return std::nullopt;
    const std::optional<std::int64_t> ns = ParseScaled(text, csv_.conventions.time_exponent);
    if (ns && *ns >= -kMaxTimeNs && *ns <= kMaxTimeNs) return ns;
    FailAsNot(*column, ParseDouble(text) ? "within 126 years of 0. If it counts milliseconds or "
                                           "less, say so with time_unit in a mapping file (--map)"
                                         : "a number");
    return 0;
  }

  // Fills in all of the values or none.
  template <std::size_t kCount>
  bool Floats(const Columns<kCount>& columns, std::array<float, kCount>& values) {
    std::array<float, kCount> read{};
    bool whole = true;
    for (std::size_t i = 0; i < kCount; ++i) {
      const std::optional<float> number = Number(columns[i]);
      whole = whole && number;
      read[i] = number.value_or(0);
    }
    if (whole) values = read;
    return whole;
  }

  bool Orientation(const DeviceColumns& columns, std::array<float, 4>& orientation) {
    if (!columns.euler[0]) return Floats(columns.quaternion, orientation);
    std::array<float, 3> angles{};
    if (!Floats(columns.euler, angles)) return false;
    orientation = csv_.conventions.FromEuler({angles[0], angles[1], angles[2]});
    return true;
  }

  DevicePose Device(const DeviceColumns& columns) {
    DevicePose device;
    if (Number(columns.valid) != 0.0F) {
      const bool placed = Floats(columns.position, device.position);
      const bool turned = Orientation(columns, device.orientation);
      device.tracking = Number(columns.tracked) == 0.0F ? Tracking::kInferred : Tracking::kTracked;
      if (!placed || !turned) device = {};
    }
    device.has_linear_velocity = Floats(columns.linear, device.linear_velocity);
    device.has_angular_velocity = Floats(columns.angular, device.angular_velocity);
    csv_.conventions.Convert(device);
    return device;
  }

  void ReadControls(const HandColumns& columns, Controller& hand) {
    for (std::size_t i = 0; i < kAnalogueColumns.size(); ++i) {
      hand.*kAnalogueColumns[i].value = Number(columns.analogue[i]).value_or(0);
    }
    for (std::size_t i = 0; i < kButtonColumns.size(); ++i) {
      if (Number(columns.buttons[i]).value_or(0) >= 0.5F) hand.buttons |= kButtonColumns[i].button;
    }
  }

  // A hand with an empty cell has none.
  std::vector<HandJoint> Joints(const HandColumns& hand) {
    std::vector<HandJoint> joints;
    bool whole = true;
    for (const JointColumns& columns : hand.joints) {
      HandJoint& joint = joints.emplace_back();
      whole &= Floats(columns.position, joint.position);
      whole &= !columns.quaternion[0] || Floats(columns.quaternion, joint.orientation);
      joint.radius = Number(columns.radius).value_or(0);
      csv_.conventions.Convert(joint);
    }
    if (!whole) joints.clear();
    return joints;
  }

  SpaceChange Change() {
    const std::optional<std::int64_t> time_ns = Time(space_time_);
    if (!time_ns) return {};
    SpaceChange change{.announced = true, .time_ns = *time_ns};
    change.has_pose =
        Floats(space_.position, change.position) && Floats(space_.quaternion, change.orientation);
    if (!change.has_pose) change.position = {};
    csv_.conventions.Convert(change);
    return change;
  }

  MatchedCsv csv_;
  const Column time_ = Find("", "time");
  const Column player_ = Find("", "player");
  const Column questset_buttons_ = Find("", kQuestsetButtons);
  const Column space_time_ = Find("space", "time");
  const DeviceColumns space_ = FindDevice("space");
  std::array<DeviceColumns, kDeviceNames.size()> devices_;
  std::array<HandColumns, 2> hands_;
  NumberStyle style_;
  Status status_;
  bool before_data_ = true;
};

}  // namespace

OpenedSource OpenPoseCsv(const Path& file, const std::optional<CsvMapping>& mapping) {
  PS_ASSIGN(MatchedCsv csv, MatchColumns(file, mapping));
  return {std::make_unique<PoseCsv>(std::move(csv))};
}

}  // namespace playspace
