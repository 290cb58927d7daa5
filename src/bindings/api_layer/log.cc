#include "bindings/api_layer/log.h"

#include <cstdio>
#include <fstream>

#include "bindings/api_layer/platform.h"

namespace playspace::api_layer {

void Log(const std::string& line) {
  const std::filesystem::path file = PathIn("PLAYSPACE_LAYER_LOG");
  if (!file.empty()) std::ofstream(file, std::ios::app | std::ios::binary) << line + '\n';
}

void Warn(const std::string& line) {
  static_cast<void>(std::fprintf(stderr, "playspace: %s\n", line.c_str()));
  Log(line);
}

}  // namespace playspace::api_layer
