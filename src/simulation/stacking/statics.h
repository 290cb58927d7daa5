// Shares out the weight of a structure so that forces and moments balance. Where that leaves the
// shares open, as under a plank on three boxes, the stiffer support takes more.
#pragma once

#include "simulation/stacking/spring_network.h"
#include "simulation/stacking/structure.h"

namespace playspace {

// It holds only scratch space.
class Statics {
 public:
  // Sets each patch's share, and each member's load and thrust. They are those of the state that
  // the boxes will yield to, if that is not far from the present one.
  void Solve(Structure& structure);

 private:
  // A member in the network: how far it sinks, how much more for each metre along X and Z, and how
  // far it shortens. Each is -1 where it is held.
  struct Freedoms {
    int sink = -1;
    int tilt_x = -1;
    int tilt_z = -1;
    int shortening = -1;
  };
  // The forces on top of a member, and their moment about its centre.
  struct Burden {
    void Add(double more, const Vec3& arm) {
      force += more;
      moment += arm * more;
    }

    double force = 0;
    Vec3 moment;
  };
  // What a spring of the network stands for. Without a patch, it is the strap of a member.
  struct Origin {
    std::size_t spring = 0;
    Patch* patch = nullptr;
    int member = 0;
    Vec3 vector;  // The point, or the strap's axis.
  };

  std::size_t EndOfBand(std::size_t begin);
  void SolveBand(std::span<const int> band);
  void AddFreedoms(int index);
  void AddYield(int freedom, const Yield& yield);
  void AddPatch(Patch& patch, double corner_share);
  void AddContact(Patch& patch, const Vec3& point, double gap, double stiffness);
  void AddStrap(int index);
  void PassLoadsDown();

  Structure* structure_ = nullptr;
  SpringNetwork network_;
  std::vector<Freedoms> freedoms_;
  std::vector<Burden> burdens_;
  std::vector<std::ptrdiff_t> first_riders_;
  std::vector<Origin> origins_;
};

}  // namespace playspace
