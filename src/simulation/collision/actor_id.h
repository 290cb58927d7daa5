#pragma once

#include <cstdint>

#include "core/fields.h"

namespace playspace {

// A slot is used again once its actor is removed; the generation tells the two apart.
struct ActorId {
  std::int32_t slot = -1;
  std::uint32_t generation = 0;

  bool operator==(const ActorId&) const = default;
};

void Fields(Is<ActorId> auto& s, auto& field) {
  field("slot", s.slot);
  field("generation", s.generation);
}

}  // namespace playspace
