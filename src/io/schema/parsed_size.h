#pragma once

#include <google/protobuf/descriptor.h>

#include <string_view>

namespace playspace {

// Whether those bytes, parsed as that type, would take about that much memory or less. Two bytes
// can make a whole message, so a limit on the bytes alone bounds little.
bool ParsesWithin(const google::protobuf::Descriptor& type, std::string_view bytes,
                  std::size_t max_memory);

}  // namespace playspace
