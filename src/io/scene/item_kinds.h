// Reads the text of an AddItemKinds: a scene that has nothing but `item_kinds`.
#pragma once

#include "simulation/world/description.h"

namespace playspace {

Result<std::vector<KindSpec>> ParseItemKinds(std::string_view text, const KindCheck& check);
// Makes the checks that need no scene.
Status CheckKindsText(std::string_view text);

}  // namespace playspace
