#include "simulation/world/start_notes.h"

#include <fmt/format.h>

#include <map>
#include <set>

#include "simulation/base/nearest_name.h"
#include "simulation/base/text.h"
#include "simulation/collision/static_tree.h"
#include "simulation/pawn/walkable_areas.h"

namespace playspace {
namespace {

// The solver undoes a smaller overlap, in metres, without anybody seeing it.
constexpr double kNoticeableOverlap = 0.005;
constexpr std::size_t kMostOverlapNotes = 5;
// A finger needs this much room in front of a button, and a face may be this far into a wall.
constexpr double kFingerRoom = 0.02;
constexpr double kFlush = 0.001;

using Notes = std::vector<std::string>;

Pose PoseOnActor(const LevelConfig& level, ActorId actor, const Pose& local) {
  return actor == ActorId{} ? local : level.actors[actor.slot].pose * local;
}

struct PlacedPart {
  int item = 0;
  bool fixed = false;
  PosedShape shape;
};

// Those of each item's main body. An item that is attached is put in place by its parent.
std::vector<PlacedPart> PlacedParts(const ItemConfig& items, const LevelConfig& level) {
  std::map<std::string_view, const ItemKind*> kinds;
  for (const ItemKind& kind : items.kinds) kinds[kind.spec.name] = &kind;
  std::vector<PlacedPart> parts;
  for (int item = 0; item < std::ssize(items.items); ++item) {
    const ItemSpec& spec = items.items[item];
    if (!spec.attached_to.empty()) continue;
    const ItemKind& kind = *kinds.at(spec.kind);
    const Pose pose =
        PoseOnActor(level, level.ActorNamed(spec.actor), PoseFrom(spec.position, spec.rotation));
    for (const Part& part : kind.parts) {
      if (part.component == 0)
        parts.push_back({item, kind.spec.fixed, {part.shape, pose * part.pose}});
    }
  }
  return parts;
}

void NoteOverlaps(const ItemConfig& items, const LevelConfig& level, Notes& notes) {
  const std::vector<PlacedPart> parts = PlacedParts(items, level);
  if (parts.size() < 2) return;
  Bounds all;
  for (const PlacedPart& part : parts) all.Add(part.shape.bounds());
  const StaticTree tree(all, parts.size(), [&](std::size_t i) { return parts[i].shape.bounds(); });
  // Joined items are meant to overlap at their joint.
  std::set<std::pair<int, int>> known;
  for (const JointConfig& joint : items.joints)
    known.insert(std::minmax(joint.items[0], joint.items[1]));

  std::size_t noted = 0;
  std::vector<std::uint32_t> near;
  for (const PlacedPart& part : parts) {
    near.clear();
    tree.Find(part.shape.bounds(), near);
    std::sort(near.begin(), near.end());
    for (const std::uint32_t found : near) {
      const PlacedPart& other = parts[found];
      if (other.item <= part.item || (part.fixed && other.fixed)) continue;
      const double depth = -Separation(part.shape, other.shape).gap;
      if (depth <= kNoticeableOverlap || !known.emplace(part.item, other.item).second) continue;
      if (++noted > kMostOverlapNotes) return notes.push_back("more items start inside each other");
      notes.push_back(fmt::format("the items {} and {} start inside each other",
                                  Quoted(items.items[part.item].name),
                                  Quoted(items.items[other.item].name)));
    }
  }
}

// Two sockets join face to face. So a family needs a second kind, or a kind that has it on two
// sides.
void NoteLoneSockets(const ItemConfig& items, const StackConfig& stacks, Notes& notes) {
  struct Family {
    std::size_t kind = 0;
    Vec3 facing;
    bool joins = false;
  };
  std::map<std::string, Family> families;
  for (std::size_t kind = 0; kind < stacks.kinds.size(); ++kind) {
    for (const Socket& socket : stacks.kinds[kind].sockets) {
      const std::string name = stacks.settings.match_names ? socket.family : "";
      Family& family = families.try_emplace(name, Family{kind, socket.pose.Up()}).first->second;
      family.joins =
          family.joins || family.kind != kind || Dot(family.facing, socket.pose.Up()) < 0.5;
    }
  }
  for (const auto& [name, family] : families) {
    if (family.joins) continue;
    std::vector<std::string> others;
    for (const auto& other : families) {
      if (other.first != name) others.push_back(other.first);
    }
    notes.push_back(fmt::format(
        "no other socket can join those of {}{}{}", Quoted(items.kinds[family.kind].spec.name),
        name.empty() ? "" : " whose family is " + Quoted(name), DidYouMean(name, others)));
  }
}

void NoteBuriedButtons(const RouterConfig& router, const LevelConfig& level, Notes& notes) {
  if (router.buttons.empty()) return;
  StillScenery scenery(level, kAllLayers);
  Nearby& nearby = scenery.nearby();
  for (std::size_t i = 0; i < router.buttons.size(); ++i) {
    const Pose face = PoseOnActor(level, router.button_actors[i], router.button_poses[i]);
    const Vec3 outward = face.rotation * Vec3::UnitZ();
    const Vec3 front = face.position + outward * kFlush;
    std::optional<ActorId> wall = nearby.Enclosing(front);
    if (const auto hit = nearby.Ray(front, outward * kFingerRoom)) wall = hit->actor;
    if (!wall) continue;
    const std::string& name = level.actors[wall->slot].name;
    notes.push_back(fmt::format("the button {} is buried in {}, or faces into it",
                                Quoted(router.buttons[i].name),
                                name.empty() ? "a wall" : "the actor " + Quoted(name)));
  }
}

}  // namespace

std::vector<std::string> StartNotes(const Config& config) {
  const auto& items = std::get<ItemConfig>(config.systems);
  Notes notes;
  NoteOverlaps(items, config.level, notes);
  NoteLoneSockets(items, std::get<StackConfig>(config.systems), notes);
  NoteBuriedButtons(std::get<RouterConfig>(config.systems), config.level, notes);
  return notes;
}

}  // namespace playspace
