// Finds the mistakes in a scene's targets and buttons, and in what refers to them.
#pragma once

#include "simulation/level/spec.h"
#include "simulation/router/spec.h"

namespace playspace {

class RouterChecker final : public SignalChecker {
 public:
  RouterChecker(const RouterSpec& spec, const LevelSpec& level);

  MaybeMistake Check() const;
  MaybeMistake CheckCall(const std::string& path, const CallSpec& call) const override;
  MaybeMistake CheckCondition(const std::string& path, const Condition& condition) const override;

 private:
  MaybeMistake CheckLink(const std::string& path, const Link& link, const std::string& actor) const;
  MaybeMistake CheckFunction(const std::string& path, const FunctionSpec& function,
                             std::set<std::string>& driven) const;

  const RouterSpec& spec_;
  std::vector<std::string> actors_;
  std::vector<std::string> movers_;
  std::vector<std::string> zones_;
};

}  // namespace playspace
