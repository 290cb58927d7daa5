// Every bound on input. docs/formats.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace playspace {

inline constexpr std::int64_t kSecondNs = 1'000'000'000;
// A longer time without input is a gap, which the simulation skips.
inline constexpr std::int64_t kGapNs = kSecondNs / 4;
// The largest timestamp, 126 years. Any two times within it can be subtracted without overflow.
inline constexpr std::int64_t kMaxTimeNs = 4'000'000'000 * kSecondNs;

inline constexpr double kMaxCoordinate = 1e6;  // Metres from the origin, on each axis.
// A device farther than this from its tracking origin, in metres, counts as lost.
inline constexpr double kMaxDeviceDistance = 1e3;
inline constexpr double kMaxCommandSpeed = 1e3;

inline constexpr std::size_t kMaxQueuedFrames = 1U << 16U;  // For each player.
inline constexpr std::size_t kMaxQueuedMoves = 4096;        // For each actor.
inline constexpr std::size_t kMaxQueuedCommands = 1U << 16U;
inline constexpr std::size_t kMaxEvents = 1U << 20U;  // In one AdvanceTo.
inline constexpr std::size_t kMaxPawns = 256;
inline constexpr std::size_t kMaxItems = 100'000;
inline constexpr std::size_t kMaxKindsTextBytes = 16U << 20U;  // Of one AddItemKinds.
inline constexpr std::size_t kMaxNameBytes = 1024;
inline constexpr std::size_t kMaxMeshTriangles = 16'000'000;
// A command has to fit one chunk of a recording.
inline constexpr std::size_t kMaxCommandTriangles = 1'000'000;

}  // namespace playspace
