// A playthrough that keeps its world, and one view of it on every tick.
#pragma once

#include <fmt/format.h>

#include <functional>
#include <set>

#include "support/play.h"

namespace playspace::test {

struct Happenings {
  // A broken invariant fails the test.
  void Play(std::span<const Input> inputs, const std::function<void()>& after_tick);

  std::vector<Event> Events(EventType type) const;
  std::vector<std::int64_t> Ticks(EventType type) const;
  std::vector<std::string> Details(EventType type) const;

  Scene scene;
  World world{scene};
  std::vector<Event> events{};
  std::vector<PlayerView> players{};  // Player 0.
};

template <class View>
struct Watch : Happenings {
  Watch(const Scene& level, std::span<const Input> inputs,
        const std::function<View(const World&)>& view)
      : Happenings{level} {
    Play(inputs, [&] { ticks.push_back(view(world)); });
  }

  const View& At(double seconds) const {
    return ticks.at(std::lround(seconds * scene.tick_rate()));
  }
  // Each change of mode that showed from one tick to the next, as "from to".
  void AddChanges(std::set<std::string>& changes) const {
    for (std::size_t i = 1; i < ticks.size(); ++i) {
      if (ticks[i - 1].mode != ticks[i].mode)
        changes.insert(fmt::format("{} {}", Name(ticks[i - 1].mode), Name(ticks[i].mode)));
    }
  }

  std::vector<View> ticks;
};

template <class Table>
std::set<std::string> ChangesIn(const Table& table) {
  std::set<std::string> changes;
  for (const auto& [from, to, when] : table)
    changes.insert(fmt::format("{} {}", Name(from), Name(to)));
  return changes;
}

// The lines of a page's diagram that has that state in it.
std::vector<std::string> DiagramWith(const std::string& page, std::string_view state);

template <class Table>
void ExpectDiagramIs(const std::string& page, const Table& table) {
  std::vector<std::string> lines;
  for (const auto& [from, to, when] : table)
    lines.push_back(fmt::format("  {} --> {}: {}", Name(from), Name(to), when));
  EXPECT_EQ(DiagramWith(page, Name(table[0].from)), lines);
}

// Why a scene with a floor and that text is refused.
std::string MistakeIn(const std::string& text);

}  // namespace playspace::test
