#include "simulation/items/joints.h"

#include <map>

#include "simulation/system/command_checks.h"

namespace playspace {
namespace {

using ItemIndices = std::map<std::string_view, int>;

ItemIndices IndicesOf(const std::vector<ItemSpec>& items) {
  ItemIndices indices;
  for (int item = 0; item < std::ssize(items); ++item) indices[items[item].name] = item;
  return indices;
}

MaybeMistake CheckEnds(const ItemsSpec& spec, const ItemIndices& indices,
                       std::span<const std::string> actors, const JointSpec& joint,
                       const std::string& path) {
  if (joint.item.empty()) return Mistake{path + ".item", "is needed"};
  if (!indices.contains(joint.item))
    return Mistake{path + ".item", NoSuch("item", joint.item, NamesOf(spec.items))};
  if (!joint.to.empty() && !indices.contains(joint.to)) {
    const bool is_actor = std::find(actors.begin(), actors.end(), joint.to) != actors.end();
    return Mistake{
        path + ".to",
        is_actor
            ? Quoted(joint.to) +
                  " is an actor; leave `to` out for the world, or name a fixed item on the actor"
            : NoSuch("item", joint.to, NamesOf(spec.items))};
  }
  if (joint.to == joint.item) return Mistake{path + ".to", "is the same as its item"};
  const std::string& kind = spec.items[indices.at(joint.item)].kind;
  if (spec.item_kinds[IndexNamed(spec.item_kinds, kind)].fixed)
    return Mistake{path + ".item", Quoted(joint.item) + " is fixed; a fixed item goes in `to`"};
  return std::nullopt;
}

MaybeMistake CheckSettings(const JointSpec& joint, const std::string& path) {
  if (joint.axis && IsZero(ToVec3(*joint.axis))) return Mistake{path + ".axis", "is all zeros"};
  const bool has_position = joint.type == JointType::kHinge || joint.type == JointType::kSlider;
  if (!has_position && (joint.min || joint.spring_to != 0))
    return Mistake{path + (joint.min ? ".min" : ".spring_to"), "is for a HINGE or a SLIDER"};
  if (joint.type == JointType::kFixed &&
      (joint.max || joint.friction + joint.spring + joint.damping > 0))
    return Mistake{path,
                   "a FIXED joint does not move, so it has no max, friction, spring or damping"};
  if (joint.min.value_or(0) > 0)
    return Mistake{path + ".min", "is measured from where the item starts, so it is at most 0"};
  if (joint.max.value_or(0) < 0)
    return Mistake{path + ".max", "is measured from where the item starts, so it is at least 0"};
  if (joint.type == JointType::kSlider) return std::nullopt;
  for (const auto& [name, degrees] : {std::pair{".min", joint.min.value_or(0)},
                                      {".max", joint.max.value_or(0)},
                                      {".spring_to", joint.spring_to}}) {
    if (std::fabs(degrees) > 180)
      return Mistake{path + name, "is an angle within 180 degrees of 0"};
  }
  return std::nullopt;
}

JointSettings SettingsOf(const JointSpec& joint) {
  const double unit = joint.type == JointType::kSlider ? 1 : Radians(1);
  JointSettings settings{.type = joint.type,
                         .min = joint.min.value_or(-kUnlimited) * unit,
                         .max = joint.max.value_or(kUnlimited) * unit,
                         .friction = joint.friction,
                         .spring = joint.spring,
                         .spring_to = joint.spring_to * unit,
                         .damping = joint.damping};
  // With one limit, a hinge can turn the other way only until it meets that limit from behind.
  if (joint.type == JointType::kHinge && joint.min.has_value() != joint.max.has_value()) {
    constexpr double kNearlyATurn = Radians(359);
    (joint.min ? settings.max : settings.min) =
        joint.min ? settings.min + kNearlyATurn : settings.max - kNearlyATurn;
  }
  return settings;
}

Pose FrameOf(const Items& items, const Joint& joint, int side) {
  const int item = joint.bodies[side];
  return item < 0 ? joint.frames[side] : items[item].pose * joint.frames[side];
}

}  // namespace

MaybeMistake CheckJoints(const ItemsSpec& spec, std::span<const std::string> actors) {
  PS_CHECK(CheckNamed(spec.joints, "", "joints"));
  const ItemIndices indices = spec.joints.empty() ? ItemIndices() : IndicesOf(spec.items);
  for (std::size_t i = 0; i < spec.joints.size(); ++i) {
    PS_CHECK(CheckEnds(spec, indices, actors, spec.joints[i], Element("", "joints", i)));
    PS_CHECK(CheckSettings(spec.joints[i], Element("", "joints", i)));
  }
  return std::nullopt;
}

void BuildJoints(const ItemsSpec& spec, ItemConfig& config) {
  if (spec.joints.empty()) return;
  const ItemIndices indices = IndicesOf(spec.items);
  config.item_joints.resize(spec.items.size());
  for (const JointSpec& joint : spec.joints) {
    const std::array ends = {indices.at(joint.item), joint.to.empty() ? -1 : indices.at(joint.to)};
    for (const int item : ends) {
      if (item >= 0) config.item_joints[item].push_back(static_cast<int>(config.joints.size()));
    }
    config.joints.push_back({joint, ends});
  }
}

void AnchorJoints(Items& items) {
  items.state.joints.resize(items.config.joints.size());
  for (const auto& [spec, ends] : items.config.joints) {
    const Vec3 axis = ToVec3(spec.axis.value_or(Vector3{0, 1, 0})).normalized();
    const Pose frame{spec.position ? ToVec3(*spec.position) : items[ends[0]].pose.position,
                     RotationBetween(Vec3::UnitX(), axis)};
    const auto frame_in = [&](int item) {
      return item < 0 ? frame : items[item].pose.Inverse() * frame;
    };
    items.joints.push_back({ends, {frame_in(ends[0]), frame_in(ends[1])}, SettingsOf(spec)});
  }
}

bool Holds(const Items& items, int joint) {
  const auto [item, to] = items.joints[joint].bodies;
  return !items.state.joints[joint].broken && !items[item].name.empty() &&
         (to < 0 || !items[to].name.empty());
}

void Items::AppendJoints(int item, std::vector<int>& numbers) const {
  if (item >= std::ssize(config.item_joints)) return;
  std::copy_if(config.item_joints[item].begin(), config.item_joints[item].end(),
               std::back_inserter(numbers), [&](int joint) { return Holds(*this, joint); });
}

bool IsOnJoint(const Items& items, int item) {
  return item < std::ssize(items.config.item_joints) &&
         std::ranges::any_of(items.config.item_joints[item],
                             [&](int joint) { return Holds(items, joint); });
}

bool AreJoinedApart(const Items& items, int item, int other) {
  if (item >= std::ssize(items.config.item_joints)) return false;
  const std::vector<int>& own = items.config.item_joints[item];
  return std::any_of(own.begin(), own.end(), [&](int joint) {
    const auto& [spec, ends] = items.config.joints[joint];
    return (ends[0] == other || ends[1] == other) && !spec.collide && Holds(items, joint);
  });
}

void WakeJoint(Items& items, int joint) {
  for (const int item : items.joints[joint].bodies) {
    if (item >= 0 && !items[item].name.empty()) items.Wake(items.RootOf(item));
  }
}

void BreakJoints(Items& items) {
  for (const auto& [joint, load] : items.dynamics.joint_loads()) {
    const JointSpec& spec = items.config.joints[joint].spec;
    items.state.joints[joint].force = load.linear;
    if (load.linear.norm() <= spec.break_force.value_or(kUnlimited) &&
        load.angular.norm() <= spec.break_torque.value_or(kUnlimited))
      continue;
    items.state.joints[joint] = {.broken = true};
    WakeJoint(items, joint);
    Event& event = items.events.Add(EventType::kJointBroken);
    event.actor = spec.name;
    event.position = ToPublic(FrameOf(items, items.joints[joint], 0).position);
    event.value = load.linear.norm();
  }
}

Status Items::Check(const SetJoint& command) const {
  if (config.JointNamed(command.name) >= 0) return {};
  std::vector<std::string> names;
  for (const JointConfig& joint : config.joints) names.push_back(joint.spec.name);
  return Error{NoSuch("joint", command.name, names)};
}

Status Items::Apply(const SetJoint& command) {
  const int joint = config.JointNamed(command.name);
  if (state.joints[joint].broken != command.broken)
    state.joints[joint] = {.broken = command.broken};
  WakeJoint(*this, joint);
  return {};
}

std::optional<JointView> Items::QueryJoint(std::string_view name) const {
  const int number = config.JointNamed(name);
  if (number < 0) return std::nullopt;
  if (!Holds(*this, number)) return JointView{true};
  const Joint& joint = joints[number];
  const double position =
      JointPosition(joint.settings.type, FrameOf(*this, joint, 0), FrameOf(*this, joint, 1));
  return JointView{false, joint.settings.type == JointType::kSlider ? position : Degrees(position),
                   ToPublic(state.joints[number].force)};
}

}  // namespace playspace
