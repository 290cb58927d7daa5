// Version 1 of the interface between OpenXR's loader and a layer or a runtime. Older headers leave
// it out.
#pragma once

#include <openxr/openxr.h>

#include <cstddef>
#include <cstdint>

namespace playspace::openxr {

inline constexpr std::uint32_t kLoaderInterface = 1;

struct LoaderHeader {
  std::uint32_t type;
  std::uint32_t version;
  std::size_t size;
};

struct LoaderInfo {
  bool SpeaksOurVersion() const {
    return header.size == sizeof *this && min_interface <= kLoaderInterface &&
           max_interface >= kLoaderInterface;
  }

  LoaderHeader header;
  std::uint32_t min_interface;
  std::uint32_t max_interface;
  XrVersion min_api;
  XrVersion max_api;
};

struct LayerCreateInfo;
using CreateLayerInstance = XrResult(XRAPI_PTR*)(const XrInstanceCreateInfo*,
                                                 const LayerCreateInfo*, XrInstance*);

// A layer's place in the chain: its own name, and the functions of what follows it.
struct LayerLink {
  LoaderHeader header;
  char name[XR_MAX_API_LAYER_NAME_SIZE];
  PFN_xrGetInstanceProcAddr get_address;
  CreateLayerInstance create_instance;
  const LayerLink* next;
};

struct LayerCreateInfo {
  LoaderHeader header;
  void* loader_instance;
  char settings_file[512];
  const LayerLink* link;
};

struct LayerRequest {
  LoaderHeader header;
  std::uint32_t interface_version;
  XrVersion api_version;
  PFN_xrGetInstanceProcAddr get_address;
  CreateLayerInstance create_instance;
};

struct RuntimeRequest {
  LoaderHeader header;
  std::uint32_t interface_version;
  XrVersion api_version;
  PFN_xrGetInstanceProcAddr get_address;
};

}  // namespace playspace::openxr
