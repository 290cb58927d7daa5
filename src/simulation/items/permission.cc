#include "simulation/items/permission.h"

#include "simulation/items/counters.h"
#include "simulation/math/region.h"

namespace playspace {
namespace {

// An item at rest sinks this far at most, which must not take it out of reach.
constexpr double kRestingSink = 1e-4;

Reason UnmetByItem(const Items& items, int item, const CheckSpec& check) {
  const ItemKind& kind = items.KindOf(item);
  for (int component = 0; component < std::ssize(kind.parents) && !check.logic.empty();
       ++component) {
    const ComponentId id{item, component};
    const int logic = IndexNamed(items.SpecOf(id).logics, check.logic);
    if (logic < 0) continue;
    if (logic != items[id].logic) return Reason::Of(InQuotes{check.logic}, " is not active");
    if (check.state && items.StateOf(id) != *check.state)
      return Reason::Of(InQuotes{check.logic}, " is not ", Name(*check.state));
  }
  for (int attach_point = 0; attach_point < std::ssize(kind.attach_points); ++attach_point) {
    const std::string& name = kind.attach_points[attach_point].spec.name;
    const bool occupied = items.OccupantOf(item, attach_point) >= 0;
    if (name == (occupied ? check.empty : check.occupied))
      return Reason::Of(InQuotes{name}, occupied ? " is occupied" : " is empty");
  }
  return {};
}

Reason UnmetByRange(const std::string& name, double value, const CheckSpec& check) {
  if (value < check.at_least.value_or(value)) return Reason::Of(InQuotes{name}, " is too low");
  if (value > check.at_most.value_or(value)) return Reason::Of(InQuotes{name}, " is too high");
  return {};
}

Reason UnmetByNumber(const Items& items, int item, const CheckSpec& check) {
  if (!check.travel.empty()) {
    const ComponentId id{item, IndexNamed(items.KindOf(item).spec.components, check.travel)};
    return UnmetByRange(check.travel, items[id].travel.x(), check);
  }
  if (check.counter.empty()) return {};
  const CounterId id = FindCounter(items, item, check.counter, check.on);
  if (id) return UnmetByRange(check.counter, items[id.item].counts[id.counter], check);
  return Reason::Of("nothing on ", InQuotes{check.on}, " has ", InQuotes{check.counter});
}

Reason Unmet(const Items& items, const Request& request, const CheckSpec& check) {
  if (check.hand && (!request.hand || request.hand.side != *check.hand)) {
    return *check.hand == kLeft ? "it is for the left hand" : "it is for the right hand";
  }
  if (const Reason unmet = UnmetByItem(items, request.to.item, check); !unmet.empty()) return unmet;
  if (const Reason unmet = UnmetByNumber(items, request.to.item, check); !unmet.empty())
    return unmet;
  return Reason::Of(items.signals->Unmet(check.condition).value_or(""));
}

Reason UnmetByAny(const Items& items, const Request& request, const RuleSpec& rule) {
  for (const CheckSpec& check : rule.checks) {
    if (const Reason unmet = Unmet(items, request, check); !unmet.empty()) return unmet;
  }
  return {};
}

bool Matches(const RuleSpec& rule, ComponentState state, Relation relation, ItemInput input) {
  return rule.state == state && rule.relation == relation && rule.input == input;
}

Region RegionOf(const Items& items, ComponentId id, const ReachSpec& reach) {
  return {items.PoseOf(id) * PoseFrom(reach.position, reach.rotation), ToVec3(reach.size) / 2,
          reach.radius};
}

const ReachSpec* ReachOf(const Items& items, ComponentId id) {
  const LogicSpec* logic = items.LogicOf(id);
  return logic != nullptr && logic->reach ? &*logic->reach : nullptr;
}

template <class Visit>
void ForEachPart(const Items& items, ComponentId id, const Visit& visit) {
  const std::vector<Part>& parts = items.KindOf(id.item).parts;
  for (std::size_t part = 0; part < parts.size(); ++part) {
    if (parts[part].component == id.component) visit(items.PosedPart(id.item, part));
  }
}

}  // namespace

Relation RelationOf(const Items& items, const Request& request) {
  const ComponentId to = request.to;
  const HandId holder = items[to].hand;
  if (request.hand && holder == request.hand) return Relation::kUser;
  if (request.hand && holder.player == request.hand.player) return Relation::kOffhand;

  const std::optional<Mount>& mount = items[to.item].mount;
  if (request.from) {
    // A request from the main body counts as coming from the owner of every other component.
    const bool on_parent = to.component == 0 && mount && request.from.item == mount->item;
    const bool from_above = request.from.item == to.item && to.component != 0 &&
                            (request.from.component == 0 ||
                             request.from.component == items.KindOf(to.item).parents[to.component]);
    return on_parent || from_above ? Relation::kOwner : Relation::kPublic;
  }
  for (int item = to.item; request.hand && item >= 0;
       item = items[item].mount.value_or(Mount{}).item) {
    if (items[item].components[0].hand.player == request.hand.player) return Relation::kOwner;
  }
  return Relation::kPublic;
}

const RuleSpec* FindRule(const LogicSpec* logic, ComponentState state, Relation relation,
                         ItemInput input) {
  if (logic == nullptr) return nullptr;
  for (const RuleSpec& rule : logic->rules) {
    if (Matches(rule, state, relation, input)) return &rule;
  }
  return nullptr;
}

bool NeedsProximity(const RuleSpec& rule) {
  return rule.proximity_only.value_or(rule.input < ItemInput::kRequest &&
                                      rule.function != ItemFunction::kActivate);
}

Permission CheckPermission(const Items& items, const Request& request, bool in_reach) {
  constexpr auto kRelations = std::to_array({"user", "offhand", "owner", "public"});
  constexpr auto kInputs =
      std::to_array({"grip_close", "grip_open", "trigger", "primary", "secondary", "request",
                     "main_changed", "at_start", "at_end"});
  const ComponentState state = items.StateOf(request.to);
  const Relation relation = RelationOf(items, request);
  const LogicSpec* logic = items.LogicOf(request.to);
  const RuleSpec* rule = FindRule(logic, state, relation, request.input);
  if (rule == nullptr) {
    if (items.tuning.shared_grips && request.input == ItemInput::kGripClose && in_reach &&
        state == ComponentState::kHeld && relation != Relation::kUser)
      return {.joins = true};
    return {nullptr, Reason::Of("no rule for ", Name(state), ", ",
                                kRelations.at(static_cast<std::size_t>(relation)), ", ",
                                kInputs.at(static_cast<std::size_t>(request.input)))};
  }
  Reason unmet = UnmetByAny(items, request, *rule);
  for (const RuleSpec& later : std::span(logic->rules).subspan(rule - logic->rules.data() + 1)) {
    if (unmet.empty() || !Matches(later, state, relation, request.input)) continue;
    rule = &later;
    unmet = UnmetByAny(items, request, later);
  }
  if (rule->block) return {rule, "blocked"};
  if (NeedsProximity(*rule) && !in_reach && relation != Relation::kUser)
    return {rule, "out of reach"};
  if (!unmet.empty()) return {rule, unmet};
  const bool takes =
      rule->function == ItemFunction::kPickup || rule->function == ItemFunction::kManipulate;
  return {rule, takes && !request.hand ? "it needs a hand" : ""};
}

std::optional<Nearness> NearnessOf(const Items& items, ComponentId id, const Vec3& hand) {
  // A player cannot see their own hip, so wherever it could be put in, it can be taken out.
  if (const std::optional<Stow>& stow = items[id.item].stow; stow && id.component == 0) {
    const double distance = (hand - items[id.item].pose * stow->pose.Inverse().position).norm();
    if (distance <= items.config.stow_points[stow->point].reach) return Nearness{0, distance};
  }
  if (const ReachSpec* reach = ReachOf(items, id)) {
    const Region region = RegionOf(items, id, *reach);
    const Vec3 local = region.pose.ToLocal(hand);
    const double gap = region.radius > 0 ? local.norm() - region.radius
                                         : (local.cwiseAbs() - region.half_size).cwiseMax(0).norm();
    if (gap > items.tuning.hand_radius + kRestingSink) return std::nullopt;
    return Nearness{std::max(gap, 0.0), local.norm()};
  }
  std::optional<Nearness> nearest;
  ForEachPart(items, id, [&](const PosedShape& part) {
    const double gap = Separation(PosedShape(Capsule::Sphere(hand, 0)), part).gap;
    const Nearness nearness{std::max(gap, 0.0), (hand - part.Centre()).norm()};
    if (gap <= items.tuning.hand_radius + items.tuning.grip_reach + kRestingSink &&
        (!nearest || nearness < *nearest))
      nearest = nearness;
  });
  return nearest;
}

std::optional<double> PointedAt(const Items& items, ComponentId id, const Vec3& from,
                                const Vec3& move) {
  if (const ReachSpec* reach = ReachOf(items, id)) {
    const Region region = RegionOf(items, id, *reach);
    if (!region.IntersectsSegment(from, from + move)) return std::nullopt;
    return Dot(region.pose.position - from, move) / move.squaredNorm();
  }
  std::optional<double> first;
  ForEachPart(items, id, [&](const PosedShape& part) {
    const std::optional<Hit> hit = Cast(PosedShape(Capsule::Sphere(from, 0)), move, part, 0.01);
    if (hit && (!first || hit->fraction < *first)) first = hit->fraction;
  });
  return first;
}

}  // namespace playspace
