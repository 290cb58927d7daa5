// Finds the mistakes in a scene's items.
#pragma once

#include <functional>

#include "items/kind.h"

namespace playspace {

// What an item can refer to outside itself.
struct Outside {
  std::vector<std::string> actors;
  std::function<MaybeMistake(const std::string& path, const CallSpec&)> check_call;
  std::function<MaybeMistake(const std::string& path, const Condition&)> check_condition;
};

MaybeMistake CheckItems(const std::vector<KindSpec>& kinds, const std::vector<ItemSpec>& items,
                        const Outside& outside);

}  // namespace playspace
