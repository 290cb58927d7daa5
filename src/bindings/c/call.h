// One call of the C interface: its arguments coming in, and its results going out.
//
// A bad argument throws, and Run, which wraps every function, catches it. That keeps each function
// to about one line of C++, and no exception ever reaches the host.
#pragma once

#include <algorithm>
#include <cstddef>

#include "bindings/c/handles.h"
#include "bindings/c/mirrors.h"
#include "io/files/file.h"
#include "playspace/network.h"

namespace playspace::capi {

struct Failed {
  ps_result result;
  std::string cause;
};

// A recording that is being fed to a world a tick at a time.
struct Replaying {
  std::unique_ptr<RecordingReader> reader;
  std::optional<Advance> advance{};  // An advance that may still have ticks to run.
};

// These are never defined. They map each handle type to its C++ type.
Scene* ObjectOf(ps_scene);
World* ObjectOf(ps_world);
Snapshot* ObjectOf(ps_snapshot);
Flight* ObjectOf(ps_flight);
Recorder* ObjectOf(ps_recorder);
Replaying* ObjectOf(ps_replay);
PreparedShape* ObjectOf(ps_prepared_shape);
Source* ObjectOf(ps_source);
Rules* ObjectOf(ps_rules);
TickPacker* ObjectOf(ps_tick_packer);
template <class Handle>
using Object = std::remove_pointer_t<decltype(ObjectOf(Handle{}))>;

// A host's `user`, which is released with the last copy.
using User = std::shared_ptr<void>;

inline User Own(void* user, ps_release release) {
  return {user, [release](void* owned) {
            if (release != nullptr) release(owned);
          }};
}

// A C struct that begins with its own size. Such a struct is never nested in another.
template <class C>
concept Sized = std::same_as<decltype(C::size), std::uint32_t>;

// Each of these reports an error by throwing Failed.
[[noreturn]] void BadArgument(std::string cause);
[[noreturn]] void BadHandle(std::uint64_t id);
void Check(const Status& status);
const char* Text(const char* text, std::string_view name);
// Returns the `size` that a struct begins with. A size smaller than `ours` is from an older header.
std::uint32_t SizeOf(const void* sized, std::size_t ours);
void CheckSize(std::uint32_t size, std::size_t ours);

// The bytes of a list, which stay the host's.
std::string_view Bytes(ps_byte_list list);

template <class T>
T Take(Result<T> result) {
  if (!result) Check(result.error());
  return *std::move(result);
}

template <class Handle>
std::shared_ptr<Object<Handle>> Get(Handle handle) {
  std::shared_ptr<void> object = FindHandle(typeid(Handle), handle.id);
  if (!object) BadHandle(handle.id);
  return std::static_pointer_cast<Object<Handle>>(std::move(object));
}

// Sets the handle to a new object, or to the null handle if `make` fails.
template <class Handle>
ps_result Create(Handle* handle, const auto& make) {
  if (handle == nullptr) BadArgument("the place for the handle is null");
  *handle = {};
  std::shared_ptr<Object<Handle>> object = make();
  handle->id = AddHandle(typeid(Handle), std::move(object));
  return PS_OK;
}

ps_result Destroy(auto handle) {
  Get(handle);
  RemoveHandle(handle.id);
  return PS_OK;
}

template <class Cpp, class C>
Cpp In(const C& in_c, std::string_view name = "") {
  Cpp in_cpp{};
  FromC read;
  read(name, in_c, in_cpp);
  if (!read.status()) BadArgument(read.status().error().message);
  return in_cpp;
}

// A C struct with the C++ defaults. No default has text or a list, so it points at no temporary.
template <class C, class Cpp>
C Defaults() {
  C in_c;
  std::memset(&in_c, 0, sizeof in_c);
  KeepAlive nothing;
  ToC write(nothing);
  write("", in_c, Cpp{});
  return in_c;
}

// Reads a sized struct. Fields that an older header lacks keep their defaults.
template <class Cpp, Sized C>
Cpp InSized(const C* given) {
  const std::uint32_t size = SizeOf(given, sizeof(C));
  C whole = Defaults<C, Cpp>();
  std::memcpy(&whole, static_cast<const void*>(given), size);
  return In<Cpp>(whole);
}

// For an argument that may be null, to mean the defaults.
template <class Cpp, Sized C>
Cpp InSizedOrDefault(const C* given) {
  return given != nullptr ? InSized<Cpp>(given) : Cpp{};
}

class Call {
 public:
  template <class C, class Cpp>
  ps_result Out(C* out, const Cpp& value) {
    if (out == nullptr) BadArgument("the place for the result is null");
    if constexpr (Sized<C>) {
      Fill<C>(out, SizeOf(out, sizeof(C)), value);
    } else {
      ToC write(keep_);
      write("", *out, value);
    }
    return PS_OK;
  }

  // A bad output pointer is an error even when there is no value to write.
  template <class C, class Cpp>
  ps_answer Out(C* out, const std::optional<Cpp>& value) {
    if (value) return Out(out, *value);
    if (out == nullptr) BadArgument("the place for the result is null");
    if constexpr (Sized<C>) SizeOf(out, sizeof(C));
    return PS_NOTHING;
  }

  ps_result OutBytes(ps_byte_list* out, std::string bytes);

  template <Sized C>
  ps_result OutArray(C* array, std::uint32_t room, std::uint32_t* count, const auto& values) {
    const std::uint32_t stride = room > 0 ? SizeOf(array, sizeof(C)) : 0;
    Out(count, static_cast<std::uint32_t>(values.size()));
    for (std::size_t i = 0; i < std::min<std::size_t>(room, values.size()); ++i)
      Fill<C>(reinterpret_cast<std::byte*>(array) + i * stride, stride, values[i]);
    return PS_OK;
  }

  // Frees the results of the function's previous call. This comes last, because those results may
  // have been passed to this call.
  void Finish(const char* function);

 private:
  template <class C>
  void Fill(void* out, std::uint32_t size, const auto& value) {
    C whole;
    std::memset(&whole, 0, sizeof whole);
    whole.size = size;
    ToC write(keep_);
    write("", whole, value);
    std::memcpy(out, &whole, size);
  }

  KeepAlive keep_;
};

// Notes the exception that is being handled as this thread's last error.
ps_result NoteFailure(const char* function) noexcept;

ps_result Run(const char* function, const auto& body) noexcept {
  try {
    Call call;
    const ps_result result = body(call);
    call.Finish(function);
    return result;
  } catch (...) {
    return NoteFailure(function);
  }
}

}  // namespace playspace::capi
