// Finds where a network of linear springs comes to rest under constant loads. Most of the springs
// are contacts, which push and never pull. The energy is convex, so there is one answer, whatever
// order things were put down in.
#pragma once

#include <array>
#include <utility>
#include <vector>

namespace playspace {

// It holds the last problem and its answer, and keeps its memory for the next. The cost is linear
// in the freedoms, and quadratic in how far apart those are that share a spring.
class SpringNetwork {
 public:
  struct Spring {
    // The spring is compressed by `rate` for each unit of the freedom. -1 is a freedom that is
    // held.
    Spring& Add(int freedom, double rate);

    double stiffness = 0;
    double slack = 0;    // How far it is compressed before it pushes.
    bool pulls = false;  // It acts both ways.
    std::array<std::pair<int, double>, 7> terms{};
    std::size_t count = 0;
  };

  void Clear();
  // Returns the freedom's index. `anchor` is the stiffness of a weak spring that holds it at zero,
  // so that there is an answer even where the contacts cannot balance the loads.
  int AddFreedom(double anchor);
  void AddLoad(int freedom, double load) { loads_[freedom] += load; }
  void Solve();

  double Force(std::size_t spring) const;

  std::vector<Spring> springs;

 private:
  void LayOutMatrix();
  double& At(int row, int column) { return matrix_[row_ends_[row] - (row - column)]; }
  // Sets `step_` to the move that balances the loads if just the springs in `active_` act.
  void FindStep();
  void Factor();
  // The fraction of `step_` at which the energy is least.
  double BestFraction();
  // Returns whether the springs that act now are those that the step assumed.
  bool TakeStep(double fraction, double tolerance);

  std::vector<double> anchors_;
  std::vector<double> loads_;
  std::vector<double> places_;
  std::vector<double> step_;
  std::vector<double> compressions_;
  std::vector<bool> active_;
  // The lower triangle of the stiffness matrix, each row from its first entry that is not zero.
  std::vector<double> matrix_;
  std::vector<int> first_columns_;
  std::vector<int> row_ends_;
  std::vector<std::pair<double, std::size_t>> crossings_;
};

}  // namespace playspace
