// The files that are written from the descriptions. clang-format lays them out afterwards.
#pragma once

#include <string>
#include <vector>

#include "api.h"

namespace playspace::codegen {

struct Output {
  std::string path;  // From the top of the repository.
  std::string text;
  // If set, the text replaces only what is between the file's two marks with this name.
  std::string region{};
};

// The public C++ headers, and the calls of World.
void AddCppHeaders(const Api& described, std::vector<Output>& outputs);
// The simulation's field lists, names and queries.
void AddSimulation(const Api& described, std::vector<Output>& outputs);
// The C headers, and the copies between their structs and those of C++.
void AddCInterface(const Api& described, std::vector<Output>& outputs);
// The commands as recordings store them.
void AddWireFormat(const Api& described, std::vector<Output>& outputs);
// What the Godot add-on converts by, and its signals and queries.
void AddGodot(const Api& described, std::vector<Output>& outputs);
void AddEventTable(const Api& described, std::vector<Output>& outputs);

// In cpp_headers.cc. The name of a type from outside any struct, such as "Link::By".
std::string CppNameOf(const Type& type);
// A query's declaration, with `owner` before its name.
std::string CppSignatureOf(const Query& query, const std::string& owner);

}  // namespace playspace::codegen
