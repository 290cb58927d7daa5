#include "bindings/c/call.h"

#include <fmt/format.h>

#include <map>

namespace playspace::capi {
namespace {

// The smallest sized struct has its size and one field.
constexpr std::uint32_t kSmallestStruct = 8;

thread_local std::string last_error;
// Each function's last results, by its name.
thread_local std::map<const char*, KeepAlive> given_out;

ps_result Describe(const char* function) {
  try {
    throw;
  } catch (const Failed& failed) {
    // A refusal names its own file or command.
    last_error = failed.result == PS_ERROR_REFUSED ? failed.cause
                                                   : fmt::format("{}: {}", function, failed.cause);
    return failed.result;
  } catch (const std::exception& error) {
    last_error = fmt::format("{}: {}", function, error.what());
    return PS_ERROR_SYSTEM;
  }
}

}  // namespace

void BadArgument(std::string cause) { throw Failed{PS_ERROR_ARGUMENT, std::move(cause)}; }

void BadHandle(std::uint64_t id) {
  throw Failed{PS_ERROR_HANDLE,
               id == 0 ? "a handle is null" : "a handle has been destroyed, or is of another type"};
}

void Check(const Status& status) {
  if (!status) throw Failed{PS_ERROR_REFUSED, status.error().message};
}

const char* Text(const char* text, std::string_view name) {
  if (text == nullptr) BadArgument(fmt::format("{} is null", name));
  return text;
}

void CheckSize(std::uint32_t size, std::size_t ours) {
  if (size >= kSmallestStruct && size <= ours && size % sizeof size == 0) return;
  BadArgument(
      fmt::format("a struct's size is {} where {} is expected; set it with sizeof, and use a "
                  "library as new as the header",
                  size, ours));
}

std::uint32_t SizeOf(const void* sized, std::size_t ours) {
  if (sized == nullptr) BadArgument("a pointer to a struct is null");
  std::uint32_t size = 0;
  std::memcpy(&size, sized, sizeof size);
  CheckSize(size, ours);
  return size;
}

std::string_view Bytes(ps_byte_list list) {
  if (list.items == nullptr && list.count > 0) BadArgument("the bytes have a count and no items");
  return {reinterpret_cast<const char*>(list.items), list.count};
}

ps_result Call::OutBytes(ps_byte_list* out, std::string bytes) {
  if (out == nullptr) BadArgument("the place for the result is null");
  const auto owned = std::make_shared<const std::string>(std::move(bytes));
  keep_.push_back(owned);
  *out = {reinterpret_cast<const std::uint8_t*>(owned->data()),
          static_cast<std::uint32_t>(owned->size())};
  return PS_OK;
}

void Call::Finish(const char* function) {
  if (!keep_.empty()) given_out[function] = std::move(keep_);
}

ps_result NoteFailure(const char* function) noexcept {
  try {
    return Describe(function);
  } catch (...) {
    last_error = "out of memory";  // Short enough to need no allocation.
    return PS_ERROR_SYSTEM;
  }
}

extern "C" const char* ps_last_error(void) { return last_error.c_str(); }

}  // namespace playspace::capi
