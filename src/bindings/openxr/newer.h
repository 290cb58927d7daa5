// What we use of OpenXR that is newer than the oldest header that we accept, 1.0.20.
#pragma once

#include <openxr/openxr.h>

#include <cstdint>

namespace playspace::openxr {

// XR_EXT_local_floor, and OpenXR 1.1.
inline constexpr const char* kLocalFloorExtension = "XR_EXT_local_floor";
inline constexpr auto kLocalFloor = static_cast<XrReferenceSpaceType>(1000426000);

inline constexpr const char* kDataSourceExtension = "XR_EXT_hand_tracking_data_source";
enum class DataSource : std::int32_t { kUnobstructed = 1, kController = 2 };

struct DataSourceInfo {
  XrStructureType type = static_cast<XrStructureType>(1000428000);
  const void* next = nullptr;
  std::uint32_t count = 0;
  const DataSource* sources = nullptr;
};

struct DataSourceState {
  XrStructureType type = static_cast<XrStructureType>(1000428001);
  void* next = nullptr;
  XrBool32 active = XR_FALSE;
  DataSource source = DataSource::kUnobstructed;
};

inline constexpr const char* kPriorityExtension = "XR_EXT_active_action_set_priority";

struct SetPriorities {
  struct Entry {
    XrActionSet set;
    std::uint32_t priority;
  };
  XrStructureType type = static_cast<XrStructureType>(1000373000);
  const void* next = nullptr;
  std::uint32_t count = 0;
  const Entry* entries = nullptr;
};

// XR_KHR_locate_spaces, and OpenXR 1.1.
struct SpacesLocateInfo {
  XrStructureType type;
  const void* next;
  XrSpace base;
  XrTime time;
  std::uint32_t count;
  const XrSpace* spaces;
};

struct SpaceLocations {
  struct Entry {
    XrSpaceLocationFlags flags;
    XrPosef pose;
  };
  XrStructureType type;
  void* next;
  std::uint32_t count;
  Entry* entries;
};

struct SpaceVelocities {
  struct Entry {
    XrSpaceVelocityFlags flags;
    XrVector3f linear;
    XrVector3f angular;
  };
  XrStructureType type = static_cast<XrStructureType>(1000471002);
  void* next = nullptr;
  std::uint32_t count = 0;
  Entry* entries = nullptr;
};

}  // namespace playspace::openxr
