// How any system reads and calls the router's functions without depending on it.
#pragma once

#include <optional>
#include <string>

#include "playspace/router.h"
#include "simulation/reflect/fields.h"

namespace playspace {

// What is wrong with a part of a scene, and the path of its field.
struct Mistake {
  std::string path;
  std::string cause;
};

// A test of one of the host's flags, or of a function's status.
struct Condition {
  enum class Test : std::uint8_t { kOn, kOff, kAvailable, kUnavailable };
  std::string flag;
  std::string target;
  std::string function;
  Test is = Test::kOn;
  bool later = false;
};
PS_FIELDS(Condition, flag, target, function, is, later);

struct CallSpec {
  std::string target;
  std::string function;
  Wish wish = Wish::kOn;
  bool later = false;
};
PS_FIELDS(CallSpec, target, function, wish, later);

// Checks a scene's references to the router's functions. `path` is the reference's own field.
class SignalChecker {
 public:
  virtual std::optional<Mistake> CheckCall(const std::string& path, const CallSpec& call) const = 0;
  virtual std::optional<Mistake> CheckCondition(const std::string& path,
                                                const Condition& condition) const = 0;

 protected:
  ~SignalChecker() = default;
};

class Signals {
 public:
  virtual ~Signals() = default;
  // Returns why the condition fails, or nothing if it holds.
  virtual std::optional<std::string> Unmet(const Condition& condition) const = 0;
  virtual void Send(const CallSpec& call, int player) = 0;
};

}  // namespace playspace
