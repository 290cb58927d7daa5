// How any system reads and calls the router's functions without depending on it.
#pragma once

#include <optional>
#include <string>

#include "core/fields.h"
#include "playspace/router.h"

namespace playspace {

// What is wrong with a part of a scene, and the path of its field.
struct Mistake {
  std::string path;
  std::string cause;
};

// About a flag of the host's, or about a function's status.
struct Condition {
  enum class Test : std::uint8_t { kOn, kOff, kAvailable, kUnavailable };
  std::string flag;
  std::string target;
  std::string function;
  Test is = Test::kOn;
  bool later = false;
};

void Fields(Is<Condition> auto& s, auto& field) {
  field("flag", s.flag);
  field("target", s.target);
  field("function", s.function);
  field("is", s.is);
  field("later", s.later);
}

struct CallSpec {
  std::string target;
  std::string function;
  Wish wish = Wish::kOn;
  bool later = false;
};

void Fields(Is<CallSpec> auto& s, auto& field) {
  field("target", s.target);
  field("function", s.function);
  field("wish", s.wish);
  field("later", s.later);
}

class Signals {
 public:
  virtual ~Signals() = default;
  // Why it does not hold, if it does not.
  virtual std::optional<std::string> Unmet(const Condition& condition) const = 0;
  virtual void Send(const CallSpec& call, int player) = 0;
};

}  // namespace playspace
