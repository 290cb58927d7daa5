// A fuzz target is a few readers. An input's first byte picks one, and it is given the rest.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/file.h"
#include "playspace/world.h"

namespace playspace::fuzz {

struct Reader {
  std::function<void(std::string_view)> read;
  std::vector<std::string> seeds;
};
using Target = std::vector<Reader>;

Target MotionTarget();
Target MeshTarget();
Target SceneTarget();
Target SheetTarget();
Target ContainerTarget();
Target StateTarget();
Target WorldTarget();

// Stops the process, so that libFuzzer keeps the input.
[[noreturn]] void Fail(std::string_view why);

template <class T>
T Must(Result<T> result) {
  if (!result) Fail(result.error().message);
  return *std::move(result);
}

// Whether it was accepted. A refusal has to name one of the files that were put there.
bool Accepted(const Error* refusal);
template <class Outcome>
bool Accepted(const Outcome& outcome) {
  return Accepted(outcome ? nullptr : &outcome.error());
}

// Of the project's own files.
Path SourcePath(std::string_view relative);
std::string Source(std::string_view relative);
std::string Frozen(std::string_view sample);
std::string Contents(const Path& file);

// In a folder of this process's own.
Path ScratchPath(std::string_view name);
Path Put(std::string_view name, std::string_view bytes);

// Two texts in one input, for a reader of two files.
std::string Joined(std::string_view first, std::string_view second);
std::pair<std::string_view, std::string_view> Halves(std::string_view bytes);

// Fails on a NaN, an infinity or a rotation that is not of unit length.
void CheckNumbers(World& world);
// Walks a player through a few ticks of the scene.
void Visit(const Scene& scene);

}  // namespace playspace::fuzz
