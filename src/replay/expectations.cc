#include "replay/expectations.h"

#include <absl/strings/str_format.h>

#include <limits>

#include "core/concat.h"
#include "core/event_log.h"
#include "core/nearest_name.h"
#include "math/vector.h"

namespace playspace {
namespace {

using schema::Expectation;
using Triple = google::protobuf::RepeatedField<double>;

constexpr std::int64_t kForEver = std::numeric_limits<std::int64_t>::max();

struct Place {
  std::string_view name;
  bool given;
  const schema::Region& region;
};

std::array<Place, 4> PlacesOf(const Expectation& e) {
  return {{{"feet", e.has_feet(), e.feet()},
           {"head", e.has_head(), e.head()},
           {"left", e.has_left(), e.left()},
           {"right", e.has_right(), e.right()}}};
}

bool AnyPlace(const Expectation& e) {
  return e.has_feet() || e.has_head() || e.has_left() || e.has_right();
}
bool HasRange(const Expectation& e) { return e.has_from() || e.has_to() || e.always(); }

Vec3 ToVec3(const Triple& triple) { return {triple[0], triple[1], triple[2]}; }
std::string Text(const Vec3& v) {
  return absl::StrFormat("(%.4f, %.4f, %.4f)", v.x(), v.y(), v.z());
}

std::optional<std::string> Outside(const schema::Region& region, const Vec3& point) {
  if (!region.near().empty()) {
    const double distance = (point - ToVec3(region.near())).norm();
    if (!(distance <= region.within())) {
      return absl::StrFormat("%.4f m from %s, and not within %g m", distance,
                             Text(ToVec3(region.near())), region.within());
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (!region.min().empty() && !(point[axis] >= region.min(axis))) {
      return Concat("where ", "xyz"[axis], " is under ", region.min(axis));
    }
    if (!region.max().empty() && !(point[axis] <= region.max(axis))) {
      return Concat("where ", "xyz"[axis], " is over ", region.max(axis));
    }
  }
  return std::nullopt;
}

std::optional<std::string> StateFault(const Expectation& e, const PlayerView& player) {
  if (e.has_mode() && player.mode != static_cast<Mode>(e.mode())) {
    return Concat("the mode is ", Name(player.mode), ", not ", Name(static_cast<Mode>(e.mode())));
  }
  if (e.has_never_mode() && player.mode == static_cast<Mode>(e.never_mode())) {
    return Concat("the mode is ", Name(player.mode));
  }
  const std::array points = {player.feet, player.head.position, player.hands[kLeft].solid.position,
                             player.hands[kRight].solid.position};
  const std::array<Place, 4> places = PlacesOf(e);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Vec3 point = playspace::ToVec3(points[i]);
    if (const auto outside = Outside(places[i].region, point)) {
      return Concat(places[i].name, " is at ", Text(point), ", ", *outside);
    }
  }
  return std::nullopt;
}

}  // namespace

Status CheckExpectation(const Expectation& e, const std::string& path, const Document& document) {
  const auto fail = [&](std::string_view cause) { return document.ErrorAt(path, cause); };
  if (e.has_event() == (e.has_mode() || e.has_never_mode() || AnyPlace(e))) {
    return fail(
        "needs either an event, or one or more of mode, never_mode, feet, head, left and right");
  }
  if (e.has_at() && HasRange(e)) return fail("has both a time (at) and a range");
  if (e.always() && (e.has_from() || e.has_to())) return fail("has both always and from or to");
  if (e.has_to() && e.to() < e.from()) return fail("its range ends before it starts");
  if (!e.has_event() && (e.has_tag() || e.has_count() || e.has_at_least() || e.has_at_most())) {
    return fail("tag, count, at_least and at_most need an event");
  }
  if (e.has_count() && (e.has_at_least() || e.has_at_most()))
    return fail("has both count and at_least or at_most");
  if (e.has_at_least() && e.at_least() == 0 && !e.has_at_most())
    return fail("at_least: 0 cannot fail");
  for (const auto& [name, given, region] : PlacesOf(e)) {
    if (given && region.near().empty() &&
        (region.has_within() || (region.min().empty() && region.max().empty()))) {
      return document.ErrorAt(Concat(path, ".", name), "needs near (with within), min or max");
    }
  }
  const std::vector<std::string> types(EventNames().begin(), EventNames().end());
  if (e.has_event() && std::find(types.begin(), types.end(), e.event()) == types.end()) {
    return document.ErrorAt(path + ".event", Concat("there is no event ", Quoted(e.event()),
                                                    DidYouMean(e.event(), types)));
  }
  return {};
}

ExpectationWatch::ExpectationWatch(const Expectation& expectation, int number, int tick_rate)
    : expectation_(expectation), number_(number) {
  const Expectation& e = expectation;
  const auto nearest_tick = [&](double time) {
    return static_cast<std::int64_t>(std::floor(time * tick_rate + 0.5));
  };
  const std::int64_t slack = e.has_event() ? 1 : 0;
  first_tick_ = e.has_at() ? nearest_tick(e.at()) - slack : nearest_tick(e.from());
  last_tick_ = e.has_at()   ? nearest_tick(e.at()) + slack
               : e.has_to() ? nearest_tick(e.to())
                            : kForEver;
  at_end_ = !e.has_at() && !HasRange(e) && (e.has_mode() || AnyPlace(e));
}

void ExpectationWatch::AfterTick(const World& world) {
  const Expectation& e = expectation_;
  if (failure_ || world.tick() < first_tick_ || world.tick() > last_tick_) return;
  if (!e.has_event()) return CheckState(world);
  for (const Event& event : world.events()) {
    if (Name(event.type) != e.event() || (e.has_player() && event.player != e.player()) ||
        (e.has_tag() && event.tag != e.tag())) {
      continue;
    }
    if (count_++ == 0) first_event_time_ = event.time;
  }
}

void ExpectationWatch::CheckState(const World& world) {
  const Expectation& e = expectation_;
  if (at_end_ && !e.has_never_mode()) return;
  const std::optional<PlayerView> player = world.Player(e.player());
  if (!player) return;
  seen_player_ = true;
  // With a place that is for the end, "never" still means never.
  if (at_end_ && player->mode != static_cast<Mode>(e.never_mode())) return;
  if (const std::optional<std::string> fault = StateFault(e, *player)) {
    failure_ = absl::StrFormat("at tick %d (%.3f s) %s", world.tick(), world.time(), *fault);
  }
}

std::optional<std::string> ExpectationWatch::JudgeCount() const {
  const Expectation& e = expectation_;
  const std::int64_t least = e.has_count()                         ? e.count()
                             : e.has_at_least() || e.has_at_most() ? e.at_least()
                                                                   : 1;
  const std::int64_t most = e.has_count() ? e.count() : e.has_at_most() ? e.at_most() : kForEver;
  if (count_ >= least && count_ <= most) return std::nullopt;
  const std::string first =
      count_ > 0 ? absl::StrFormat(" (first at %.3f s)", first_event_time_) : "";
  const std::string_view bound = least == most ? "" : count_ < least ? "at least " : "at most ";
  return Concat(e.event(), " happened ", count_, count_ == 1 ? " time" : " times",
                e.has_at() || HasRange(e) ? " then" : "", first, ", not ", bound,
                count_ < least ? least : most);
}

std::optional<std::string> ExpectationWatch::Finish(const World& world) {
  const Expectation& e = expectation_;
  const std::optional<PlayerView> player = world.Player(e.player());
  if (!failure_) {
    // What would have happened in a part of the range that never ran is not known.
    const std::int64_t needed = e.has_at() && e.has_event()               ? first_tick_ + 1
                                : e.has_event() || last_tick_ == kForEver ? first_tick_
                                                                          : last_tick_;
    if (world.tick() < needed) {
      failure_ = absl::StrFormat("the run ends too soon, at %.3f s", world.time());
    } else if (e.has_event()) {
      failure_ = JudgeCount();
    } else if (at_end_ ? !player : !seen_player_) {
      failure_ = Concat("player ", e.player(), " is not in the world then");
    } else if (const auto fault = at_end_ ? StateFault(e, *player) : std::nullopt) {
      failure_ = "at the end " + *fault;
    }
  }
  if (!failure_) return std::nullopt;
  return Concat(e.has_name() ? Quoted(e.name()) : Concat("expect[", number_, "]"), ": ", *failure_);
}

}  // namespace playspace
