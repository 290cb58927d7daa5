// The command's arguments and output are UTF-8. On Windows, what encoding a path takes a plain
// string to have depends on the standard library, so these say it.
#pragma once

#include <filesystem>
#include <string>

namespace playspace::cli {

using Path = std::filesystem::path;

inline Path PathOfWord(const std::string& word) { return std::u8string(word.begin(), word.end()); }

inline std::string WordOfPath(const Path& path) {
  const std::u8string word = path.u8string();
  return {word.begin(), word.end()};
}

}  // namespace playspace::cli
