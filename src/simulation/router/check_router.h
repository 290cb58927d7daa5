// Finds the mistakes in a scene's targets and buttons, and in what refers to them.
#pragma once

#include "router/spec.h"

namespace playspace {

struct RouterChecker {
  MaybeMistake Check(const std::vector<ButtonSpec>& buttons) const;
  MaybeMistake CheckCall(const std::string& path, const CallSpec& call) const;
  // The field `calls` of the message at that path.
  MaybeMistake CheckCalls(const std::string& path, const std::vector<CallSpec>& calls) const;
  MaybeMistake CheckCondition(const std::string& path, const Condition& condition) const;

  const std::vector<TargetSpec>& targets;
  std::vector<std::string> actors;
  std::vector<std::string> movers;
  std::vector<std::string> zones;

 private:
  MaybeMistake CheckLink(const std::string& path, const Link& link, const std::string& actor) const;
  MaybeMistake CheckFunction(const std::string& path, const FunctionSpec& function,
                             std::set<std::string>& driven) const;
};

}  // namespace playspace
