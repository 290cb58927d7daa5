#pragma once

#include <cstdint>

#include "simulation/reflect/fields.h"

namespace playspace {

// A slot is reused once its actor is removed. The generation tells the old actor from the new one.
struct ActorId {
  std::int32_t slot = -1;
  std::uint32_t generation = 0;

  // Slots below -1 are those of Solids, which give the generation a meaning of their own.
  bool is_solid() const { return slot < -1; }
  bool operator==(const ActorId&) const = default;
};
PS_FIELDS(ActorId, slot, generation);

}  // namespace playspace
