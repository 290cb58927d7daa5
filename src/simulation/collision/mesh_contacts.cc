#include "simulation/collision/mesh_contacts.h"

#include "simulation/collision/clipping.h"

namespace playspace {
namespace {

// On rough ground only this many patches are kept: the deepest.
constexpr std::size_t kMaxPatches = 32;
// Two triangles share a plane's view of the shape, or a patch, within these: a cosine and metres.
constexpr double kSamePlaneCos = 1 - 1e-10;
constexpr double kSamePlaneOffset = 1e-6;
constexpr double kSamePatchCos = 0.9999;
constexpr double kSamePatchOffset = 2e-4;
// A face that is this nearly parallel to a plane rests on it, however deep it has sunk.
constexpr double kLyingFlatCos = 0.995;
constexpr double kInternalEdgeHeight = 0.001;

}  // namespace

std::span<const MeshContact> MeshContacts::Find(const PosedShape& shape, const Bounds& reach,
                                                std::span<const Triangle> triangles,
                                                const Vec3& move, double swing) {
  shape_ = &shape;
  centre_ = shape.Centre();
  move_ = move;
  swing_ = swing;
  plane_.normal.setZero();
  patch_count_ = 0;
  edge_candidates_.clear();
  contacts_.clear();
  for (const Triangle& triangle : triangles) {
    if (triangle.bounds.Overlaps(reach)) Add(triangle);
  }
  for (const Patch& patch : std::span(patches_).first(patch_count_)) {
    if (!patch.bears) continue;
    contacts_.push_back({{.normal = patch.normal, .on_face = true}, patch.actor});
    KeepFourPoints(patch.points, contacts_.back().manifold);
  }
  AddEdgeContacts();
  return contacts_;
}

void MeshContacts::Add(const Triangle& triangle) {
  LookFrom(triangle);
  const double reach = kSpeculativeDistance + swing_;
  const double least_gap = plane_.gap + std::min(0.0, Dot(move_, plane_.normal));
  if (least_gap > reach) return;
  if (!plane_.has_face) FindFace();

  const Polygon& face = plane_.face;
  const double facing = -Dot(face.normal, plane_.normal);
  const bool shallow = plane_.gap >= -kFaceSinkDepth;
  clipped_.count = 0;
  if (facing > (shallow ? 0.5 : kLyingFlatCos) && LiesUnderFace(triangle)) {
    for (const Vec3& corner : triangle.corners)
      clipped_.Add(corner + plane_.normal * (Dot(corner - face.points[0], face.normal) / facing));
  } else if (shallow) {
    clipped_.count = face.count;
    std::copy_n(face.points.begin(), face.count, clipped_.points.begin());
    ClipToWindow(clipped_, triangle.corners, triangle.normal, spare_);
  }
  if (AddFacePoints(triangle.actor, facing < kTiltedFaceCos)) return;
  // A shape that stays above the plane cannot hit an edge. Skipping it avoids ghost collisions at
  // the seams of a floor.
  if (plane_.gap >= reach || least_gap - swing_ <= -kFaceSinkDepth)
    edge_candidates_.push_back(&triangle);
}

void MeshContacts::LookFrom(const Triangle& triangle) {
  const Vec3& corner = triangle.corners[0];
  const Vec3 normal = SideFacing(triangle.normal, corner, centre_);
  if (Dot(normal, plane_.normal) > kSamePlaneCos &&
      std::fabs(Dot(corner - plane_.point, normal)) < kSamePlaneOffset)
    return;
  plane_.normal = normal;
  plane_.point = corner;
  plane_.gap = shape_->GapTo(corner, normal);
  plane_.has_face = false;
}

void MeshContacts::FindFace() {
  const double reach = kSpeculativeDistance + swing_;
  const double fraction =
      plane_.gap > reach ? std::min(1.0, plane_.gap / -Dot(move_, plane_.normal)) : 0;
  Polygon& face = plane_.face;
  plane_.has_face = true;
  plane_.way = move_ * fraction;
  shape_->Moved(plane_.way).Face(-plane_.normal, face);
  for (int i = 0; i < face.count; ++i)
    plane_.inward[i] = (face.points[(i + 1) % face.count] - face.points[i]).cross(plane_.normal);
}

bool MeshContacts::LiesUnderFace(const Triangle& triangle) const {
  for (int i = 0; i < plane_.face.count; ++i) {
    for (const Vec3& corner : triangle.corners) {
      if (Dot(corner - plane_.face.points[i], plane_.inward[i]) < 0) return false;
    }
  }
  return true;
}

bool MeshContacts::AddFacePoints(ActorId actor, bool tilted) {
  const double reach = kSpeculativeDistance + swing_ + std::max(0.0, -Dot(move_, plane_.normal));
  double least_gap = reach;
  const auto point_at = [&](const Vec3& corner) {
    const Vec3 on_first = corner - plane_.way - plane_.normal * shape_->radius;
    return Manifold::Point{on_first, Dot(on_first - plane_.point, plane_.normal)};
  };
  for (const Vec3& corner : clipped_.corners())
    least_gap = std::min(least_gap, point_at(corner).gap);
  if (least_gap == reach) return false;
  const bool bears = !tilted || least_gap < plane_.gap + kFaceSinkDepth;
  Patch* patch = PatchFor(actor, least_gap);
  if (patch == nullptr) return bears;
  patch->bears |= bears;
  for (const Vec3& corner : clipped_.corners()) {
    const Manifold::Point point = point_at(corner);
    if (point.gap < reach) patch->points.push_back(point);
  }
  return bears;
}

MeshContacts::Patch* MeshContacts::PatchFor(ActorId actor, double gap) {
  Patch* shallowest = nullptr;
  for (Patch& patch : std::span(patches_).first(patch_count_)) {
    if (Dot(patch.normal, plane_.normal) > kSamePatchCos &&
        std::fabs(Dot(plane_.point - patch.point, patch.normal)) < kSamePatchOffset) {
      if (gap < patch.least_gap - kSlop) patch.actor = actor;
      patch.least_gap = std::min(patch.least_gap, gap);
      return &patch;
    }
    if (shallowest == nullptr || patch.least_gap > shallowest->least_gap) shallowest = &patch;
  }
  Patch* patch = shallowest;
  if (patch_count_ < kMaxPatches) {
    if (patch_count_ == patches_.size()) patches_.emplace_back();
    patch = &patches_[patch_count_++];
  } else if (shallowest == nullptr || shallowest->least_gap <= gap) {
    return nullptr;
  }
  patch->normal = plane_.normal;
  patch->point = plane_.point;
  patch->actor = actor;
  patch->least_gap = gap;
  patch->bears = false;
  patch->points.clear();
  return patch;
}

bool MeshContacts::IsBehindAFace(const Vec3& point) const {
  return std::any_of(contacts_.begin(), contacts_.end(), [&](const MeshContact& face) {
    return face.manifold.on_face &&
           Dot(point - face.manifold.OnSecond(0), face.manifold.normal) < kInternalEdgeHeight;
  });
}

void MeshContacts::AddEdgeContacts() {
  const std::size_t face_count = contacts_.size();
  for (const Triangle* triangle : edge_candidates_) {
    const auto hides = [&](const MeshContact& face) {
      return std::all_of(triangle->corners.begin(), triangle->corners.end(), [&](const Vec3& at) {
        return Dot(at - face.manifold.OnSecond(0), face.manifold.normal) < kInternalEdgeHeight;
      });
    };
    const std::span<const MeshContact> faces = std::span(contacts_).first(face_count);
    if (std::any_of(faces.begin(), faces.end(), hides)) continue;
    const std::optional<Manifold> manifold =
        narrow_phase_.Collide(*shape_, PosedShape(*triangle), move_, swing_);
    if (manifold && (manifold->on_face || !IsBehindAFace(manifold->OnSecond(0))))
      contacts_.push_back({*manifold, triangle->actor});
  }
}

}  // namespace playspace
