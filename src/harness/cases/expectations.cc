#include "harness/cases/expectations.h"

#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <limits>

#include "harness/cases/stack_figures.h"
#include "harness/compare/baseline.h"
#include "harness/compare/event_text.h"
#include "harness/explore/traps.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/text.h"
#include "simulation/math/vector.h"
#include "simulation/pawn/volumes.h"
#include "simulation/system/event_log.h"
#include "simulation/world/internals.h"

namespace playspace {
namespace {

using schema::Expectation;
using Triple = google::protobuf::RepeatedField<double>;

constexpr std::int64_t kMostEventTicks = 1000;
constexpr std::int64_t kUnbounded = std::numeric_limits<std::int64_t>::max();

struct BodyPart {
  std::string_view name;
  bool given;
  const schema::Region& region;
};

std::array<BodyPart, 5> PlacesOf(const Expectation& e) {
  return {{{"feet", e.has_feet(), e.feet()},
           {"head", e.has_head(), e.head()},
           {"left", e.has_left(), e.left()},
           {"right", e.has_right(), e.right()},
           {"place", e.has_place(), e.place()}}};
}

bool AnyPlace(const Expectation& e) {
  return e.has_feet() || e.has_head() || e.has_left() || e.has_right() || e.has_place();
}
// Whether it is about the state at the end, unless it gives a time.
bool IsAboutState(const Expectation& e) {
  return e.has_mode() || AnyPlace(e) || e.has_load() || e.has_stack();
}
bool HasRange(const Expectation& e) { return e.has_from() || e.has_to() || e.always(); }

Vec3 ToVec3(const Triple& triple) { return {triple[0], triple[1], triple[2]}; }
std::string PointText(const Vec3& v) {
  return absl::StrFormat("(%.4f, %.4f, %.4f)", v.x(), v.y(), v.z());
}

std::optional<std::string> Outside(const schema::Region& region, const Vec3& point) {
  if (!region.near().empty()) {
    const double distance = (point - ToVec3(region.near())).norm();
    if (!(distance <= region.within())) {
      return absl::StrFormat("%.4f m from %s, and not within %g m", distance,
                             PointText(ToVec3(region.near())), region.within());
    }
  }
  for (int axis = 0; axis < 3; ++axis) {
    if (!region.min().empty() && !(point[axis] >= region.min(axis))) {
      return fmt::format("where {} is under {}", "xyz"[axis], region.min(axis));
    }
    if (!region.max().empty() && !(point[axis] <= region.max(axis))) {
      return fmt::format("where {} is over {}", "xyz"[axis], region.max(axis));
    }
  }
  return std::nullopt;
}

// Why a region is of no use, or nothing.
std::string_view RegionFault(const schema::Region& region) {
  const bool has_box = !region.min().empty() || !region.max().empty();
  if (region.near().empty() && (region.has_within() || !has_box))
    return "needs near (with within), min or max";
  bool bounded = !region.near().empty();
  for (int axis = 0; axis < 3; ++axis) {
    const double low = region.min().empty() ? -INFINITY : region.min(axis);
    const double high = region.max().empty() ? INFINITY : region.max(axis);
    if (low > high) return "its min is above its max";
    bounded = bounded || low > -INFINITY || high < INFINITY;
  }
  return bounded ? "" : "is open on every side, so it holds everything";
}

std::optional<std::string> StateFault(const Expectation& e, const PlayerView& player,
                                      const World& world) {
  const std::optional<ItemView> item = e.has_item() ? world.Item(e.item()) : ItemView{};
  if (!item) return Quoted(e.item()) + " is not in the world";
  const std::optional<DroneView> drone = e.has_drone() ? world.Drone(e.drone()) : DroneView{};
  if (!drone) return "there is no drone " + Quoted(e.drone());
  if (e.has_mode() && player.mode != static_cast<Mode>(e.mode())) {
    return fmt::format("the mode is {}, not {}", Name(player.mode),
                       Name(static_cast<Mode>(e.mode())));
  }
  if (e.has_never_mode() && player.mode == static_cast<Mode>(e.never_mode())) {
    return fmt::format("the mode is {}", Name(player.mode));
  }
  const std::array points = {player.feet, player.head.position, player.hands[kLeft].solid.position,
                             player.hands[kRight].solid.position,
                             (e.has_drone() ? drone->pose : item->pose).position};
  const std::array<BodyPart, 5> places = PlacesOf(e);
  for (std::size_t i = 0; i < places.size(); ++i) {
    const Vec3 point = playspace::ToVec3(points[i]);
    if (const auto outside = Outside(places[i].region, point)) {
      return fmt::format("{} is at {}, {}",
                         places[i].name == "place" ? Quoted(e.item() + e.drone()) : places[i].name,
                         PointText(point), *outside);
    }
  }
  return StackFault(e, world);
}

struct Limit {
  const char* name;
  bool given;
  double most;
  double measured;
};

std::vector<Limit> LimitsOf(const schema::ComfortBudget& b, const Comfort& c) {
  std::vector<Limit> limits = {
      {"peak_translation", b.has_peak_translation(), b.peak_translation(), c.translation.peak},
      {"total_translation", b.has_total_translation(), b.total_translation(), c.translation.total},
      {"peak_acceleration", b.has_peak_acceleration(), b.peak_acceleration(), c.acceleration.peak},
      {"total_acceleration", b.has_total_acceleration(), b.total_acceleration(),
       c.acceleration.total},
      {"peak_rotation", b.has_peak_rotation(), b.peak_rotation(), c.rotation.peak},
      {"total_rotation", b.has_total_rotation(), b.total_rotation(), c.rotation.total}};
  std::erase_if(limits, [](const Limit& limit) { return !limit.given; });
  return limits;
}

}  // namespace

Status CheckExpectation(const Expectation& e, const std::string& path, const Document& document) {
  const auto fail = [&](std::string_view cause) { return document.ErrorAt(path, cause); };
  const std::array subjects = {IsAboutState(e) || e.has_never_mode(),
                               e.has_event(),
                               e.has_never_inside(),
                               e.has_comfort(),
                               e.has_can_leave(),
                               e.invariants()};
  if (std::count(subjects.begin(), subjects.end(), true) != 1) {
    return fail(
        "needs either an event, or one or more of mode, never_mode, feet, head, left, "
        "right, place, load and stack, or one of never_inside, comfort, can_leave and invariants");
  }
  if (e.has_comfort() && LimitsOf(e.comfort(), {}).empty())
    return fail("its comfort sets no limit");
  if (e.has_comfort() && e.has_at()) return fail("comfort takes a range, not a time (at)");
  if ((e.has_can_leave() || e.invariants()) && (e.has_at() || HasRange(e))) {
    return fail("can_leave and invariants take no time or range");
  }
  if (e.has_can_leave() && (e.can_leave().min().empty() || e.can_leave().max().empty())) {
    return document.ErrorAt(path + ".can_leave", "needs min and max");
  }
  if (e.has_item() && e.has_drone()) return fail("has both an item and a drone");
  if (e.has_event() && e.has_item()) return fail("an event's item is named by actor");
  PS_TRY(CheckStackFigures(e, path, document));
  if ((e.has_item() || e.has_drone()) != (e.has_place() || e.has_load() || e.has_stack()))
    return fail("an item or a drone and its place go together");
  if (e.has_at() && HasRange(e)) return fail("has both a time (at) and a range");
  if (e.always() && (e.has_from() || e.has_to())) return fail("has both always and from or to");
  if (e.has_to() && e.to() < e.from()) return fail("its range ends before it starts");
  if (!e.has_event() && (e.has_tag() || e.has_actor() || e.has_detail() || e.has_other() ||
                         e.has_count() || e.has_at_least() || e.has_at_most())) {
    return fail("actor, other, detail, tag, count, at_least and at_most need an event");
  }
  if (e.has_count() && (e.has_at_least() || e.has_at_most()))
    return fail("has both count and at_least or at_most");
  if (e.has_at_least() && e.at_least() == 0 && !e.has_at_most())
    return fail("at_least: 0 cannot fail");
  if (e.has_at_most() && e.at_least() > e.at_most()) return fail("at_least is above at_most");
  if (e.has_mode() && e.has_never_mode() && e.mode() == e.never_mode())
    return fail("has the same mode and never_mode");
  for (const auto& [name, given, region] : PlacesOf(e)) {
    const std::string_view fault = given ? RegionFault(region) : "";
    if (!fault.empty()) return document.ErrorAt(fmt::format("{}.{}", path, name), fault);
  }
  if (const std::string_view fault = e.has_can_leave() ? RegionFault(e.can_leave()) : "";
      !fault.empty())
    return document.ErrorAt(path + ".can_leave", fault);
  if (e.has_event() && !EventTypeNamed(e.event())) {
    const std::vector<std::string> types(EventNames().begin(), EventNames().end());
    return document.ErrorAt(
        path + ".event",
        fmt::format("there is no event {}{}", Quoted(e.event()), DidYouMean(e.event(), types)));
  }
  return {};
}

bool Matches(const Expectation& e, const Event& event) {
  return Name(event.type) == e.event() && (!e.has_player() || event.player == e.player()) &&
         (!e.has_tag() || event.tag == e.tag()) && (!e.has_actor() || event.actor == e.actor()) &&
         (!e.has_other() || event.other == e.other()) &&
         event.detail.find(e.detail()) != std::string::npos;
}

Result<ExpectationChecker> ExpectationChecker::Create(const Case& played, int number,
                                                      const Scene& scene) {
  ExpectationChecker checker(played, number, scene);
  if (!checker.expectation_.has_never_inside()) return checker;
  const std::string& name = checker.expectation_.never_inside();
  const std::vector<Volume>& volumes = Internals::Of(scene)->level.volumes;
  for (const Volume& volume : volumes) {
    if (volume.name == name) checker.volume_ = &volume;
  }
  if (checker.volume_ != nullptr) return checker;
  return played.ErrorAt(fmt::format("expect[{}].never_inside", number),
                        fmt::format("the scene has no volume {}{}", Quoted(name),
                                    DidYouMean(name, NamesOf(volumes))));
}

ExpectationChecker::ExpectationChecker(const Case& played, int number, const Scene& scene)
    : played_(played), expectation_(played.message.expect(number)), number_(number), scene_(scene) {
  const Expectation& e = expectation_;
  const auto nearest_tick = [&](double time) {
    return static_cast<std::int64_t>(std::floor(time * scene.tick_rate() + 0.5));
  };
  const std::int64_t slack = e.has_event() ? 1 : 0;
  first_tick_ = e.has_at() ? nearest_tick(e.at()) - slack : nearest_tick(e.from());
  last_tick_ = e.has_at()   ? nearest_tick(e.at()) + slack
               : e.has_to() ? nearest_tick(e.to())
                            : kUnbounded;
  at_end_ = !e.has_at() && !HasRange(e) && (IsAboutState(e) || e.has_can_leave());
}

void ExpectationChecker::AfterTick(World& world) {
  const Expectation& e = expectation_;
  if (failure_ || world.tick() < first_tick_ || world.tick() > last_tick_) return;
  if (e.has_comfort()) comfort_.AfterTick(world);
  if (!e.has_event()) return CheckState(world);
  for (const Event& event : world.events()) {
    if (Matches(e, event) && ++count_ <= kMostEventTicks) event_ticks_.push_back(event.tick);
  }
}

void ExpectationChecker::CheckState(World& world) {
  const Expectation& e = expectation_;
  if (at_end_ && !e.has_never_mode() && (entered_ || !e.has_can_leave())) return;
  const std::optional<PlayerView> player = world.Player(e.player());
  if (!player) return;
  if (e.has_can_leave()) {
    entered_ = !Outside(e.can_leave(), playspace::ToVec3(player->feet));
    return;
  }
  seen_player_ = true;
  // never_mode is checked on every tick, even if the expectation's place is only for the end.
  if (at_end_ && player->mode != static_cast<Mode>(e.never_mode())) return;
  const Simulation& simulation = Internals::Of(world);
  const PawnState& pawn = simulation.pawns().StateOf(e.player());
  const std::optional<std::string> fault =
      volume_ != nullptr && IsInside(pawn, *volume_, simulation.level().scenery())
          ? "the pawn is in " + Quoted(e.never_inside())
          : StateFault(e, *player, world);
  if (!fault) return;
  failure_ = {world.tick(),
              absl::StrFormat("at tick %d (%.3f s) %s", world.tick(), world.time(), *fault)};
}

std::optional<Failure> ExpectationChecker::EvaluateCount(const World& world) const {
  const Expectation& e = expectation_;
  const std::int64_t least = e.has_count()                         ? e.count()
                             : e.has_at_least() || e.has_at_most() ? e.at_least()
                                                                   : 1;
  const std::int64_t most = e.has_count() ? e.count() : e.has_at_most() ? e.at_most() : kUnbounded;
  if (count_ >= least && count_ <= most) return std::nullopt;
  const auto seconds = [&](std::int64_t tick) {
    return absl::StrFormat("%.3f s", static_cast<double>(tick) / scene_.tick_rate());
  };
  const std::string first = count_ > 0 ? " (first at " + seconds(event_ticks_[0]) + ")" : "";
  const std::string_view bound = least == most ? "" : count_ < least ? "at least " : "at most ";
  const std::string_view when = e.has_at() || HasRange(e) ? " then" : "";
  Failure failure{count_ > 0 ? event_ticks_[0] : std::min(last_tick_, world.tick()),
                  fmt::format("{} happened {}{}{}, not {}{}", e.event(), Count(count_, "time"),
                              when, first, bound, count_ < least ? least : most)};
  const std::vector<std::int64_t> stored =
      count_ < least ? TicksInBaseline() : std::vector<std::int64_t>();
  if (std::ssize(stored) <= count_) return failure;
  // The first that this run has nothing near, or else the first that is left over.
  const auto missing = std::mismatch(
      event_ticks_.begin(), event_ticks_.end(), stored.begin(),
      [&](std::int64_t own, std::int64_t old) { return own - old <= scene_.tick_rate() / 2; });
  failure.tick = *missing.second;
  failure.text += "; the baseline has one more at " + seconds(failure.tick);
  return failure;
}

// When the baseline has the expected event. It only explains a failure, so it reports no error.
std::vector<std::int64_t> ExpectationChecker::TicksInBaseline() const {
  std::vector<std::int64_t> ticks;
  const auto opened = BaselineReader::Open(played_.folder / kBaselineName);
  if (!played_.message.baseline() || !opened) return ticks;
  BaselineReader& baseline = **opened;
  for (Result<bool> more = baseline.Next(); more && *more && baseline.tick <= last_tick_;
       more = baseline.Next()) {
    for (const Event& event : baseline.events.value_or(std::span<const Event>())) {
      if (event.tick >= first_tick_ && Matches(expectation_, event)) ticks.push_back(event.tick);
    }
  }
  return ticks;
}

std::optional<Failure> ExpectationChecker::EvaluateComfort() const {
  const Expectation& e = expectation_;
  for (const Comfort& comfort : comfort_.Finish()) {
    if (comfort.cause != kComfortCauses.at(e.comfort().cause())) continue;
    if (e.has_player() && comfort.player != e.player()) continue;
    for (const Limit& limit : LimitsOf(e.comfort(), comfort)) {
      if (limit.measured <= limit.most) continue;
      return Failure{
          comfort.worst[0].tick,
          absl::StrFormat("player %d's %s (%s) is %.4g, over the budget of %g", comfort.player,
                          limit.name, comfort.cause, limit.measured, limit.most)};
    }
  }
  return std::nullopt;
}

std::optional<Failure> ExpectationChecker::Evaluate(World& world) const {
  const Expectation& e = expectation_;
  const auto at_the_end = [&](const std::string& text) { return Failure{world.tick(), text}; };
  // A run that stops short of the range fails, since the rest of the range was never checked.
  const std::int64_t needed = e.has_at() && e.has_event()                 ? first_tick_ + 1
                              : e.has_event() || last_tick_ == kUnbounded ? first_tick_
                                                                          : last_tick_;
  if (world.tick() < needed) {
    return at_the_end(absl::StrFormat("the run ends too soon, at %.3f s", world.time()));
  }
  if (e.has_event()) return EvaluateCount(world);
  if (e.has_comfort() && (seen_player_ || !e.has_player())) return EvaluateComfort();
  if (e.invariants()) return std::nullopt;
  const std::optional<PlayerView> player = world.Player(e.player());
  if (at_end_ ? !player : !seen_player_) {
    return at_the_end(fmt::format("player {} is not in the world then", e.player()));
  }
  if (!at_end_ || !player) return std::nullopt;
  if (const auto fault = StateFault(e, *player, world)) return at_the_end("at the end " + *fault);
  if (!e.has_can_leave() || CanLeave(scene_, InitialStateOf(world, e.player()),
                                     {ToVec3(e.can_leave().min()), ToVec3(e.can_leave().max())})) {
    return std::nullopt;
  }
  return at_the_end("a search found no way out from " + PointText(playspace::ToVec3(player->feet)));
}

std::optional<std::string> ExpectationChecker::Note(const World& world) const {
  const Expectation& e = expectation_;
  const std::string path = fmt::format("expect[{}]", number_);
  if (e.has_can_leave() && !entered_)
    return played_.ErrorAt(path, "the pawn never entered the box of can_leave").message;
  if (!e.has_event() || !e.has_to() || world.tick() >= last_tick_ || world.tick() < first_tick_)
    return std::nullopt;
  return played_
      .ErrorAt(path, absl::StrFormat("its range runs to %g s, past the end of the run at %.3f s",
                                     e.to(), world.time()))
      .message;
}

std::optional<Failure> ExpectationChecker::Finish(World& world) {
  const Expectation& e = expectation_;
  std::optional<Failure> failure = failure_ ? failure_ : Evaluate(world);
  const std::string name = e.has_name() ? Quoted(e.name()) : fmt::format("expect[{}]", number_);
  if (failure) failure->text = name + ": " + failure->text;
  return failure;
}

}  // namespace playspace
