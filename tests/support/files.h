// Scratch files, the corpus, and other programs.
#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "io/files/file.h"
#include "playspace/recording.h"

namespace playspace::test {

// A folder that goes away with it. Its name has a space and a letter from outside ASCII.
class Scratch {
 public:
  Scratch();
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch();

  const Path& path() const { return path_; }
  Path operator/(const std::string& name) const { return path_ / PathFromText(name); }
  Path Write(const std::string& name, std::string_view bytes) const;
  std::vector<std::string> Names() const;

 private:
  Path path_;
};

Path SourcePath(const std::string& relative);
std::string Contents(const Path& file);
std::string Replaced(std::string text, std::string_view from, std::string_view to);

// An error fails the test.
template <class T>
T Must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

// "no error" when there is none.
template <class Outcome>
std::string ErrorOf(const Outcome& outcome) {
  return outcome ? "no error" : outcome.error().message;
}

template <class... Parts>
auto Mentions(const Parts&... parts) {
  return testing::AllOf(testing::_, testing::HasSubstr(parts)...);
}

std::vector<Input> InputsOf(const Path& recording, const Path& mapping = {});
std::vector<Frame> FramesOf(const Path& recording, const Path& mapping = {});
// Equal exactly when every field has the same bits.
std::uint64_t Bits(const std::vector<Frame>& frames);
std::uint64_t Bits(const std::vector<Input>& inputs);

// For tests of other people's recordings and levels, which are not part of the project. They are
// in $PLAYSPACE_CORPUS. Without it these tests skip, or fail where $CI is set.
class CorpusTest : public testing::Test {
 protected:
  void SetUp() override;
  static Path Recording(const std::string& name);
  static Path HandRecording();
  static Path Level(const std::string& name);
  static std::vector<std::string> Recordings();
};

struct Exit {
  int status = 0;
  std::string output;  // Both streams.
};
std::string Word(const Path& path);
Exit Shell(const std::string& command);
// Runs one of the built programs in a folder.
Exit RunProgram(const std::string& name, const std::string& arguments, const Path& folder);

}  // namespace playspace::test
