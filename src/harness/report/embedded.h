// Files that the build puts into the library: see tools/cmake/embed.cmake.
#pragma once

#include <string_view>

namespace playspace {

std::string_view EmbeddedPage();
std::string_view EmbeddedThreeJs();

}  // namespace playspace
