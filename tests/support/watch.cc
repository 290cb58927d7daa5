#include "support/watch.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include "support/files.h"

namespace playspace::test {

void Happenings::Play(std::span<const Input> inputs, const std::function<void()>& after_tick) {
  bool sound = true;
  const Status replayed = Replay(inputs, world, [&] {
    events.insert(events.end(), world.events().begin(), world.events().end());
    players.push_back(world.Player(0).value_or(PlayerView{}));
    after_tick();
    const std::vector<std::string> broken = world.CheckInvariants();
    if (!broken.empty() && std::exchange(sound, false))
      ADD_FAILURE() << "tick " << world.tick() << ": " << broken[0];
  });
  if (!replayed) throw std::invalid_argument(replayed.error().message);
}

std::vector<Event> Happenings::Events(EventType type) const {
  return Playthrough{.events = events}.Events(type);
}

std::vector<std::int64_t> Happenings::Ticks(EventType type) const {
  std::vector<std::int64_t> ticks;
  for (const Event& event : Events(type)) ticks.push_back(event.tick);
  return ticks;
}

std::vector<std::string> Happenings::Details(EventType type) const {
  std::vector<std::string> details;
  for (const Event& event : Events(type)) details.push_back(event.detail);
  return details;
}

std::vector<std::string> DiagramWith(const std::string& page, std::string_view state) {
  const std::vector<std::string> blocks = absl::StrSplit(Contents(SourcePath(page)), "```");
  for (const std::string& block : blocks) {
    if (block.find(fmt::format("\n  {} --> ", state)) == std::string::npos) continue;
    std::vector<std::string> lines = absl::StrSplit(block, '\n');
    std::erase_if(lines,
                  [](const std::string& line) { return line.find(" --> ") == std::string::npos; });
    return lines;
  }
  return {};
}

std::string MistakeIn(const std::string& text) { return ErrorOf(Scene::Parse(Floor() + text)); }

}  // namespace playspace::test
