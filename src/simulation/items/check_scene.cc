#include "simulation/items/items.h"

#include <fmt/format.h>

#include <map>

#include "simulation/items/joints.h"
#include "simulation/items/stowing.h"

namespace playspace {
namespace {

constexpr std::size_t kMaxComponents = 256;

// Returns why no request could ever match such a rule, or nothing if one could.
std::optional<std::string> WhyRuleIsUnreachable(ComponentState state, Relation relation,
                                                ItemInput input, bool main) {
  const bool in_hand = state == ComponentState::kHeld || state == ComponentState::kManipulated;
  if (main && state == ComponentState::kManipulated)
    return "the main body is HELD, never MANIPULATED";
  if (!main && (state == ComponentState::kHeld || state == ComponentState::kAttached)) {
    return "only the main body is ever HELD or ATTACHED; another component is RESTING or "
           "MANIPULATED";
  }
  if (!in_hand && relation <= Relation::kOffhand)
    return "nobody is USER or OFFHAND of what no hand has";
  if (input == ItemInput::kMainChanged && (main || relation != Relation::kOwner)) {
    return "MAIN_CHANGED comes only from the OWNER, and not to the main body";
  }
  if (input > ItemInput::kMainChanged && (main || relation != Relation::kOwner))
    return "AT_START and AT_END come only from the OWNER, and not to the main body";
  return std::nullopt;
}

std::optional<std::string> WhyFunctionIsInvalid(ItemFunction function, ComponentState state,
                                                const KindSpec& kind, bool main) {
  const bool has_male = std::any_of(
      kind.components.begin(), kind.components.end(), [](const ComponentSpec& component) {
        return std::any_of(component.points.begin(), component.points.end(),
                           [](const PointSpec& point) { return !point.male.empty(); });
      });
  const auto needs = [](bool holds, const char* text) {
    return holds ? std::nullopt : std::optional<std::string>(text);
  };
  switch (function) {
    case ItemFunction::kPickup:
      return needs(main && !kind.fixed, "PICKUP is for the main body of an item that is not fixed");
    case ItemFunction::kDrop:
    case ItemFunction::kStickyDrop:
      return needs(state == ComponentState::kHeld, "a drop is for the state HELD");
    case ItemFunction::kManipulate:
      return needs(!main, "MANIPULATE is for a component other than the main body");
    case ItemFunction::kRelease:
    case ItemFunction::kStickyRelease:
      return needs(state == ComponentState::kManipulated, "a release is for the state MANIPULATED");
    case ItemFunction::kAttach:
      return needs(
          main && has_male && !kind.fixed && state != ComponentState::kAttached,
          "ATTACH is for the main body, RESTING or HELD, of a loose item with a male point");
    case ItemFunction::kDetach:
      return needs(state == ComponentState::kAttached, "DETACH is for the state ATTACHED");
    default: return std::nullopt;
  }
}

MaybeMistake CheckSolid(const SolidSpec& solid, const std::string& path) {
  const std::array given = {!IsZero(ToVec3(solid.box)), solid.sphere > 0, solid.capsule > 0,
                            solid.cylinder > 0, !solid.hull.empty()};
  if (std::count(given.begin(), given.end(), true) != 1) {
    return Mistake{path, "needs exactly one of box, sphere, capsule, cylinder, hull and mesh"};
  }
  if ((solid.capsule > 0 || solid.cylinder > 0) != (solid.height > 0)) {
    return Mistake{path + ".height", "is needed for a capsule or a cylinder, and for nothing else"};
  }
  if (solid.height < 2 * solid.capsule)
    return Mistake{path + ".height", "is the whole height, so at least twice the radius"};
  if (!ConvexOf(solid)) return Mistake{path, "its hull has no volume: the points lie in one plane"};
  return std::nullopt;
}

class KindChecker {
 public:
  KindChecker(const KindSpec& kind, const SignalChecker& signals) : kind_(kind), signals_(signals) {
    for (const ComponentSpec& component : kind.components) {
      if (component.travel) travelling_.push_back(component.name);
      for (const LogicSpec& logic : component.logics) logics_.push_back(logic.name);
      for (const PointSpec& point : component.points) {
        if (!point.female.empty()) females_.push_back(point.name);
      }
    }
  }

  MaybeMistake Check(const std::string& path) {
    if (kind_.components.empty())
      return Mistake{path, "needs a component: the first is the main body"};
    if (kind_.components.size() > kMaxComponents)
      return Mistake{path, fmt::format("is over the limit of {} components", kMaxComponents)};
    PS_CHECK(CheckNamed(kind_.components, path, "components", places_));
    PS_CHECK(CheckNamed(kind_.counters, path, "counters"));
    for (std::size_t i = 0; i < kind_.counters.size(); ++i) {
      const CounterSpec& counter = kind_.counters[i];
      if (counter.start < counter.min || counter.start > counter.max)
        return Mistake{Element(path, "counters", i), "needs min <= start <= max"};
    }
    for (std::size_t i = 0; i < kind_.components.size(); ++i)
      PS_CHECK(CheckComponent(i, Element(path, "components", i)));
    return std::nullopt;
  }

 private:
  MaybeMistake CheckComponent(std::size_t index, const std::string& path) {
    const ComponentSpec& component = kind_.components[index];
    const bool main = index == 0;
    if (main && (component.travel || !component.parent.empty() ||
                 !(PoseFrom(component.position, component.rotation) == Pose{}))) {
      return Mistake{path, "the main body has no parent, travel, position or rotation of its own"};
    }
    if (main && component.shapes.empty() && !kind_.fixed)
      return Mistake{path, "the main body of a loose item needs a shape"};
    PS_CHECK(CheckReference(path + ".parent", "earlier component", component.parent,
                            NamesOf(std::span(kind_.components).first(index))));
    PS_CHECK(CheckNamed(component.logics, path, "logics", logic_names_));
    PS_CHECK(CheckNamed(component.points, path, "points", places_));
    for (std::size_t i = 0; i < component.shapes.size(); ++i)
      PS_CHECK(CheckSolid(component.shapes[i], Element(path, "shapes", i)));
    for (std::size_t i = 0; i < component.points.size(); ++i) {
      if (component.points[i].male.empty() != component.points[i].female.empty()) continue;
      return Mistake{Element(path, "points", i), "needs exactly one of male and female"};
    }
    for (std::size_t i = 0; i < component.logics.size(); ++i)
      PS_CHECK(CheckLogic(component, main, component.logics[i], Element(path, "logics", i)));
    if (component.travel && component.travel->swing && component.shapes.empty())
      return Mistake{path + ".travel.swing", "needs the component to have a shape, for its mass"};
    return component.travel ? CheckTravel(*component.travel, path + ".travel") : std::nullopt;
  }

  MaybeMistake CheckTravel(const TravelSpec& travel, const std::string& path) const {
    const std::array absent = {IsZero(ToVec3(travel.slide)), IsZero(ToVec3(travel.hinge)),
                               IsZero(ToVec3(travel.box))};
    if (std::count(absent.begin(), absent.end(), false) != 1)
      return Mistake{path, "needs exactly one of slide, hinge and box, and that not all zeros"};
    if (travel.detents == 1)
      return Mistake{path + ".detents", "counts both ends, so it is 0, or 2 or more"};
    if (travel.swing && !absent[2]) return Mistake{path + ".swing", "is for a slide or a hinge"};
    if (travel.swing && travel.swing->spring > 0 && !travel.spring_to && travel.detents == 0)
      return Mistake{path + ".swing.spring", "needs the travel's spring_to or detents to pull to"};
    if (travel.swing && travel.swing->spring == 0 && travel.spring_to)
      return Mistake{path + ".spring_to",
                     "needs a swing.spring to pull a swinging component there"};
    PS_CHECK(CheckCalls(signals_, travel.at_start, path, "at_start"));
    return CheckCalls(signals_, travel.at_end, path, "at_end");
  }

  MaybeMistake CheckLogic(const ComponentSpec& component, bool main, const LogicSpec& logic,
                          const std::string& path) const {
    if (logic.reach && IsZero(ToVec3(logic.reach->size)) == (logic.reach->radius == 0)) {
      return Mistake{path + ".reach", "needs exactly one of size and radius"};
    }
    std::map<std::tuple<ComponentState, Relation, ItemInput>, std::size_t> entries;
    for (std::size_t i = 0; i < logic.rules.size(); ++i) {
      const RuleSpec& rule = logic.rules[i];
      const std::string at = Element(path, "rules", i);
      if (!rule.state || !rule.relation || !rule.input || !rule.function) {
        return Mistake{at, "needs a state, a relation, an input and a function"};
      }
      // A later rule for the same entry gets the requests that fail the checks of this one.
      const std::tuple entry{*rule.state, *rule.relation, *rule.input};
      if (const auto last = entries.find(entry); last != entries.end()) {
        return Mistake{at, fmt::format("has the same state, relation and input as rules[{}], which "
                                       "has no checks; an entry has one function",
                                       last->second)};
      }
      if (rule.checks.empty() || rule.block) entries[entry] = i;
      if (*rule.input > ItemInput::kMainChanged && !component.travel)
        return Mistake{at + ".input", "AT_START and AT_END are for a component with travel"};
      if (const auto why = WhyRuleIsUnreachable(*rule.state, *rule.relation, *rule.input, main))
        return Mistake{at, *why};
      if (const auto why = WhyFunctionIsInvalid(*rule.function, *rule.state, kind_, main))
        return Mistake{at + ".function", *why};
      PS_CHECK(CheckRule(component, rule, at));
    }
    return std::nullopt;
  }

  MaybeMistake CheckRule(const ComponentSpec& component, const RuleSpec& rule,
                         const std::string& path) const {
    if (rule.function == ItemFunction::kAction && rule.action.empty())
      return Mistake{path + ".action", "is needed for an ACTION"};
    PS_CHECK(CheckReference(path + ".new_logic", "logic of this component", rule.new_logic,
                            NamesOf(component.logics)));
    std::vector<std::string> addresses = NamesOf(kind_.components);
    addresses.insert(addresses.end(), females_.begin(), females_.end());
    PS_CHECK(
        CheckReference(path + ".request", "component or female point", rule.request, addresses));
    for (std::size_t i = 0; i < rule.checks.size(); ++i) {
      const CheckSpec& check = rule.checks[i];
      const std::string at = Element(path, "checks", i);
      const Condition& condition = check.condition;
      const bool asks_router = !(condition.flag + condition.target + condition.function).empty();
      if (!asks_router && !check.hand &&
          (check.logic + check.occupied + check.empty + check.travel + check.counter).empty()) {
        return Mistake{at,
                       "needs a hand, a logic, occupied, empty, a flag or a function, or a travel "
                       "or a counter"};
      }
      PS_CHECK(CheckNumber(check, at));
      if (check.state && check.logic.empty()) return Mistake{at + ".state", "needs a logic"};
      PS_CHECK(CheckReference(at + ".logic", "logic", check.logic, logics_));
      PS_CHECK(CheckReference(at + ".occupied", "female point", check.occupied, females_));
      PS_CHECK(CheckReference(at + ".empty", "female point", check.empty, females_));
      if (asks_router) PS_CHECK(signals_.CheckCondition(at, condition));
    }
    for (std::size_t i = 0; i < rule.changes.size(); ++i) {
      const ChangeSpec& change = rule.changes[i];
      const std::string at = Element(path, "changes", i);
      if (change.counter.empty()) return Mistake{at + ".counter", "is needed"};
      if (change.add.has_value() == change.set.has_value())
        return Mistake{at, "needs exactly one of add and set"};
      PS_CHECK(CheckCounter(change.counter, change.on, at));
    }
    return CheckCalls(signals_, rule.calls, path, "calls");
  }

  MaybeMistake CheckNumber(const CheckSpec& check, const std::string& path) const {
    if (!check.travel.empty() && !check.counter.empty())
      return Mistake{path, "has both a travel and a counter; give each a check of its own"};
    if ((check.travel + check.counter).empty() == (check.at_least || check.at_most))
      return Mistake{path, "a travel or a counter goes with at_least, at_most or both"};
    if (check.at_least && check.at_most && *check.at_least > *check.at_most)
      return Mistake{path + ".at_least", "is more than at_most, so the check can never hold"};
    if (!check.on.empty() && check.counter.empty()) return Mistake{path + ".on", "needs a counter"};
    if (!check.travel.empty() && (check.at_least.value_or(0) > 1 || check.at_most.value_or(0) < 0))
      return Mistake{path, "a travel goes from 0 to 1, so the check can never hold"};
    PS_CHECK(CheckReference(path + ".travel", "component with travel", check.travel, travelling_));
    return CheckCounter(check.counter, check.on, path);
  }

  // Whose counter it is on a point is known only once something is attached there.
  MaybeMistake CheckCounter(const std::string& counter, const std::string& on,
                            const std::string& path) const {
    return on.empty()
               ? CheckReference(path + ".counter", "counter", counter, NamesOf(kind_.counters))
               : CheckReference(path + ".on", "female point", on, females_);
  }

  const KindSpec& kind_;
  const SignalChecker& signals_;
  std::vector<std::string> logics_;
  std::vector<std::string> females_;
  std::vector<std::string> travelling_;
  std::set<std::string> logic_names_;
  std::set<std::string> places_;  // Components and points, since a request may go to either.
};

// Checks an item's `attached_to`. The parent has to be an earlier item, which rules out cycles.
MaybeMistake CheckAttachment(const auto& kind_named, std::span<const ItemSpec> earlier,
                             const ItemSpec& item, const std::string& path) {
  PS_CHECK(CheckReference(path, "earlier item", item.attached_to, NamesOf(earlier)));
  const ItemKind& male = kind_named(item.kind);
  const ItemKind& female = kind_named(earlier[IndexNamed(earlier, item.attached_to)].kind);
  const auto attach_points = MatchingAttachPoints(male, female);
  if (!attach_points || male.spec.fixed) {
    return Mistake{path, "it needs to be loose, with a male point that fits a female point of " +
                             Quoted(item.attached_to)};
  }
  const std::string& tag = male.attach_points[attach_points->first].spec.male;
  auto free = std::count_if(
      female.attach_points.begin(), female.attach_points.end(),
      [&](const AttachPoint& attach_point) { return attach_point.spec.female == tag; });
  for (const ItemSpec& other : earlier) {
    if (other.attached_to != item.attached_to) continue;
    const auto taken = MatchingAttachPoints(kind_named(other.kind), female);
    if (taken && female.attach_points[taken->second].spec.female == tag) --free;
  }
  if (free > 0) return std::nullopt;
  return Mistake{path,
                 fmt::format("{} has no free point for {}", Quoted(item.attached_to), Quoted(tag))};
}

MaybeMistake CheckMalesFit(const ItemsSpec& spec) {
  const std::vector<KindSpec>& kinds = spec.item_kinds;
  std::vector<std::string> females;
  for (const std::vector<StowPointSpec>* points : {&spec.holsters, &spec.snap_zones}) {
    for (const StowPointSpec& point : *points) {
      if (!point.tag.empty()) females.push_back(point.tag);
    }
  }
  std::vector<std::pair<std::string, std::string>> males;
  for (std::size_t k = 0; k < kinds.size(); ++k) {
    for (std::size_t c = 0; c < kinds[k].components.size(); ++c) {
      const std::vector<PointSpec>& points = kinds[k].components[c].points;
      for (std::size_t i = 0; i < points.size(); ++i) {
        if (points[i].male.empty()) females.push_back(points[i].female);
        males.emplace_back(
            Element(Element(Element("", "item_kinds", k), "components", c), "points", i) + ".male",
            points[i].male);
      }
    }
  }
  for (const auto& [path, tag] : males)
    PS_CHECK(CheckReference(path, "female point with the tag", tag, females));
  return std::nullopt;
}

}  // namespace

MaybeMistake Items::CheckKinds(const std::vector<KindSpec>& specs, const SignalChecker& signals) {
  PS_CHECK(CheckNamed(specs, "", "item_kinds"));
  for (std::size_t i = 0; i < specs.size(); ++i)
    PS_CHECK(KindChecker(specs[i], signals).Check(Element("", "item_kinds", i)));
  return std::nullopt;
}

MaybeMistake Items::CheckScene(const Spec& spec, const LevelSpec& level,
                               const SignalChecker& signals) {
  const std::vector<KindSpec>& specs = spec.item_kinds;
  const std::vector<ItemSpec>& items = spec.items;
  std::map<std::string, ItemKind> built;
  const auto kind_named = [&](const std::string& name) -> const ItemKind& {
    if (!built.contains(name)) built.emplace(name, BuildKind(specs[IndexNamed(specs, name)]));
    return built.at(name);
  };
  const std::vector<std::string> actors = NamesOf(level.actors);
  PS_CHECK(CheckNamed(items, "", "items"));
  if (items.size() > kMaxItems)
    return Mistake{Element("", "items", kMaxItems),
                   fmt::format("is over the limit of {}", kMaxItems)};
  PS_CHECK(CheckKinds(specs, signals));
  PS_CHECK(CheckMalesFit(spec));
  const std::vector<std::string> kind_names = NamesOf(specs);
  for (std::size_t i = 0; i < items.size(); ++i) {
    const ItemSpec& item = items[i];
    const std::string path = Element("", "items", i);
    if (item.kind.empty()) return Mistake{path + ".kind", "is needed"};
    PS_CHECK(CheckReference(path + ".kind", "kind of item", item.kind, kind_names));
    PS_CHECK(CheckReference(path + ".actor", "actor", item.actor, actors));
    if (!item.attached_to.empty())
      PS_CHECK(CheckAttachment(kind_named, std::span(items).first(i), item, path + ".attached_to"));
  }
  PS_CHECK(CheckJoints(spec, actors));
  return CheckStowPoints(spec, actors);
}

}  // namespace playspace
