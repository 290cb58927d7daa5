// A tick of the rigid bodies. An item and all that hangs on it are one body.
#pragma once

#include <optional>
#include <vector>

#include "items/items.h"

namespace playspace {

// Nothing in it outlasts a tick, or changes a result.
class Bodies {
 public:
  explicit Bodies(Items& items) : items_(items) {}

  void Step();
  // Appends a sentence for each invariant that the last tick broke.
  void Check(std::vector<std::string>& broken);

 private:
  struct Entry {
    int item = 0;
    int number = 0;  // In the solver.
    RigidBody body;
    Vec3 move;  // In this tick, if nothing is in the way.
    double extent = 0;
    std::size_t first_member = 0;
    std::size_t end_member = 0;
    std::size_t island = 0;
    bool touching = false;
    bool in_passer = false;  // It still overlaps the player whom it passes through.
    Vec3 heart_before;
    Vec3 heart_after;
  };
  // A pawn's body or hand.
  struct Pusher {
    Pawn* pawn;
    Capsule shape;  // Where it began the tick.
    Vec3 move;
    bool is_body;
    int number = -1;
  };
  struct SceneryContact {
    Manifold manifold;
    const Pose* actor_before;
    ActorId actor;
  };

  std::size_t Enter(int item);
  std::span<const int> MembersOf(const Entry& entry) const;
  Bounds SweptBounds(int member, const Entry& entry) const;
  double SwingOf(const Entry& entry) const;
  std::size_t IslandOf(std::size_t entry);

  // In contacts.cc.
  void ListPushers();
  void Push(Pusher& pusher);
  void MeetScenery(std::size_t index, int member);
  void AddSceneryContacts(std::size_t index);
  void MeetItems(std::size_t entry, int member);
  void MeetItem(std::size_t index, int member, int other);
  void MeetFixedItem(std::size_t index, int member, int other, const Surface& surface);
  bool PassThroughEachOther(int root, int other) const;

  void LeaveSolids(int item);
  void Move(Entry& entry);
  // Of the scenery that stands still.
  std::optional<Hit> FirstSurface(const Vec3& from, const Vec3& move, std::uint32_t layers,
                                  double radius);
  void Sleep();

  Items& items_;
  Solver solver_;
  std::vector<Entry> entries_;
  std::size_t widened_ = 0;    // The entries before this have their swept bounds in the index.
  std::vector<int> entry_of_;  // For each item, or -1.
  std::vector<int> members_;
  std::vector<Pusher> pushers_;
  std::vector<Triangle> triangles_;
  std::vector<SceneryContact> scenery_contacts_;
  std::vector<int> neighbours_;
  std::vector<bool> restless_;
};

}  // namespace playspace
