#include "support/files.h"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>

#include "simulation/input/input_fields.h"
#include "simulation/reflect/flat.h"

namespace playspace::test {
namespace {

namespace fs = std::filesystem;

Path CorpusRoot() {
  const char* given = std::getenv("PLAYSPACE_CORPUS");
  return given != nullptr ? given : SourcePath("../shared/corpus");
}

}  // namespace

Scratch::Scratch() {
  std::string name = PathText(fs::temp_directory_path() / "playspace tést XXXXXX");
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  path_ = PathFromText(name);
}

Scratch::~Scratch() {
  std::error_code ignored;
  fs::remove_all(path_, ignored);
}

Path Scratch::Write(const std::string& name, std::string_view bytes) const {
  Path file = *this / name;
  fs::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

std::vector<std::string> Scratch::Names() const {
  std::vector<std::string> names;
  for (const auto& entry : fs::directory_iterator(path_))
    names.push_back(PathText(entry.path().filename()));
  std::sort(names.begin(), names.end());
  return names;
}

Path SourcePath(const std::string& relative) { return Path(PLAYSPACE_SOURCE_DIR) / relative; }

std::string Contents(const Path& file) { return Must(ReadFile(file, 1U << 30U)); }

std::string Replaced(std::string text, std::string_view from, std::string_view to) {
  EXPECT_THAT(text, testing::HasSubstr(std::string(from)));
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

std::vector<Input> InputsOf(const Path& recording, const Path& mapping) {
  const auto reader = Must(RecordingReader::Open(recording, {mapping}));
  std::vector<Input> inputs;
  while (const Input* input = Must(reader->Next())) inputs.push_back(*input);
  return inputs;
}

std::vector<Frame> FramesOf(const Path& recording, const Path& mapping) {
  std::vector<Frame> frames;
  for (const Input& input : InputsOf(recording, mapping)) {
    if (const auto* frame = std::get_if<Frame>(&input)) frames.push_back(*frame);
  }
  return frames;
}

std::uint64_t Bits(const std::vector<Frame>& frames) { return HashFields(frames); }
std::uint64_t Bits(const std::vector<Input>& inputs) { return HashFields(inputs); }

void CorpusTest::SetUp() {
  if (fs::is_directory(CorpusRoot() / "recordings")) return;
  const std::string why = "there is no corpus of real recordings at " + PathText(CorpusRoot()) +
                          "; set PLAYSPACE_CORPUS";
  if (std::getenv("CI") != nullptr) FAIL() << why;
  GTEST_SKIP() << why;
}

Path CorpusTest::Recording(const std::string& name) { return CorpusRoot() / "recordings" / name; }
Path CorpusTest::HandRecording() { return CorpusRoot() / "hands/iwer-quest-hands.json"; }
Path CorpusTest::Level(const std::string& name) { return CorpusRoot() / "levels" / name; }

std::vector<std::string> CorpusTest::Recordings() {
  return {"questset-steps.csv",    "beatsaber-vive.bsor",    "beatsaber-quest.bsor",
          "aframe-table.json",     "aframe-floor-grab.json", "aframe-physics.json",
          "aframe-hand-pass.json", "aframe-one-hand.json"};
}

std::string Word(const Path& path) { return fmt::format("'{}'", PathText(path)); }

Exit Shell(const std::string& command) {
  std::FILE* pipe = popen(fmt::format("({}) 2>&1", command).c_str(), "r");
  Exit exit;
  for (int c = 0; (c = std::fgetc(pipe)) != EOF;) exit.output += static_cast<char>(c);
  const int status = pclose(pipe);
  exit.status = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  return exit;
}

Exit RunProgram(const std::string& name, const std::string& arguments, const Path& folder) {
  return Shell(
      fmt::format("cd {} && {} {}", Word(folder), Word(Path(PLAYSPACE_BIN_DIR) / name), arguments));
}

}  // namespace playspace::test
