#include "simulation/story/config.h"

#include "simulation/story/story.h"

#include <fmt/format.h>

namespace playspace {
namespace {

std::vector<SwingKey> EasedSwing(double seconds, double height) {
  constexpr int kKeys = 12;
  std::vector<SwingKey> keys;
  for (int key = 1; key <= kKeys; ++key) {
    const double fraction = static_cast<double>(key) / kKeys;
    keys.push_back({seconds * fraction, height * fraction * fraction * (3 - 2 * fraction)});
  }
  return keys;
}

MaybeMistake CheckSwing(const std::string& rope, std::string_view field,
                        const std::vector<SwingKey>& keys, double sign) {
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const std::string path = Element(rope, field, i);
    if (i > 0 && keys[i].time <= keys[i - 1].time)
      return Mistake{path + ".time", "must be later than the key before"};
    if (keys[i].time == 0 && keys[i].height != 0)
      return Mistake{path + ".time", "is 0, when the height has to be 0"};
    if (i + 1 == keys.size() && keys[i].height * sign <= 0) {
      return Mistake{path + ".height", fmt::format("must end {} 0", sign > 0 ? "above" : "below")};
    }
  }
  return std::nullopt;
}

MaybeMistake CheckRopes(const std::vector<RopeSpec>& ropes) {
  PS_CHECK(CheckNamed(ropes, "", "ropes"));
  for (std::size_t i = 0; i < ropes.size(); ++i) {
    const std::string path = Element("", "ropes", i);
    PS_CHECK(CheckSwing(path, "left_up", ropes[i].left_up, 1));
    PS_CHECK(CheckSwing(path, "right_up", ropes[i].right_up, 1));
    PS_CHECK(CheckSwing(path, "left_down", ropes[i].left_down, -1));
    PS_CHECK(CheckSwing(path, "right_down", ropes[i].right_down, -1));
  }
  return std::nullopt;
}

MaybeMistake CheckCues(const NarrativeSpec& narrative, const SignalChecker& signals,
                       const std::vector<std::string>& places) {
  PS_CHECK(CheckNamed(narrative.events, "narrative", "events"));
  for (std::size_t i = 0; i < narrative.events.size(); ++i) {
    PS_CHECK(CheckCalls(signals, narrative.events[i].calls, Element("narrative", "events", i)));
  }
  for (std::size_t i = 0; i < narrative.triggers.size(); ++i) {
    const TriggerSpec& trigger = narrative.triggers[i];
    const std::string path = Element("narrative", "triggers", i);
    if (trigger.sequence.empty()) return Mistake{path + ".sequence", "is needed"};
    PS_CHECK(CheckReference(path + ".sequence", "sequence", trigger.sequence,
                            NamesOf(narrative.sequences)));
    if (trigger.volume.empty() == (trigger.target + trigger.function).empty())
      return Mistake{path, "needs either a volume, or a target and a function"};
    PS_CHECK(CheckReference(path + ".volume", "volume", trigger.volume, places));
    if (trigger.volume.empty())
      PS_CHECK(signals.CheckCall(path, {trigger.target, trigger.function}));
  }
  return std::nullopt;
}

MaybeMistake CheckCarriers(const auto& list, const std::string& parent, std::string_view field,
                           const std::vector<std::string>& actors) {
  for (std::size_t i = 0; i < list.size(); ++i)
    PS_CHECK(CheckReference(Element(parent, field, i) + ".actor", "actor", list[i].actor, actors));
  return std::nullopt;
}

std::vector<Transition<int>> TransitionsOf(const ActionSetSpec& set) {
  std::vector<Transition<int>> table;
  for (int state = 0; state < std::ssize(set.states); ++state) {
    table.push_back({state, StartStateOf(set), "a death or a timeout"});
    for (const NextSpec& next : set.states[state].next)
      table.push_back({state, IndexNamed(set.states, next.state), "next"});
  }
  for (const ActionSpec& action : set.actions) {
    for (const std::string& from : action.from)
      table.push_back(
          {IndexNamed(set.states, from), IndexNamed(set.states, action.to), "an action"});
  }
  return table;
}

}  // namespace

MaybeMistake Story::CheckScene(const Spec& spec, const LevelSpec& level,
                               const SignalChecker& signals) {
  std::vector<std::string> places = NamesOf(level.volumes);
  for (const VolumeDescription& volume : level.volumes) {
    if (!volume.tag.empty()) places.push_back(volume.tag);
  }
  PS_CHECK(CheckCues(spec.narrative, signals, places));
  PS_CHECK(CheckRopes(spec.ropes));
  const std::vector<std::string> actors = NamesOf(level.actors);
  PS_CHECK(CheckCarriers(spec.ropes, "", "ropes", actors));
  PS_CHECK(CheckCarriers(spec.actions.interactables, "actions", "interactables", actors));
  return CheckActions(spec.actions, signals, places);
}

int StartStateOf(const ActionSetSpec& set) {
  return set.start.empty() ? 0 : IndexNamed(set.states, set.start);
}

StoryConfig Story::Build(const Spec& spec, const LevelConfig& level) {
  StoryConfig built{spec, {}, {}, StartStateOf(spec.actions), TransitionsOf(spec.actions)};
  for (const InteractableSpec& thing : spec.actions.interactables)
    built.interactable_sites.push_back({level.ActorNamed(thing.actor), {ToVec3(thing.position)}});
  for (RopeSpec& rope : built.ropes) {
    built.rope_sites.push_back(
        {level.ActorNamed(rope.actor), PoseFrom(rope.position, rope.rotation)});
    for (std::vector<SwingKey>* up : {&rope.left_up, &rope.right_up}) {
      if (up->empty()) *up = EasedSwing(0.6, 0.4);
    }
    for (std::vector<SwingKey>* down : {&rope.left_down, &rope.right_down}) {
      if (down->empty()) *down = EasedSwing(0.5, -0.4);
    }
  }
  return built;
}

}  // namespace playspace
