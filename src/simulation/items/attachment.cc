#include "simulation/items/attachment.h"

#include "simulation/items/coordinator.h"
#include "simulation/items/grips.h"
#include "simulation/items/stowing.h"

namespace playspace {
namespace {

struct Fit {
  int male = 0;
  int parent = 0;
  int female = 0;
  double distance = 0;
};

bool Mates(const Items& items, const AttachPoint& male, int parent, int female) {
  return !male.spec.male.empty() &&
         male.spec.male == items.KindOf(parent).attach_points[female].spec.female &&
         items.OccupantOf(parent, female) < 0;
}

// Finds the nearest free female point in reach. Points on the item's own children rank last.
std::optional<Fit> NearestFit(const Items& items, int item) {
  std::optional<Fit> best;
  const auto rank = [&](const Fit& fit) {
    return std::pair{items.RootOf(fit.parent) == item, fit.distance};
  };
  const std::optional<Grab>& grab = items[item].grab;
  const Pawn* holder = grab ? items.PawnOf(grab->hand.player) : nullptr;
  const auto lag_of = [&](int one) {
    return holder != nullptr ? items.LagOf(one, holder->state) : Vec3();
  };
  const std::vector<AttachPoint>& attach_points = items.KindOf(item).attach_points;
  for (int male = 0; male < std::ssize(attach_points); ++male) {
    if (attach_points[male].spec.male.empty()) continue;
    const Pose plug = items.PoseOf(item, attach_points[male]);
    for (const std::uint32_t found :
         items.Near(Bounds{plug.position, plug.position}.Swept(lag_of(item)))) {
      const int parent = static_cast<int>(found);
      for (int female = 0;
           female < std::ssize(items.KindOf(parent).attach_points) && parent != item; ++female) {
        if (!Mates(items, attach_points[male], parent, female)) continue;
        const AttachPoint& attach_point = items.KindOf(parent).attach_points[female];
        const Pose socket = items.PoseOf(parent, attach_point);
        const Vec3 gap = socket.position + lag_of(parent) - plug.position - lag_of(item);
        const Fit fit{male, parent, female, gap.norm()};
        const double angle = RotationVector(socket.rotation * plug.rotation.conjugate()).norm();
        if (fit.distance > attach_point.spec.reach || angle > Radians(attach_point.spec.angle))
          continue;
        if (!best || rank(fit) < rank(*best)) best = fit;
      }
    }
  }
  return best;
}

Reason JoinAt(Items& items, int item, const Fit& fit, HandId hand) {
  for (int above = fit.parent; above >= 0; above = items[above].mount.value_or(Mount{}).item) {
    if (above == item) return "it would hang on itself";
  }
  const AttachPoint& female = items.KindOf(fit.parent).attach_points[fit.female];
  const Pose plug =
      items[item].pose.Inverse() * items.PoseOf(item, items.KindOf(item).attach_points[fit.male]);
  const Pose pose = female.pose * plug.Inverse();
  MountItem(
      items, item,
      {fit.parent, female.component, {pose.position, pose.rotation.normalized()}, fit.female});
  items.Raise(EventType::kItemAttached, {item, 0}, hand).detail = items[fit.parent].name;
  return {};
}

}  // namespace

void MountItem(Items& items, int item, const Mount& mount) {
  if (items[item].mount) UnmountItem(items, item);
  Unstow(items, item);
  items.WakeAround(item);
  RemoveHelpers(items, item);
  Item& state = items[item];
  state.mount = mount;
  state.grab.reset();
  state.pull.reset();
  state.motion = {};
  state.passes_through = state.carried_by = -1;
  state.contacts.clear();
  state.components[0] = {.logic = state.components[0].logic};
  std::vector<int>& children = items[mount.item].children;
  children.insert(std::lower_bound(children.begin(), children.end(), item), item);
  items.SetPose(item, state.pose);
  items.WakeAround(item);
  items.moved.push_back(item);
}

void UnmountItem(Items& items, int item) {
  const int root = items.RootOf(item);
  const Motion& motion = items[root].motion;
  Item& state = items[item];
  items.moved.push_back(root);
  items.moved.push_back(item);
  std::erase(items[state.mount.value_or(Mount{item}).item].children, item);
  state.mount.reset();
  state.pose.rotation.normalize();
  state.motion = {motion.linear + motion.angular.cross(items.CentreOf(item) - items.CentreOf(root)),
                  motion.angular};
  state.passes_through = items[root].grab.value_or(Grab{}).hand.player;
  state.carried_by = items[root].carried_by;
  state.offered = true;
  // A fixed parent has made this tick's move already, and the item is about to make its own.
  if (const Pose* before = items.PoseBefore({item, 0})) items.SetPose(item, *before);
  items.Refit(item);
  items.Wake(item);
  items.WakeAround(item);
}

void DetachItem(Items& items, int item, HandId hand) {
  const Mount mount = items[item].mount.value_or(Mount{});
  if (mount.attach_point >= 0)
    items.Raise(EventType::kItemDetached, {item, 0}, hand).detail = items[mount.item].name;
  UnmountItem(items, item);
}

Reason AttachToNearest(Items& items, int item, HandId hand) {
  const std::optional<Fit> fit = NearestFit(items, item);
  if (!fit) return "no free point is in reach";
  return JoinAt(items, item, *fit, hand ? hand : items[item].components[0].hand);
}

Reason AttachTo(Items& items, int item, int parent, std::string_view point) {
  const std::vector<AttachPoint>& males = items.KindOf(item).attach_points;
  const std::vector<AttachPoint>& females = items.KindOf(parent).attach_points;
  for (int male = 0; male < std::ssize(males); ++male) {
    for (int female = 0; female < std::ssize(females); ++female) {
      if (!point.empty() && females[female].spec.name != point) continue;
      if (Mates(items, males[male], parent, female))
        return JoinAt(items, item, {male, parent, female}, {});
    }
  }
  return Reason::Of("no free point of ", InQuotes{items[parent].name}, " fits it");
}

void RequestAutoAttach(Items& items) {
  for (const int item : items.state.awake_items) {
    if (items[item].mount || items[item].stow || items[item].pull ||
        items.KindOf(item).attach_points.empty())
      continue;
    const std::optional<Fit> fit = NearestFit(items, item);
    if (std::exchange(items[item].offered, fit.has_value()) || !fit) continue;
    const Request request{
        {item, 0},
        ItemInput::kRequest,
        {},
        {fit->parent, items.KindOf(fit->parent).attach_points[fit->female].component}};
    const RuleSpec* rule = FindRule(items.LogicOf(request.to), items.StateOf(request.to),
                                    Relation::kPublic, request.input);
    if (rule != nullptr && rule->function == ItemFunction::kAttach)
      items.requests.push_back(request);
  }
}

}  // namespace playspace
