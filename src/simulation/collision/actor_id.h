#pragma once

#include <cstdint>

#include "simulation/reflect/fields.h"

namespace playspace {

// A slot is reused once its actor is removed. The generation tells the old actor from the new one.
struct ActorId {
  // The scene's actors have the slots from 0, and those that commands add have the slots from this
  // one. So a longer scene does not renumber them, and changes no hash.
  static constexpr std::int32_t kFirstAdded = 1'000'000'000;

  std::int32_t slot = -1;
  std::uint32_t generation = 0;

  // Slots below -1 are those of Solids, which give the generation a meaning of their own.
  bool is_solid() const { return slot < -1; }
  bool is_added() const { return slot >= kFirstAdded; }
  bool operator==(const ActorId&) const = default;
};
PS_FIELDS(ActorId, slot, generation);

}  // namespace playspace
