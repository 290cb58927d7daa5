#include "support/items.h"

#include <fmt/format.h>

#include <sstream>

namespace playspace::test {

std::string Rule(const std::string& entry, const std::string& more) {
  std::istringstream words(entry);
  std::string text = "rules {";
  for (const char* field : {"state", "relation", "input", "function"}) {
    std::string word;
    words >> word;
    text += fmt::format(" {}: {}", field, word);
  }
  return fmt::format("{} {} }}\n", text, more);
}

std::string PlainLogic(const std::string& more) {
  return "logics { name: 'plain' " + Rule("RESTING PUBLIC GRIP_CLOSE PICKUP") +
         Rule("HELD USER GRIP_OPEN DROP") + more + " }\n";
}

std::string Thing(const std::string& name, const std::string& shape, const Vector3& position,
                  const std::string& item, const std::string& kind, const std::string& logic) {
  return fmt::format(
      "item_kinds {{ name: '{}' {} components {{ name: 'body' shapes {{ {} }} {}}} }}\nitems {{ "
      "name: '{}' kind: '{}' position: {} {} }}\n",
      name, kind, shape, PlainLogic(logic), name, name, ListText(position), item);
}

std::string Boxes(const std::string& name, const Vector3& size, const std::vector<Vector3>& places,
                  const std::string& kind) {
  std::string text = fmt::format(
      "item_kinds {{ name: '{}' {} components {{ name: 'body' shapes {{ box: {} }} {}}} }}\n", name,
      kind, ListText(size), PlainLogic());
  for (std::size_t i = 0; i < places.size(); ++i)
    text += fmt::format("items {{ name: '{0}{1}' kind: '{0}' position: {2} }}\n", name, i,
                        ListText(places[i]));
  return text;
}

std::string Door(const std::string& travel) {
  return "item_kinds { name: 'door' fixed: true mass: 30 components { name: 'post' } components { "
         "name: 'leaf' shapes { box: [0.9, 2, 0.04] position: [0.45, 0, 0] } travel { hinge: [0, "
         "1, "
         "0] angle: 100 " +
         travel + " } logics { name: 'handle' reach { position: [0.8, 0, 0] radius: 0.12 } " +
         Rule("RESTING PUBLIC GRIP_CLOSE MANIPULATE") + Rule("MANIPULATED USER GRIP_OPEN RELEASE") +
         "} } } items { name: 'door' kind: 'door' position: [-0.45, 1.01, -1] }\n";
}

ItemRun::ItemRun(const std::string& text, const Script& script, const Settings& settings)
    : scene(MakeScene(text, settings)), world(scene) {
  bool sound = true;
  const Status played = Replay(script.inputs(), world, [&] {
    const std::vector<std::string> broken = world.CheckInvariants();
    if (sound && !broken.empty()) ADD_FAILURE() << "tick " << world.tick() << ": " << broken[0];
    sound = sound && broken.empty();
    events.insert(events.end(), world.events().begin(), world.events().end());
    player.push_back(world.Player(0).value_or(PlayerView{}));
    for (const std::string& name : world.Items())
      items[name].resize(world.tick() + 1, world.Item(name).value_or(ItemView{}));
  });
  if (!played) ADD_FAILURE() << played.error().message;
}

const ItemView& ItemRun::At(double seconds, const std::string& item) const {
  return items.at(item).at(std::lround(seconds * scene.tick_rate()));
}

const PlayerView& ItemRun::PlayerAt(double seconds) const {
  return player.at(std::lround(seconds * scene.tick_rate()));
}

std::vector<Event> ItemRun::Events(EventType type) const {
  std::vector<Event> some = events;
  std::erase_if(some, [&](const Event& event) { return event.type != type; });
  return some;
}

std::vector<std::string> ItemRun::Refusals() const {
  std::vector<std::string> details;
  for (const Event& event : events) {
    if (Name(event.type).ends_with(".refused")) details.push_back(event.detail);
  }
  return details;
}

double ItemRun::LargestMove(const std::string& item, const Vector3& point,
                            double from_seconds) const {
  const std::vector<ItemView>& ticks = items.at(item);
  double largest = 0;
  for (std::size_t i = std::lround(from_seconds * scene.tick_rate()) + 1; i < ticks.size(); ++i) {
    largest = std::max(
        largest,
        (ToPose(ticks[i].pose) * ToVec3(point) - ToPose(ticks[i - 1].pose) * ToVec3(point)).norm());
  }
  return largest;
}

}  // namespace playspace::test
