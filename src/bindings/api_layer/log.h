// What the layer tells the developer. The command reads the log, to learn what became of a run.
#pragma once

#include <string>

namespace playspace::api_layer {

// Adds a line to the file that PLAYSPACE_LAYER_LOG names, if any.
void Log(const std::string& line);
// Logs it, and prints it to the error stream too.
void Warn(const std::string& line);

}  // namespace playspace::api_layer
