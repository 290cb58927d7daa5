// The command's system calls: it starts a game and waits for it, and loads a library of rules.
#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "paths.h"
#include "playspace/result.h"

namespace playspace::cli {

#ifdef _WIN32
inline constexpr char kListSeparator = ';';
#else
inline constexpr char kListSeparator = ':';
#endif

// Empty if the system does not say.
Path OwnProgram();
// Empty if it is not set. A child inherits what is set, and an empty value unsets it.
std::string Variable(const char* name);
void SetVariable(const char* name, const std::string& value);

// While it lives, Ctrl-C is left to the child, and a request that we end is passed on to it.
class Child {
 public:
  // The first word is the program, which is looked for on the PATH. No shell reads the words.
  static Result<Child> Start(const std::vector<std::string>& words);

  // Its exit status, or 128 plus the signal that ended it. Empty if it is still running by then.
  std::optional<int> Wait(std::chrono::milliseconds longest) const;
  void Kill() const;

 private:
  explicit Child(std::intptr_t id) : id_(id) {}

  std::intptr_t id_;
};

// A shared library, which is never unloaded.
class Library {
 public:
  static Result<Library> Open(const Path& file);

  // Null if it exports no such function.
  template <class Function>
  Function* Find(const char* name) const {
    return reinterpret_cast<Function*>(Address(name));
  }

 private:
  explicit Library(void* handle) : handle_(handle) {}
  void* Address(const char* name) const;

  void* handle_;
};

}  // namespace playspace::cli
