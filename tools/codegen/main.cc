// Writes every copy of the commands, events and views from their descriptions in src/simulation.
// With --check it writes nothing, and fails if a copy is out of date.
#include <absl/strings/ascii.h>
#include <google/protobuf/descriptor.pb.h>

#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <stdexcept>

#include "outputs.h"

namespace playspace::codegen {
namespace {

namespace fs = std::filesystem;

// Empty for a file that is not there.
std::string Contents(const fs::path& file) {
  std::ostringstream text;
  text << std::ifstream(file, std::ios::binary).rdbuf();
  return text.str();
}

std::vector<const File*> LoadFiles(const fs::path& descriptor_set,
                                   google::protobuf::DescriptorPool& pool) {
  google::protobuf::FileDescriptorSet set;
  if (!set.ParseFromString(Contents(descriptor_set)) || set.file().empty())
    throw std::runtime_error(descriptor_set.string() + ": is not a descriptor set");
  std::vector<const File*> files;
  for (const google::protobuf::FileDescriptorProto& file : set.file()) {
    files.push_back(pool.BuildFile(file));
    if (files.back() == nullptr) throw std::runtime_error(file.name() + ": cannot be loaded");
  }
  return files;
}

std::string WithRegion(const std::string& old, const Output& output) {
  const std::string opening = "Start of the generated " + output.region;
  const std::string closing = "End of the generated " + output.region;
  const std::size_t start = old.find(opening);
  const std::size_t end = old.find(closing, start);
  if (end == std::string::npos)
    throw std::runtime_error(output.path + ": has lost the mark \"" + opening + "\" or its end");
  return old.substr(0, old.find('\n', start) + 1) + output.text +
         old.substr(old.rfind('\n', end) + 1);
}

// What is left of a text whatever clang-format does to it.
std::string WithoutLayout(std::string text) {
  std::erase_if(text, [](char c) { return absl::ascii_isspace(c) || c == '/'; });
  return text;
}

// Returns how many were out of date.
int Refresh(const std::vector<Output>& outputs, const fs::path& root, bool only_check) {
  int stale = 0;
  for (const Output& output : outputs) {
    const std::string old = Contents(root / output.path);
    const std::string text = output.region.empty() ? output.text : WithRegion(old, output);
    if (WithoutLayout(text) == WithoutLayout(old)) continue;
    ++stale;
    std::cout << output.path << (only_check ? " is out of date: run tools/dev refresh\n" : "\n");
    if (only_check) continue;
    std::ofstream file(root / output.path, std::ios::binary);
    if (!(file << text << std::flush))
      throw std::runtime_error(output.path + ": cannot be written");
  }
  return stale;
}

int Run(const fs::path& descriptor_set, const fs::path& root, bool only_check) {
  google::protobuf::DescriptorPool pool;
  const Api described = ReadApi(LoadFiles(descriptor_set, pool));
  std::vector<Output> outputs;
  for (const auto add :
       {AddCppHeaders, AddSimulation, AddCInterface, AddWireFormat, AddGodot, AddEventTable})
    add(described, outputs);
  return Refresh(outputs, root, only_check) > 0 && only_check ? 1 : 0;
}

}  // namespace
}  // namespace playspace::codegen

int main(int count, char** arguments) {
  const bool only_check = count == 4 && std::string_view(arguments[3]) == "--check";
  if (count != 3 && !only_check) {
    std::cerr << "usage: playspace_codegen DESCRIPTOR_SET REPOSITORY [--check]\n";
    return 2;
  }
  try {
    return playspace::codegen::Run(arguments[1], arguments[2], only_check);
  } catch (const std::runtime_error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
