#pragma once

#include <google/protobuf/descriptor.h>

#include <string_view>

namespace playspace {

// Whether those bytes, parsed as that type, would take about that much memory or less. A limit on
// the bytes is not enough, because two of them can make a whole nested message.
bool ParsesWithin(const google::protobuf::Descriptor& type, std::string_view bytes,
                  std::size_t max_memory);

}  // namespace playspace
