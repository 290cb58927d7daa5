// The table of the C interface's handles. It is the library's only global state, and any thread may
// use it.
#pragma once

#include <cstdint>
#include <memory>
#include <typeindex>

namespace playspace::capi {

// Returns the new handle's id. `type` is the handle's C type.
std::uint64_t AddHandle(std::type_index type, std::shared_ptr<void> object);
// Null unless the id is a live one of that type. The object outlasts a call that is using it, even
// if another thread removes it meanwhile.
std::shared_ptr<void> FindHandle(std::type_index type, std::uint64_t id);
void RemoveHandle(std::uint64_t id);

}  // namespace playspace::capi
