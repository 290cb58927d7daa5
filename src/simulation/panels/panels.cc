#include "simulation/panels/panels.h"

#include "simulation/pawn/hands.h"

namespace playspace {
namespace {

// A fingertip is on a panel from this far in front, and until it is this far through, in metres.
constexpr double kHoverDistance = 0.1;
constexpr double kDeepestPoke = 0.3;
// A press ends this far in front, so that a trembling finger presses once.
constexpr double kLiftDistance = 0.005;
// A hand that is on a panel may stray this far past its edge or its hover distance.
constexpr double kEdgeSlack = 0.01;
constexpr double kPressPulse = 0.5;

std::pair<double, double> FractionsOf(const Cursor& cursor, const Panel& panel) {
  return {0.5 + cursor.x / panel.width, 0.5 - cursor.y / panel.height};
}

bool IsFree(const Pawn& pawn, Side side) {
  const HandState& hand = pawn.state.hands[side];
  return hand.tracked.valid && !hand.hold && !pawn.controls.holds_item[side] &&
         !pawn.controls.masked;
}

}  // namespace

MaybeMistake Panels::CheckScene(const Spec& spec, const LevelSpec& level) {
  const std::vector<std::string> actors = NamesOf(level.actors);
  for (std::size_t i = 0; i < spec.panels.size(); ++i)
    PS_CHECK(
        CheckReference(Element("", "panels", i) + ".actor", "actor", spec.panels[i].actor, actors));
  return CheckNamed(spec.panels, "", "panels");
}

PanelsConfig Panels::Build(const Spec& spec, const LevelConfig& level) {
  PanelsConfig config;
  for (const PanelSpec& panel : spec.panels)
    config.panels.push_back(
        {panel, level.ActorNamed(panel.actor), PoseFrom(panel.position, panel.rotation)});
  return config;
}

Panels::Panels(const Config& config, State& state, Context& context, Items& items)
    : panels_(config.panels), cursors_(state.cursors), events_(context.events), items_(items) {
  if (!panels_.empty()) cursors_.reserve(std::size_t{2} * kMaxPlayers);
}

std::optional<Pose> Panels::PoseOf(int panel) const {
  return items_.scenery.PoseOn(panels_[panel].carrier, panels_[panel].pose);
}

bool Panels::Covers(int panel, const Vec3& place, double margin) const {
  return std::fabs(place.x()) <= panels_[panel].width / 2 + margin &&
         std::fabs(place.y()) <= panels_[panel].height / 2 + margin;
}

std::optional<Panels::Contact> Panels::Touch(const Pawn& pawn, Side side, int panel,
                                             const Cursor* cursor) const {
  const std::optional<Pose> pose = PoseOf(panel);
  if (!pose) return std::nullopt;
  const bool was_on = cursor != nullptr && cursor->panel == panel && cursor->by_fingertip;
  const double slack = was_on ? kEdgeSlack : 0;
  Contact contact{panel, true, pose->ToLocal(Fingertip(pawn, side))};
  const Vec3 tip = contact.place;
  // A finger that leaps back off a press still clicks.
  if (tip.z() > kHoverDistance + slack && !(was_on && cursor->pressed)) return std::nullopt;
  if (tip.z() <= 0 && FingertipTravelled(items_, pawn, side)) {
    // The whole of its way counts, so that a fast finger cannot skip the face.
    const Vec3& last = items_.MemoryOf({pawn.state.player, side}).fingertip;
    const Vec3 from = pose->ToLocal(items_.scenery.Carried(panels_[panel].carrier, last));
    contact.pokes = from.z() > 0;
    if (contact.pokes) contact.place = from + (tip - from) * (from.z() / (from.z() - tip.z()));
  }
  const bool is_near = tip.z() > 0 || contact.pokes || (was_on && tip.z() > -kDeepestPoke);
  if (!is_near || !Covers(panel, contact.place, slack)) return std::nullopt;
  // A fingertip is not solid, and would poke through a thin wall.
  const HandQueries queries(pawn.nearby, side);
  const Vec3 on_face = *pose * Vec3(contact.place.x(), contact.place.y(), 0);
  if (!CanReach(pawn.nearby, pawn.state.hands[side].position, on_face)) return std::nullopt;
  return contact;
}

// The contact's Z is the length of the ray.
std::optional<Panels::Contact> Panels::Point(const Pawn& pawn, Side side, int panel,
                                             bool dragging) const {
  const std::optional<Pose> pose = PoseOf(panel);
  if (!pose) return std::nullopt;
  const Pose pointer = pawn.Pointer(side);
  const Vec3 from = pose->ToLocal(pointer.position);
  const Vec3 way = pose->rotation.conjugate() * pointer.Forward();
  if (from.z() <= 0 || from.z() > -way.z() * panels_[panel].reach) return std::nullopt;
  const double length = from.z() / -way.z();
  const Vec3 place = from + way * length;
  if (!dragging) {
    const HandQueries queries(pawn.nearby, side);
    if (!Covers(panel, place) || !CanReach(pawn.nearby, pointer.position, *pose * place))
      return std::nullopt;
  }
  return Contact{panel, false, {place.x(), place.y(), length}};
}

// A press keeps the hand on its panel. Otherwise a fingertip comes before a pointer, and then the
// nearer panel.
std::optional<Panels::Contact> Panels::Find(const Pawn& pawn, Side side,
                                            const Cursor* cursor) const {
  if (!IsFree(pawn, side)) return std::nullopt;
  if (cursor != nullptr && cursor->pressed) {
    return cursor->by_fingertip ? Touch(pawn, side, cursor->panel, cursor)
                                : Point(pawn, side, cursor->panel, true);
  }
  std::optional<Contact> best;
  for (const bool by_fingertip : {true, false}) {
    for (int panel = 0; panel < std::ssize(panels_); ++panel) {
      const std::optional<Contact> contact =
          by_fingertip ? Touch(pawn, side, panel, cursor) : Point(pawn, side, panel, false);
      if (contact && (!best || contact->place.z() < best->place.z())) best = contact;
    }
    if (best) break;
  }
  return best;
}

void Panels::Follow(const Pawn& pawn, Side side) {
  const HandId hand{pawn.state.player, side};
  auto cursor = std::ranges::find(cursors_, hand, &Cursor::hand);
  const std::optional<Contact> contact =
      Find(pawn, side, cursor != cursors_.end() ? &*cursor : nullptr);
  if (cursor != cursors_.end() && (!contact || contact->panel != cursor->panel ||
                                   contact->by_fingertip != cursor->by_fingertip)) {
    Leave(*cursor);
    cursors_.erase(cursor);
    cursor = cursors_.end();
  }
  if (!contact) return;
  const bool trigger = items_.MemoryOf(hand).trigger;
  const bool enters = cursor == cursors_.end();
  if (enters)
    cursor = cursors_.insert(cursor,
                             {hand, contact->panel, contact->by_fingertip, 0, 0, false, trigger});
  cursor->x = contact->place.x();
  cursor->y = contact->place.y();
  if (enters) Raise(EventType::kPanelEnter, *cursor);

  const bool pulls = !std::exchange(cursor->trigger, trigger) && trigger;
  if (!cursor->pressed && (cursor->by_fingertip ? contact->pokes : pulls)) {
    cursor->pressed = true;
    Raise(EventType::kPanelPress, *cursor);
    Event& pulse = Raise(EventType::kHaptic, *cursor);
    pulse.value = kPressPulse;
    pulse.detail.clear();
  } else if (cursor->pressed &&
             (cursor->by_fingertip ? contact->place.z() > kLiftDistance : !trigger)) {
    cursor->pressed = false;
    Raise(EventType::kPanelRelease, *cursor).value = Covers(cursor->panel, contact->place) ? 1 : 0;
  }
}

void Panels::Leave(const Cursor& cursor) {
  if (cursor.pressed) Raise(EventType::kPanelRelease, cursor);
  Raise(EventType::kPanelLeave, cursor);
}

void Panels::CheckState(StateCheck& check) {
  check.At("cursors");
  check.Count("", cursors_.size(), 0, std::size_t{2} * kMaxPlayers);
  for (const Cursor& cursor : cursors_) {
    check.That(items_.players.FindPlayer(cursor.hand.player) != nullptr, "hand.player",
               "is missing");
    check.Enum("hand.side", cursor.hand.side, kRight);
    check.Index("panel", cursor.panel, panels_.size());
  }
}

void Panels::Step() {
  if (panels_.empty()) return;
  std::erase_if(cursors_, [&](const Cursor& cursor) {
    const bool gone = items_.PawnOf(cursor.hand.player) == nullptr;
    if (gone) Leave(cursor);
    return gone;
  });
  for (const Pawn& pawn : items_.pawns) {
    if (pawn.player == nullptr) continue;
    for (const Side side : {kLeft, kRight}) Follow(pawn, side);
  }
}

Vec3 Panels::PointOf(const Cursor& cursor) const {
  return PoseOf(cursor.panel).value_or(Pose{}) * Vec3(cursor.x, cursor.y, 0);
}

Event& Panels::Raise(EventType type, const Cursor& cursor) {
  const Panel& panel = panels_[cursor.panel];
  Event& event = events_.Add(type, cursor.hand.player);
  event.hand = cursor.hand.side;
  event.actor = panel.name;
  event.detail = cursor.by_fingertip ? "fingertip" : "pointer";
  event.position = ToPublic(PointOf(cursor));
  std::tie(event.panel_x, event.panel_y) = FractionsOf(cursor, panel);
  return event;
}

std::optional<PointerView> Panels::QueryPointer(int player, Side hand) const {
  const auto cursor = std::ranges::find(cursors_, HandId{player, hand}, &Cursor::hand);
  if (cursor == cursors_.end()) return std::nullopt;
  const Panel& panel = panels_[cursor->panel];
  const auto [x, y] = FractionsOf(*cursor, panel);
  return PointerView{panel.name, cursor->by_fingertip,      cursor->pressed, x,
                     y,          ToPublic(PointOf(*cursor))};
}

void Panels::DrawMoving(DebugDraw& draw) const {
  for (int index = 0; index < std::ssize(panels_); ++index) {
    const Panel& panel = panels_[index];
    if (const std::optional<Pose> pose = PoseOf(index))
      draw.Box(panel.name, palette::kPanel, *pose, {panel.width, panel.height, 0.002});
  }
  for (const Cursor& cursor : cursors_) {
    const std::string label = panels_[cursor.panel].name + "/cursor";
    const Color color = cursor.pressed ? palette::kPressed : palette::kCursor;
    draw.Sphere(label, color, {PointOf(cursor)}, 0.01);
    if (cursor.by_fingertip) continue;
    const PawnState& pawn = items_.players.StateOf(cursor.hand.player);
    draw.Line(label, color, pawn.hands[cursor.hand.side].position, PointOf(cursor));
  }
}

}  // namespace playspace
