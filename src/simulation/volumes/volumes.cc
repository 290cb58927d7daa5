#include "simulation/volumes/volumes.h"

#include <numeric>

#include "simulation/pawn/volumes.h"

namespace playspace {
namespace {

// Room for this many volumes round one thing is set aside, so that entering one allocates nothing.
constexpr std::size_t kUsualOverlap = 4;

void SortUnique(auto& list) {
  std::sort(list.begin(), list.end());
  list.erase(std::unique(list.begin(), list.end()), list.end());
}

}  // namespace

Volumes::Volumes(const Config& /*config*/, State& /*state*/, Context& context, const Level& level,
                 const Pawns& pawns, const Items& items)
    : volumes_(level.config().volumes),
      scenery_(level.scenery()),
      pawns_(pawns),
      items_(items),
      context_(context),
      exists_(volumes_.size(), true) {
  near_.reserve(2 * volumes_.size());
  for (std::uint32_t index = 0; index < volumes_.size(); ++index) {
    if (volumes_[index].actor == ActorId{}) {
      fixed_.Set(index, volumes_[index].region.bounds());
    } else {
      carried_.push_back(index);
    }
  }
}

void Volumes::Restore() {
  if (volumes_.empty()) return;
  quiet_ = true;
  for (const std::uint32_t index : carried_)
    exists_[index] = volumes_[index].RegionIn(scenery_).has_value();
  for (Visitor& visitor : seen_pawns_) Remove(visitor, true);
  for (Visitor& visitor : seen_items_) Remove(visitor, false);
  seen_items_.resize(items_.state.items.size());
  if (context_.tick >= 0) {
    WatchPawns();
    for (int item = 0; item < std::ssize(seen_items_); ++item) WatchItem(item);
  }
  quiet_ = false;
}

void Volumes::Step() {
  if (volumes_.empty()) return;
  WatchPawns();
  seen_items_.resize(items_.state.items.size());
  const std::span<const int> moved = items_.previous_poses.changed();
  changed_.assign(moved.begin(), moved.end());
  bool all = context_.tick == 0;
  for (const std::uint32_t index : carried_) {
    const Volume& volume = volumes_[index];
    const std::optional<Region> region = volume.RegionIn(scenery_);
    const Pose* before = scenery_.PoseBeforeMove(volume.actor);
    // An actor that has been removed leaves no pose to look round.
    all = all || exists_[index] != region.has_value();
    exists_[index] = region.has_value();
    if (!region || before == nullptr) continue;
    const Vec3 back = *before * volume.region.pose.position - region->pose.position;
    for (const std::uint32_t item : items_.Near(region->bounds().Swept(back)))
      changed_.push_back(static_cast<int>(item));
  }
  if (all) {
    changed_.resize(seen_items_.size());
    std::iota(changed_.begin(), changed_.end(), 0);
  }
  SortUnique(changed_);
  for (const int item : changed_) WatchItem(item);
}

void Volumes::WatchPawns() {
  const std::span<const PawnState> pawns = pawns_.states();
  // Those that are gone go to the end, for their memory to be used again.
  auto kept = seen_pawns_.begin();
  for (Visitor& visitor : seen_pawns_) {
    if (IndexNamed(pawns, visitor.name) < 0) Remove(visitor, true);
    if (visitor.name.empty()) continue;
    if (&*kept != &visitor) std::swap(*kept, visitor);
    ++kept;
  }
  for (std::size_t index = 0; index < pawns.size(); ++index) {
    const PawnState& pawn = pawns[index];
    const int seen = IndexNamed(seen_pawns_, pawn.name);
    const bool is_new = seen < 0;
    if (is_new && IndexNamed(seen_pawns_, "") < 0) seen_pawns_.emplace_back();
    Visitor& visitor = seen_pawns_[is_new ? IndexNamed(seen_pawns_, "") : seen];
    if (is_new) visitor.name = pawn.name;
    visitor.player = pawn.player;
    Bounds bounds{pawn.clear_head, pawn.clear_head};
    bounds.Add(pawn.body.feet);
    Move(visitor, true, bounds.Grown(kVolumeFootLift), (pawn.body.feet + pawn.clear_head) / 2,
         !is_new && !pawns_.journal(index).Has(Cause::kPlacement),
         [&](const Volume& volume) { return IsInside(pawn, volume, scenery_); });
  }
}

void Volumes::WatchItem(int item) {
  Visitor& visitor = seen_items_[item];
  const Item& state = items_[item];
  const bool is_new = visitor.name != state.name;
  if (is_new) Remove(visitor, false);
  if (state.name.empty()) return;
  if (is_new) visitor.name = state.name;
  const std::optional<Grab>& grab = items_[items_.RootOf(item)].grab;
  visitor.player = grab ? grab->hand.player : -1;
  const Vec3 centre = items_.CentreOf(item);
  // What a pawn carries may have been teleported with it.
  const bool travelled = !is_new && !items_.previous_poses.Teleported(item) && !grab &&
                         !items_.IsStowed(item) &&
                         (centre - visitor.position).norm() < kMaxCarryDistance;
  Move(visitor, false, {centre, centre}, centre, travelled, [&](const Volume& volume) {
    const std::optional<Region> region = volume.RegionIn(scenery_);
    return region && region->Contains(centre);
  });
}

void Volumes::Move(Visitor& visitor, bool is_pawn, const Bounds& bounds, const Vec3& position,
                   bool travelled, const auto& is_inside) {
  const Vec3 before = std::exchange(visitor.position, position);
  visitor.inside.reserve(std::min(volumes_.size(), kUsualOverlap));
  near_ = carried_;
  near_.insert(near_.end(), visitor.inside.begin(), visitor.inside.end());
  fixed_.Find(travelled ? bounds.Swept(before - position) : bounds, near_);
  SortUnique(near_);
  for (const std::uint32_t index : near_) {
    const Volume& volume = volumes_[index];
    const auto place = std::lower_bound(visitor.inside.begin(), visitor.inside.end(), index);
    const bool was_in = place != visitor.inside.end() && *place == index;
    const bool is_in = is_inside(volume);
    const auto passed_through = [&] {
      const std::optional<Region> region = volume.RegionIn(scenery_);
      return region && region->IntersectsSegment(scenery_.Carried(volume.actor, before), position);
    };
    const bool passed = travelled && !was_in && !is_in && passed_through();
    if (is_in && !was_in) visitor.inside.insert(place, index);
    if (was_in && !is_in) visitor.inside.erase(place);
    if (passed || (is_in && !was_in)) Announce(EventType::kVolumeEntered, index, visitor, is_pawn);
    if (passed || (was_in && !is_in)) Announce(EventType::kVolumeLeft, index, visitor, is_pawn);
  }
}

void Volumes::Remove(Visitor& visitor, bool is_pawn) {
  for (const std::uint32_t index : visitor.inside)
    Announce(EventType::kVolumeLeft, index, visitor, is_pawn);
  visitor.inside.clear();
  visitor.name.clear();
}

void Volumes::Announce(EventType type, std::uint32_t volume, const Visitor& visitor, bool is_pawn) {
  if (quiet_) return;
  Event& event = context_.events.Add(type, visitor.player);
  event.actor = volumes_[volume].name;
  event.tag = volumes_[volume].tag;
  event.other = visitor.name;
  event.detail = is_pawn ? "pawn" : "item";
  event.position = ToPublic(visitor.position);
}

std::optional<VolumeView> Volumes::QueryVolume(std::string_view name) const {
  const int index = IndexNamed(volumes_, name);
  const std::optional<Region> region =
      index >= 0 ? volumes_[index].RegionIn(scenery_) : std::nullopt;
  if (!region) return std::nullopt;
  const Vec3 half = region->radius > 0 ? Vec3::Constant(region->radius) : region->half_size;
  VolumeView view{ToPublic(region->pose), ToPublic(Vec3(half * 2))};
  const auto is_in = [&](const Visitor& visitor) {
    return std::ranges::binary_search(visitor.inside, static_cast<std::uint32_t>(index));
  };
  for (const Visitor& pawn : seen_pawns_) {
    if (pawn.player >= 0 && is_in(pawn)) view.players.push_back(pawn.player);
  }
  for (const std::uint32_t item : items_.Near(region->bounds())) {
    if (item < seen_items_.size() && is_in(seen_items_[item]))
      view.items.push_back(seen_items_[item].name);
  }
  std::sort(view.players.begin(), view.players.end());
  std::sort(view.items.begin(), view.items.end());
  return view;
}

}  // namespace playspace
