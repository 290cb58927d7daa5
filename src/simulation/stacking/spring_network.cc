// Newton's method on the set of springs that act, with a skyline Cholesky factorisation. Eigen's
// sparse solvers allocate on every call, which a tick may not.
#include "simulation/stacking/spring_network.h"

#include <algorithm>
#include <cmath>
#include <span>

namespace playspace {
namespace {

// Full steps mostly find the answer at once, but can go round in a circle. Later steps stop where
// the energy is least, which cannot.
constexpr int kFullSteps = 10;
constexpr int kMaxSteps = 60;
// A force under this fraction of the greatest load is rounding.
constexpr double kTolerance = 1e-6;

std::span<const std::pair<int, double>> TermsOf(const SpringNetwork::Spring& spring) {
  return {spring.terms.data(), spring.count};
}

double Along(const SpringNetwork::Spring& spring, const std::vector<double>& values) {
  double sum = 0;
  for (const auto& [freedom, rate] : TermsOf(spring)) sum += rate * values[freedom];
  return sum;
}

}  // namespace

SpringNetwork::Spring& SpringNetwork::Spring::Add(int freedom, double rate) {
  if (freedom >= 0) terms.at(count++) = {freedom, rate};
  return *this;
}

void SpringNetwork::Clear() {
  springs.clear();
  anchors_.clear();
  loads_.clear();
}

int SpringNetwork::AddFreedom(double anchor) {
  anchors_.push_back(anchor);
  loads_.push_back(0);
  return static_cast<int>(loads_.size()) - 1;
}

double SpringNetwork::Force(std::size_t spring) const {
  const double force = springs[spring].stiffness * compressions_[spring];
  return springs[spring].pulls ? force : std::max(0.0, force);
}

void SpringNetwork::Solve() {
  LayOutMatrix();
  places_.assign(loads_.size(), 0);
  compressions_.clear();
  active_.clear();
  for (const Spring& spring : springs) {
    compressions_.push_back(-spring.slack);
    active_.push_back(spring.pulls || spring.slack <= 0);
  }
  double greatest = 0;
  for (const double load : loads_) greatest = std::max(greatest, std::fabs(load));
  for (int step = 0; step < kMaxSteps; ++step) {
    FindStep();
    if (TakeStep(step < kFullSteps ? 1 : BestFraction(), greatest * kTolerance)) break;
  }
}

void SpringNetwork::LayOutMatrix() {
  first_columns_.clear();
  for (int row = 0; row < std::ssize(loads_); ++row) first_columns_.push_back(row);
  for (const Spring& spring : springs) {
    for (const auto& row : TermsOf(spring)) {
      for (const auto& column : TermsOf(spring))
        first_columns_[row.first] = std::min(first_columns_[row.first], column.first);
    }
  }
  row_ends_.clear();
  int size = 0;
  for (int row = 0; row < std::ssize(loads_); ++row) {
    size += row - first_columns_[row] + 1;
    row_ends_.push_back(size - 1);
  }
  matrix_.resize(size);
}

void SpringNetwork::FindStep() {
  const int size = static_cast<int>(loads_.size());
  std::fill(matrix_.begin(), matrix_.end(), 0);
  step_ = loads_;
  for (int i = 0; i < size; ++i) {
    At(i, i) = anchors_[i];
    step_[i] -= anchors_[i] * places_[i];
  }
  for (std::size_t i = 0; i < springs.size(); ++i) {
    if (!active_[i]) continue;
    for (const auto& [row, rate] : TermsOf(springs[i])) {
      const double push = springs[i].stiffness * rate;
      step_[row] -= push * compressions_[i];
      for (const auto& [column, other_rate] : TermsOf(springs[i])) {
        if (column <= row) At(row, column) += push * other_rate;
      }
    }
  }
  Factor();
  for (int row = 0; row < size; ++row) {
    for (int k = first_columns_[row]; k < row; ++k) step_[row] -= At(row, k) * step_[k];
    step_[row] /= At(row, row);
  }
  for (int row = size; row-- > 0;) {
    step_[row] /= At(row, row);
    for (int k = first_columns_[row]; k < row; ++k) step_[k] -= At(row, k) * step_[row];
  }
}

void SpringNetwork::Factor() {
  for (int row = 0; row < std::ssize(loads_); ++row) {
    for (int column = first_columns_[row]; column <= row; ++column) {
      double rest = At(row, column);
      for (int k = std::max(first_columns_[row], first_columns_[column]); k < column; ++k)
        rest -= At(row, k) * At(column, k);
      // But for rounding, a pivot is at least its anchor.
      At(row, column) =
          column < row ? rest / At(column, column) : std::sqrt(std::max(rest, anchors_[row]));
    }
  }
}

// The energy's slope along the step is linear between the places where a spring begins or stops
// pushing.
double SpringNetwork::BestFraction() {
  double slope = 0;
  double curvature = 0;
  for (std::size_t i = 0; i < loads_.size(); ++i) {
    slope += (anchors_[i] * places_[i] - loads_[i]) * step_[i];
    curvature += anchors_[i] * step_[i] * step_[i];
  }
  const auto count_in = [&](std::size_t i, double sign) {
    const double rate = Along(springs[i], step_);
    slope += sign * springs[i].stiffness * compressions_[i] * rate;
    curvature += sign * springs[i].stiffness * rate * rate;
  };
  crossings_.clear();
  for (std::size_t i = 0; i < springs.size(); ++i) {
    if (active_[i]) count_in(i, 1);
    const double rate = Along(springs[i], step_);
    if (!springs[i].pulls && active_[i] != (compressions_[i] + rate >= 0))
      crossings_.emplace_back(-compressions_[i] / rate, i);
  }
  if (crossings_.empty()) return 1;
  std::sort(crossings_.begin(), crossings_.end());
  for (const auto& [fraction, spring] : crossings_) {
    if (slope + curvature * fraction >= 0) break;
    count_in(spring, active_[spring] ? -1 : 1);
  }
  return curvature > 0 ? std::clamp(-slope / curvature, 0.0, 1.0) : 1;
}

bool SpringNetwork::TakeStep(double fraction, double tolerance) {
  for (std::size_t i = 0; i < places_.size(); ++i) places_[i] += step_[i] * fraction;
  bool as_assumed = fraction == 1;
  for (std::size_t i = 0; i < springs.size(); ++i) {
    compressions_[i] = Along(springs[i], places_) - springs[i].slack;
    const bool acts = springs[i].pulls || compressions_[i] >= 0;
    if (acts != active_[i] && std::fabs(compressions_[i]) * springs[i].stiffness > tolerance)
      as_assumed = false;
    active_[i] = acts;
  }
  return as_assumed;
}

}  // namespace playspace
