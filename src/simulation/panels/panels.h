// Flat panels for a host's own user interface, which hands work like a mouse: by pointing and the
// trigger, or with a fingertip.
#pragma once

#include "playspace/panel.h"
#include "simulation/items/items.h"

namespace playspace {

// spec.proto documents the fields.
struct PanelSpec {
  std::string name;
  Vector3 position;
  Vector3 rotation;
  double width = 0;
  double height = 0;
  double reach = 0;
  std::string actor;
};
PS_FIELDS(PanelSpec, name, position, rotation, width, height, reach, actor);

struct PanelsSpec {
  std::vector<PanelSpec> panels;
};
PS_FIELDS(PanelsSpec, panels);

struct Panel : PanelSpec {
  ActorId carrier;
  Pose pose;  // On that actor, or else in the world.
};

struct PanelsConfig {
  std::vector<Panel> panels;
};

// A hand that is on a panel.
struct Cursor {
  HandId hand;
  int panel = 0;
  bool by_fingertip = false;
  double x = 0;  // In metres, in the panel's frame.
  double y = 0;
  bool pressed = false;
  bool trigger = false;  // In the last tick. One that was down as the hand came presses nothing.
};
PS_FIELDS(Cursor, hand, panel, by_fingertip, x, y, pressed, trigger);

struct PanelsState {
  std::vector<Cursor> cursors;  // In the order in which they came.
};
PS_FIELDS(PanelsState, cursors);

class Panels final : public System {
 public:
  using Spec = PanelsSpec;
  using Config = PanelsConfig;
  using State = PanelsState;
  using Uses = TypeList<Items>;

  static MaybeMistake CheckScene(const Spec& spec, const LevelSpec& level);
  static Config Build(const Spec& spec, const LevelConfig& level);
  Panels(const Config& config, State& state, Context& context, Items& items);

  void CheckState(StateCheck& check) override;
  bool empty() const { return panels_.empty(); }
  // Call once the hands have moved, and before the items note where they are.
  void Step();

  std::optional<PointerView> QueryPointer(int player, Side hand) const;
  void DrawMoving(DebugDraw& draw) const override;

 private:
  // Where a hand meets a panel, in that one's frame.
  struct Contact {
    int panel = 0;
    bool by_fingertip = false;
    Vec3 place;
    bool pokes = false;  // The fingertip has just come through the face.
  };

  // Empty once its actor has been removed.
  std::optional<Pose> PoseOf(int panel) const;
  bool Covers(int panel, const Vec3& place, double margin = 0) const;
  // `cursor` is the hand's, or null.
  std::optional<Contact> Touch(const Pawn& pawn, Side side, int panel, const Cursor* cursor) const;
  std::optional<Contact> Point(const Pawn& pawn, Side side, int panel, bool dragging) const;
  std::optional<Contact> Find(const Pawn& pawn, Side side, const Cursor* cursor) const;
  void Follow(const Pawn& pawn, Side side);
  void Leave(const Cursor& cursor);
  Vec3 PointOf(const Cursor& cursor) const;
  Event& Raise(EventType type, const Cursor& cursor);

  const std::vector<Panel>& panels_;
  std::vector<Cursor>& cursors_;
  EventLog& events_;
  Items& items_;
};

}  // namespace playspace
