#pragma once

#include <map>
#include <sstream>

#include "support/files.h"

namespace playspace::test {

// What a game printed, as lines of a name and numbers. Any exit status but 0 fails the test.
class Seen {
 public:
  explicit Seen(const Exit& exit) {
    EXPECT_EQ(exit.status, 0) << exit.output.substr(exit.output.size() -
                                                    std::min<std::size_t>(exit.output.size(), 500));
    std::istringstream lines(exit.output);
    for (std::string line; std::getline(lines, line);) {
      std::istringstream words(line);
      std::string name;
      words >> name;
      std::vector<double>& numbers = lines_[name].emplace_back();
      for (double number = 0; words >> number;) numbers.push_back(number);
    }
  }

  // Each line of that name: its seconds, and then its numbers.
  const std::vector<std::vector<double>>& operator[](const std::string& name) {
    return lines_[name];
  }
  std::size_t Count(const std::string& name) { return lines_[name].size(); }

  // Three of the numbers of the line that is nearest to that time.
  std::array<double, 3> At(const std::string& name, double seconds, std::size_t first = 0) {
    const auto& lines = lines_[name];
    if (lines.empty()) throw std::runtime_error("the game saw no " + name);
    const auto line =
        std::min_element(lines.begin(), lines.end(), [&](const auto& a, const auto& b) {
          return std::abs(a[0] - seconds) < std::abs(b[0] - seconds);
        });
    return {line->at(first + 1), line->at(first + 2), line->at(first + 3)};
  }

 private:
  std::map<std::string, std::vector<std::vector<double>>> lines_;
};

inline auto Is(double x, double y, double z) {
  return testing::Pointwise(testing::DoubleNear(0.001), std::array{x, y, z});
}

}  // namespace playspace::test
