// Each contact is a bed of springs that only push. Stiffnesses are in kg for each metre, and only
// their ratios matter.
#include "simulation/stacking/statics.h"

namespace playspace {
namespace {

// A contact's stiffness is this times its area, over the height of the support and a part of the
// height of what rests on it. So scenery is stiffer than a box, but not endlessly so.
constexpr double kModulus = 1e9;
constexpr double kOwnDepth = 0.1;
// So that an edge or a ball bears weight too. In m² and m.
constexpr double kLeastArea = 1e-3;
constexpr double kLeastDepth = 0.01;
// The part of a patch's stiffness that is at its corners, and not in its middle. A third is an even
// bed. A member that spans several supports bends a little, so each acts at its middle for as long
// as that balances, and the lever rule holds.
constexpr double kBedCorners = 1.0 / 3;
constexpr double kSpanCorners = 0.01;
// That of a box before it gives, and once it is flat.
constexpr double kRigid = 1e11;
// In kg m for each radian: far more than a yielding box resists with, and far less than a support.
constexpr double kStrap = 1e5;
// For each kg. They take the moment of a member that is tipping, or leans on a wall.
constexpr double kSinkAnchor = 1e-3;
constexpr double kTiltAnchor = 1e-2;
// Members are solved together while none rests on one that is more than this many places later.
// Past that, those below count as rigid, which keeps the cost of a great heap linear.
constexpr std::ptrdiff_t kWidestBand = 32;

}  // namespace

void Statics::Solve(Structure& structure) {
  structure_ = &structure;
  const std::size_t size = structure.members.size();
  freedoms_.assign(size, {});
  burdens_.assign(size, {});
  first_riders_.assign(size, -1);
  for (std::size_t begin = 0; begin < size;) {
    const std::size_t end = EndOfBand(begin);
    SolveBand(std::span(structure.top_down).subspan(begin, end - begin));
    begin = end;
  }
  PassLoadsDown();
}

std::size_t Statics::EndOfBand(std::size_t begin) {
  const auto first = static_cast<std::ptrdiff_t>(begin);
  std::ptrdiff_t end = first;
  for (; end < std::ssize(structure_->top_down); ++end) {
    const int index = structure_->top_down[end];
    if (first_riders_[index] >= first && end - first_riders_[index] > kWidestBand) break;
    for (const Patch& patch : structure_->PatchesUnder(structure_->members[index])) {
      if (patch.lower != Patch::kGround && first_riders_[patch.lower] < first)
        first_riders_[patch.lower] = end;
    }
  }
  return end;
}

void Statics::SolveBand(std::span<const int> band) {
  network_.Clear();
  origins_.clear();
  for (const int index : band) AddFreedoms(index);
  for (const int index : band) {
    const std::span<Patch> patches = structure_->PatchesUnder(structure_->members[index]);
    const bool spans = std::any_of(patches.begin(), patches.end(), [&](const Patch& patch) {
      return patch.lower != patches[0].lower;
    });
    for (Patch& patch : patches) AddPatch(patch, spans ? kSpanCorners : kBedCorners);
    if (structure_->members[index].strapped_to >= 0) AddStrap(index);
  }
  network_.Solve();

  for (const auto& [spring, patch, member, vector] : origins_) {
    const double force = network_.Force(spring);
    if (patch == nullptr) {
      burdens_[member].moment -= vector * force;
      burdens_[structure_->members[member].strapped_to].moment += vector * force;
      continue;
    }
    patch->share += force;
    if (patch->lower != Patch::kGround)
      burdens_[patch->lower].Add(force, vector - structure_->members[patch->lower].centre);
  }
  for (const int index : band) freedoms_[index] = {};
}

// Its burden so far is that of the bands above.
void Statics::AddFreedoms(int index) {
  const Member& member = structure_->members[index];
  const Burden& burden = burdens_[index];
  const auto add = [&](double anchor, double load) {
    const int freedom = network_.AddFreedom(anchor * member.mass);
    network_.AddLoad(freedom, load);
    return freedom;
  };
  Freedoms& freedoms = freedoms_[index];
  if (member.yield && member.yield->depth > 0) {
    freedoms.shortening = add(kSinkAnchor, burden.force);
    AddYield(freedoms.shortening, *member.yield);
  }
  if (member.patch_count == 0) return;
  freedoms.sink = add(kSinkAnchor, member.mass + burden.force);
  freedoms.tilt_x = add(kTiltAnchor, burden.moment.x());
  freedoms.tilt_z = add(kTiltAnchor, burden.moment.z());
}

// A soft spring that is already pressed, between two stops.
void Statics::AddYield(int freedom, const Yield& yield) {
  const double range = yield.crushed_at - yield.gives_at;
  const double soft = range / yield.depth;
  const auto strength_at = [&](double crush) { return yield.gives_at + range * crush; };
  const auto add = [&](const SpringNetwork::Spring& spring, double rate) {
    network_.springs.emplace_back(spring).Add(freedom, rate);
  };
  add({soft, -strength_at(yield.now) / soft, true}, 1);
  add({kRigid, (1 - yield.now) * yield.depth}, 1);
  add({kRigid, (yield.now - yield.kept) * yield.depth - strength_at(yield.kept) / kRigid}, -1);
}

void Statics::AddPatch(Patch& patch, double corner_share) {
  const std::vector<Member>& members = structure_->members;
  const double below = patch.lower == Patch::kGround ? 0 : members[patch.lower].height;
  const double depth = std::max(kLeastDepth, below + members[patch.upper].height * kOwnDepth);
  const double stiffness = kModulus * std::max(kLeastArea, patch.area) / depth;
  patch.share = 0;
  Vec3 middle;
  double gap = 0;
  for (int i = 0; i < patch.count; ++i) {
    AddContact(patch, patch.points[i], patch.gaps[i], stiffness * corner_share / patch.count);
    middle += patch.points[i] / patch.count;
    gap += patch.gaps[i] / patch.count;
  }
  AddContact(patch, middle, gap, stiffness * (1 - corner_share));
}

void Statics::AddContact(Patch& patch, const Vec3& point, double gap, double stiffness) {
  origins_.push_back({network_.springs.size(), &patch, patch.upper, point});
  SpringNetwork::Spring& spring = network_.springs.emplace_back();
  spring = {stiffness, gap};
  const auto add = [&](int index, double sign) {
    const Vec3 arm = point - structure_->members[index].centre;
    const Freedoms& freedoms = freedoms_[index];
    spring.Add(freedoms.sink, sign)
        .Add(freedoms.tilt_x, sign * arm.x())
        .Add(freedoms.tilt_z, sign * arm.z());
  };
  add(patch.upper, 1);
  if (patch.lower == Patch::kGround) return;
  add(patch.lower, -1);
  spring.Add(freedoms_[patch.lower].shortening, -1);
}

// A strapped box cannot tilt on the one below, and hands its moment on to it.
void Statics::AddStrap(int index) {
  const Freedoms& own = freedoms_[index];
  const Freedoms& below = freedoms_[structure_->members[index].strapped_to];
  const auto add = [&](const Vec3& axis, int own_tilt, int tilt_below) {
    origins_.push_back({network_.springs.size(), nullptr, index, axis});
    network_.springs.push_back({kStrap, 0, true});
    network_.springs.back().Add(own_tilt, 1).Add(tilt_below, -1);
  };
  add(Vec3::UnitX(), own.tilt_x, below.tilt_x);
  add(Vec3::UnitZ(), own.tilt_z, below.tilt_z);
}

// By shares and not by the springs' forces, so that rounding loses no weight on the way.
void Statics::PassLoadsDown() {
  std::vector<Member>& members = structure_->members;
  for (Member& member : members) member.load = 0;
  for (const int index : structure_->top_down) {
    Member& member = members[index];
    const Burden& burden = burdens_[index];
    member.thrust =
        member.centre + Flatten(burden.moment, Vec3::UnitY()) / (member.mass + burden.force);
    double total = 0;
    for (const Patch& patch : structure_->PatchesUnder(member)) total += patch.share;
    for (Patch& patch : structure_->PatchesUnder(member)) {
      patch.share = total > 0 ? patch.share / total : 1 / static_cast<double>(member.patch_count);
      if (patch.lower != Patch::kGround)
        members[patch.lower].load += (member.mass + member.load) * patch.share;
    }
  }
}

}  // namespace playspace
