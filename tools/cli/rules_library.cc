#include "rules_library.h"

#include <fstream>

#include "playspace/c.h"
#include "process.h"

namespace playspace::cli {
namespace {

// Loading a second copy would end the process, as protobuf registers its schema twice.
bool BringsItsOwnPlayspace(const Path& file) {
  std::ifstream stream(file, std::ios::binary);
  const std::string bytes(std::istreambuf_iterator<char>(stream), {});
  return bytes.find("playspace/io/schema/scene.proto") != std::string::npos ||
         bytes.find("libplayspace_c.so") != std::string::npos ||
         bytes.find("playspace_c.dll") != std::string::npos;
}

}  // namespace

Result<Rules> LoadRules(const Path& file) {
  const auto failure = [&](const std::string& cause) {
    return Error{WordOfPath(file) + ": " + cause};
  };
  std::error_code unknown;
  if (!std::filesystem::is_regular_file(file, unknown)) return failure("there is no such file");
  if (BringsItsOwnPlayspace(file)) {
    return failure(
        "links a Playspace of its own. Rules have to use the command's: build them with "
        "playspace_add_rules, and link no library of ours");
  }
  // With a whole path the system looks nowhere else.
  const Result<Library> library = Library::Open(std::filesystem::absolute(file, unknown));
  if (!library) return failure("cannot be loaded: " + library.error().message);
  if (auto* const in_cpp = library->Find<void(Rules*)>("playspace_rules_0_2")) {
    Rules rules;
    in_cpp(&rules);
    if (!rules.run) return failure("its rules have nothing to run");
    return rules;
  }
  auto* const in_c = library->Find<ps_result(ps_rules*)>("playspace_rules");
  if (in_c == nullptr) {
    return failure(
        "has no rules. One in C exports playspace_rules, and one in C++ has PLAYSPACE_RULES and is "
        "built for this release");
  }
  ps_rules handle{};
  if (in_c(&handle) < 0) return failure(std::string("playspace_rules failed: ") + ps_last_error());
  Result<Rules> rules = RulesOf(handle);
  return rules ? rules : failure("playspace_rules gave " + rules.error().message);
}

}  // namespace playspace::cli
