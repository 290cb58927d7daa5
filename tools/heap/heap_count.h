// Counts allocations in a program that links it. The library never does.
#pragma once

#include <cstdint>

namespace playspace {

// How often this thread has allocated, by operator new or in Bullet, since some moment no later
// than the first call. Make that call while no other thread is in the library.
std::int64_t HeapAllocations();

}  // namespace playspace
