#include "simulation/collision/nearby.h"

#include "simulation/collision/planes.h"

namespace playspace {
namespace {

// A larger margin refills the cache less often, but makes every query slower.
constexpr double kGatherMargin = 0.4;
// A query farther than this from the focus, such as the end of a teleport arc, uses the far cache.
constexpr double kFocusReach = 2;
constexpr double kFitTolerance = 1e-4;
constexpr int kMaxSlideRounds = 8;
constexpr double kFractionTriedFirst = 0.01;
// Hits that are this near in fraction are a tie, so that rounding does not choose between them.
constexpr double kTiedFraction = 1e-9;

// Takes any number of contacts: only violated ones go to the plane solver, the deepest first.
std::optional<Vec3> Solve(const Vec3& wish, std::span<const Touch> touches, double gap_weight) {
  Planes planes;
  std::optional<Vec3> best = wish;
  for (std::size_t round = 0; round < Planes::kCapacity && best; ++round) {
    const Touch* worst = nullptr;
    double deepest = 1e-9;
    for (const Touch& touch : touches) {
      const double depth = -touch.gap * gap_weight - Dot(touch.normal, *best);
      if (depth <= deepest) continue;
      deepest = depth;
      worst = &touch;
    }
    if (worst == nullptr) break;
    planes.Add(worst->normal, -worst->gap * gap_weight);
    best = planes.Nearest(wish);
  }
  return best;
}

}  // namespace

std::optional<Vec3> NearestClearMove(const Vec3& wish, std::span<const Touch> touches) {
  return Solve(wish, touches, 1);
}

Vec3 NearestFreeDirection(const Vec3& wish, std::span<const Touch> touches) {
  return Solve(wish, touches, 0).value_or(Vec3::Zero());
}

void Nearby::BeginTick(const Bounds& focus, std::uint32_t layers) {
  for (TriangleCache* cache : {&near_, &far_}) {
    if (layers != layers_ || scenery_->ChangedWithin(cache->box())) cache->Invalidate();
  }
  layers_ = layers;
  focus_ = focus;
}

void Nearby::Reset(std::uint32_t layers) {
  near_.Invalidate();
  far_.Invalidate();
  layers_ = layers;
  focus_ = {};
}

const TriangleCache& Nearby::PatchWith(const Bounds& box) {
  if (near_.box().Contains(box)) return near_;
  if (focus_.Grown(kFocusReach).Contains(box)) {
    Bounds both = box;
    both.Add(focus_);
    near_.Gather(*scenery_, both.Grown(kGatherMargin), layers_);
    return near_;
  }
  if (!far_.box().Contains(box)) far_.Gather(*scenery_, box.Grown(kGatherMargin), layers_);
  return far_;
}

bool Nearby::Ignores(const Ignoring& ignoring, ActorId actor) const {
  if (actor == ignoring.actor || actor != ignoring.all_but.value_or(actor)) return true;
  if (ignoring.only_moved_by != nullptr) return !scenery_->MovedBy(actor, *ignoring.only_moved_by);
  if (!ignoring.changed_actors || !scenery_->Changed(actor)) return false;
  return ignoring.unless_moved_by == nullptr ||
         !(scenery_->MovedBy(actor, *ignoring.unless_moved_by) ||
           scenery_->Find(actor)->is_fixture);
}

template <class Visit>
void Nearby::ForEachAlong(const Capsule& capsule, const Vec3& move, const double& fraction,
                          const Ignoring& ignoring, const Visit& visit) {
  const auto unless_ignored = [&](const Triangle& triangle) {
    if (!Ignores(ignoring, triangle.actor)) visit(triangle);
  };
  const Bounds box = capsule.bounds();
  const Vec3 longest = move * fraction;
  const Bounds swept = box.Swept(longest);
  const TriangleCache& cache = PatchWith(swept);
  cache.ForEachIn(swept, unless_ignored);
  for (const ActorId actor : cache.dense_actors()) {
    if (!Ignores(ignoring, actor)) scenery_->Cast(actor, capsule, move, fraction, std::cref(visit));
  }
  if (ignoring.solids || !SeesSolids()) return;
  uncached_.clear();
  scenery_->solids()->Gather(box, longest, viewer, uncached_);
  for (const Triangle& triangle : uncached_) unless_ignored(triangle);
}

std::optional<Hit> Nearby::Sweep(const Capsule& capsule, const Vec3& move,
                                 const Ignoring& ignoring) {
  return SweepUpTo(capsule, move, 1, ignoring);
}

std::optional<Hit> Nearby::SweepFromContact(const Capsule& capsule, const Vec3& move) {
  const std::optional<Hit> hit = SweepUpTo(capsule, move, kFractionTriedFirst, {});
  // A hit near the end of the short sweep might tie with one just beyond it, so sweep in full.
  return hit && hit->fraction < 0.99 * kFractionTriedFirst ? hit : Sweep(capsule, move);
}

std::optional<Hit> Nearby::SweepUpTo(const Capsule& capsule, const Vec3& move, double fraction,
                                     const Ignoring& ignoring) {
  hits_.clear();
  ForEachAlong(capsule, move, fraction, ignoring, [&](const Triangle& triangle) {
    const std::optional<Hit> hit = playspace::Sweep(capsule, move, triangle, fraction);
    if (!hit) return;
    fraction = std::min(fraction, hit->fraction + kTiedFraction);
    hits_.push_back(*hit);
  });
  if (hits_.empty()) return std::nullopt;
  // At a tie, prefer a face to its neighbour's edge: the face has the true normal.
  const auto rank = [&](const Hit& hit) {
    return std::tuple{hit.fraction > fraction, !hit.on_face, hit.order};
  };
  return *std::min_element(hits_.begin(), hits_.end(),
                           [&](const auto& a, const auto& b) { return rank(a) < rank(b); });
}

std::optional<Hit> Nearby::Ray(const Vec3& from, const Vec3& move, const Ignoring& ignoring) {
  std::optional<Hit> first;
  double fraction = 1;
  ForEachAlong(
      Capsule::Sphere(from, kSlop), move, fraction, ignoring, [&](const Triangle& triangle) {
        const std::optional<Hit> hit = CastRay(from, move, triangle);
        if (!hit || (first &&
                     std::pair{hit->fraction, triangle.order} >= std::pair{fraction, first->order}))
          return;
        first = hit;
        fraction = hit->fraction;
      });
  return first;
}

std::span<const Touch> Nearby::Touching(const Capsule& capsule, double margin) {
  const auto test = [&](const Triangle& triangle) {
    if (!MayTouch(capsule, triangle, margin)) return;
    const Contact contact = Separation(capsule, triangle);
    if (contact.gap < margin) touches_.push_back({contact, &triangle});
  };
  const auto keep = [&](const Triangle& triangle) { uncached_.push_back(triangle); };
  const Capsule reach{capsule.low, capsule.high, capsule.radius + std::max(margin, 0.0)};
  const Bounds box = reach.bounds();
  const TriangleCache& cache = PatchWith(box);
  touches_.clear();
  uncached_.clear();
  cache.ForEachIn(box, test);
  for (const ActorId actor : cache.dense_actors()) scenery_->Cast(actor, reach, {}, 0, keep);
  if (SeesSolids()) scenery_->solids()->Gather(box, {}, viewer, uncached_);
  for (const Triangle& triangle : uncached_) test(triangle);
  if (cache.dense_actors().empty()) return touches_;
  // The solids' touches are last already, and have no order of their own.
  const auto solids = std::find_if(touches_.begin(), touches_.end(),
                                   [](const Touch& touch) { return touch.actor.is_solid(); });
  std::sort(touches_.begin(), solids,
            [](const Touch& a, const Touch& b) { return a.triangle->order < b.triangle->order; });
  return touches_;
}

std::optional<Contact> Nearby::Closest(const Capsule& capsule, double margin) {
  std::optional<Contact> closest;
  for (const Contact& contact : Touching(capsule, margin)) {
    if (!closest || contact.gap < closest->gap) closest = contact;
  }
  return closest;
}

bool Nearby::Fits(const Capsule& capsule) {
  return Touching(capsule, -kFitTolerance).empty() && !Enclosing(capsule.low);
}

std::optional<ActorId> Nearby::Enclosing(const Vec3& point) const {
  const std::optional<ActorId> actor = scenery_->Enclosing(point, layers_);
  return actor || !SeesSolids() ? actor : scenery_->solids()->Enclosing(point, viewer);
}

SlideResult Nearby::Slide(const Capsule& capsule, const Vec3& move, const Ignoring& ignoring) {
  SlideResult slid;
  if (IsZero(move)) return slid;
  slid.first_hit = Sweep(capsule, move, ignoring);
  if (!slid.first_hit) return {move};

  Planes planes;
  std::optional<Hit> hit = slid.first_hit;
  Vec3 rest = move;
  for (int round = 0; round < kMaxSlideRounds; ++round) {
    slid.moved += rest * hit->fraction;
    planes.Add(hit->normal, Dot(hit->normal, slid.moved));
    const Vec3 goal = planes.Nearest(move).value_or(slid.moved);
    rest = goal - slid.moved;
    if (rest.squaredNorm() < 1e-18) break;
    hit = Sweep(capsule.Moved(slid.moved), rest, ignoring);
    if (!hit) {
      slid.moved = goal;
      break;
    }
  }
  return slid;
}

bool CanReach(Nearby& nearby, const Vec3& from, const Vec3& to, ActorId own) {
  constexpr double kOnSurface = 1e-4;
  return !nearby.Ray(from, to - from - ClampLength(to - from, kOnSurface), {own});
}

}  // namespace playspace
