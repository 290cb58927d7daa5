#pragma once

namespace playspace {

struct ComponentId {
  int item = -1;
  int component = 0;

  explicit operator bool() const { return item >= 0; }
  bool operator==(const ComponentId&) const = default;
};

}  // namespace playspace
