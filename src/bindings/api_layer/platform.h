// The layer's only use of the operating system, apart from files and threads.
#pragma once

#include <filesystem>

namespace playspace::api_layer {

// Empty if the environment variable is not set.
std::filesystem::path PathIn(const char* variable);
// The loader unloads a layer with its instance, and a recording has to outlast that.
void KeepLoaded();
// Has the function called when the game exits normally, on systems where threads still run then.
void CallAtExit(void (*function)());

}  // namespace playspace::api_layer
