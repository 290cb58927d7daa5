// The command, typed into a shell that may first set limits on it.
#pragma once

#include <fmt/format.h>

#include "support/files.h"

namespace playspace::test {

class Typing : public testing::Test {
 protected:
  Exit Type(const std::string& arguments, const std::string& first = "true") const {
    return Shell(fmt::format("cd {} && {} && {} {}", Word(scratch_.path()), first,
                             Word(Path(PLAYSPACE_BIN_DIR) / "playspace"), arguments));
  }

  template <class... Parts>
  static auto Gives(int status, const Parts&... parts) {
    return testing::FieldsAre(status, Mentions(parts...));
  }

  Scratch scratch_;
};

inline void PrintTo(const Exit& exit, std::ostream* out) {
  *out << "status " << exit.status << ": " << exit.output.substr(0, 1000);
}

}  // namespace playspace::test
