#include "heap_count.h"

#include <LinearMath/btAlignedAllocator.h>

#include <cstddef>
#include <cstdlib>
#include <new>

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
#define PLAYSPACE_SANITIZED
#elif defined(__has_feature)
#if __has_feature(address_sanitizer) || __has_feature(thread_sanitizer)
#define PLAYSPACE_SANITIZED
#endif
#endif

namespace {

thread_local std::int64_t allocations = 0;

}  // namespace

#ifdef PLAYSPACE_SANITIZED

// A sanitizer needs an allocator of its own for its checks, and tells of each use.
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*on_malloc)(const volatile void*,
                                                                           std::size_t),
                                                         void (*on_free)(const volatile void*));

std::int64_t playspace::HeapAllocations() {
  [[maybe_unused]] static const int hooked = __sanitizer_install_malloc_and_free_hooks(
      [](const volatile void*, std::size_t) { ++allocations; }, [](const volatile void*) {});
  return allocations;
}

#else

namespace {

void* Allocate(std::size_t size) {
  ++allocations;
  return std::malloc(size > 0 ? size : 1);
}

void Free(void* block) { std::free(block); }

}  // namespace

std::int64_t playspace::HeapAllocations() {
  // Bullet's own functions use malloc and free too, so what it already holds can be freed by ours.
  [[maybe_unused]] static const bool hooked = (btAlignedAllocSetCustom(Allocate, Free), true);
  return allocations;
}

// The forms for arrays, and those that do not throw, call these. Only Bullet has over-aligned
// types.
void* operator new(std::size_t size) {
  if (void* block = Allocate(size)) return block;
  throw std::bad_alloc();
}
void operator delete(void* block) noexcept { Free(block); }
void operator delete(void* block, std::size_t /*size*/) noexcept { Free(block); }

#endif
