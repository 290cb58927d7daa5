// What the handles of the C interface stand for. It is the library's only global state, and any
// thread may use it.
#pragma once

#include <cstdint>
#include <memory>
#include <typeindex>

namespace playspace::capi {

// `type` is that of the handle.
std::uint64_t AddHandle(std::type_index type, std::shared_ptr<void> object);
// Null unless the id is a live one of that type. The object outlasts a call that is using it, even
// if another thread removes it meanwhile.
std::shared_ptr<void> FindHandle(std::type_index type, std::uint64_t id);
void RemoveHandle(std::uint64_t id);

}  // namespace playspace::capi
