// Measures each recording's size as a .psrec, how `new` and `verify` grow with a scene, and the
// speed of `verify` on an hour of the longest recording in the first level.
#include <zstd.h>

#include <chrono>
#include <cmath>
#include <fstream>
#include <iostream>
#include <span>

#include "io/mesh/mesh_file.h"
#include "playspace/playspace.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

namespace fs = std::filesystem;

constexpr int kHourRate = 90;
constexpr int kManyCases = 8;

Result<std::vector<Frame>> FramesOf(const fs::path& file) {
  PS_ASSIGN(const auto reader, RecordingReader::Open(file));
  for (std::vector<Frame> frames;;) {
    PS_ASSIGN(const Input* input, reader->Next());
    if (input == nullptr) return frames;
    if (const auto* frame = std::get_if<Frame>(input)) frames.push_back(*frame);
  }
}

// A row for each frame: its time, three poses, and each hand's analogue inputs.
std::size_t SizeOfFloatsUnderZstd(const std::vector<Frame>& frames) {
  std::vector<float> floats;
  for (const Frame& frame : frames) {
    floats.push_back(
        static_cast<float>(static_cast<double>(frame.time_ns - frames[0].time_ns) / 1e9));
    for (const DevicePose* device :
         {&frame.head, &frame.hands[kLeft].pose, &frame.hands[kRight].pose}) {
      floats.insert(floats.end(), device->position.begin(), device->position.end());
      floats.insert(floats.end(), device->orientation.begin(), device->orientation.end());
    }
    for (const Controller& hand : frame.hands)
      floats.insert(floats.end(), {hand.grip, hand.trigger, hand.stick_x, hand.stick_y});
  }
  const std::size_t bytes = floats.size() * sizeof(float);
  std::string packed(ZSTD_compressBound(bytes), '\0');
  return ZSTD_compress(packed.data(), packed.size(), floats.data(), bytes, 19);
}

Status CompareSizes(std::span<const fs::path> recordings, const fs::path& scratch) {
  std::cout << "recording\t.psrec\tfloats under zstd -19\tratio\n";
  for (const fs::path& file : recordings) {
    PS_ASSIGN(const std::vector<Frame> frames, FramesOf(file));
    PS_TRY(Import(file, scratch / "size.psrec"));
    const auto ours = static_cast<double>(fs::file_size(scratch / "size.psrec"));
    const auto theirs = static_cast<double>(SizeOfFloatsUnderZstd(frames));
    std::cout << file.filename().string() << '\t' << std::lround(ours) << '\t'
              << std::lround(theirs) << '\t' << ours / theirs << '\n';
  }
  return {};
}

// The longest recording over and over, with a stick that sways.
Status WriteHour(std::span<const fs::path> recordings, const fs::path& file) {
  std::vector<Frame> frames;
  for (const fs::path& recording : recordings) {
    PS_ASSIGN(std::vector<Frame> these, FramesOf(recording));
    if (these.size() > frames.size()) frames = std::move(these);
  }
  PS_ASSIGN(const auto recorder, Recorder::Create(file));
  for (std::int64_t i = 0; i <= 3600 * kHourRate; ++i) {
    Frame frame = frames[i % frames.size()];
    frame.time_ns = i * 1'000'000'000 / kHourRate;
    frame.hands[kLeft].stick_x = static_cast<float>(std::sin(static_cast<double>(i) / 370));
    frame.hands[kLeft].stick_y = static_cast<float>(std::cos(static_cast<double>(i) / 230));
    recorder->Write(frame);
    recorder->Write(Advance{frame.time_ns});
  }
  return recorder->Close();
}

double SecondsSince(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

// Returns the speed as a multiple of real time.
Result<double> SpeedOfVerify(const fs::path& cases, int jobs) {
  const auto start = std::chrono::steady_clock::now();
  PS_ASSIGN(const std::vector<CaseResult> results, VerifyCases({cases}, {.jobs = jobs}));
  const double taken = SecondsSince(start);
  for (const CaseResult& result : results) {
    if (result.outcome != CaseResult::Outcome::kPassed) return Error{result.account};
  }
  return 3600 * static_cast<double>(results.size()) / taken;
}

// Half a minute of walking past that many sleeping items, or movers.
Status MeasureScale(const std::string& things, int count, const fs::path& scratch) {
  std::ofstream scene(scratch / "scale.txtpb");
  scene
      << "spawns {} actors { box: [900, 1, 900] position: [0, -0.5, 0] }\n"
      << "item_kinds { name: 'box' components { name: 'body' shapes { box: [0.2, 0.2, 0.2] } } }\n";
  for (int i = 0; i < count; ++i) {
    const std::string x = std::to_string(5 + i % 100 * 3);
    const std::string z = std::to_string(i / 100 * 3);
    if (things == "items") {
      scene << "items { name: 'b" << i << "' kind: 'box' position: [" << x << ", 0.1, " << z
            << "] }\n";
    } else {
      scene << "actors { box: [1, 1, 1] path { repeat: PING_PONG keys { position: [" << x << ", 1, "
            << z << "] } keys { time: 2 position: [" << x << ", 2, " << z << "] } } }\n";
    }
  }
  scene.close();
  PS_TRY(Script().Stand(1.7).Stick(0, 1, Seconds(30)).Save(scratch / "walk.psrec"));
  const fs::path folder = scratch / (things + std::to_string(count));
  auto start = std::chrono::steady_clock::now();
  PS_TRY(NewCase(folder, scratch / "scale.txtpb", scratch / "walk.psrec"));
  std::cout << count << ' ' << things << ": new " << SecondsSince(start);
  start = std::chrono::steady_clock::now();
  PS_TRY(VerifyCase(folder));
  std::cout << " s, verify " << SecondsSince(start) << " s\n";
  return {};
}

Status Measure(const fs::path& level, std::span<const fs::path> recordings,
               const fs::path& scratch) {
  PS_TRY(CompareSizes(recordings, scratch));
  for (const char* things : {"items", "movers"}) {
    for (const int count : {1000, 10'000}) PS_TRY(MeasureScale(things, count, scratch));
  }
  PS_TRY(WriteHour(recordings, scratch / "hour.psrec"));
  PS_TRY(NewCase(scratch / "cases/0", level, scratch / "hour.psrec"));
  PS_ASSIGN(const double one, SpeedOfVerify(scratch / "cases", 1));
  for (int copy = 1; copy < kManyCases; ++copy)
    fs::copy(scratch / "cases/0", scratch / "cases" / std::to_string(copy));
  PS_ASSIGN(const double two, SpeedOfVerify(scratch / "cases", 2));
  std::cout << "verify of an hour: " << std::lround(one) << " times real time on one core; of "
            << kManyCases << " on two cores, " << two / one << " times that\n";
  return {};
}

}  // namespace
}  // namespace playspace

int main(int count, char** arguments) {
  namespace fs = std::filesystem;
  std::vector<fs::path> levels;
  std::vector<fs::path> recordings;
  for (int i = 1; i < count; ++i)
    (playspace::IsMeshFile(arguments[i]) ? levels : recordings).emplace_back(arguments[i]);
  if (levels.empty() || recordings.empty()) {
    std::cerr << "usage: playspace_bench_harness LEVEL.obj RECORDING...\n";
    return 2;
  }
  const fs::path scratch = fs::temp_directory_path() / "playspace-bench-harness";
  fs::remove_all(scratch);
  fs::create_directories(scratch);
  const playspace::Status measured = playspace::Measure(levels[0], recordings, scratch);
  fs::remove_all(scratch);
  if (!measured) std::cerr << measured.error().message << '\n';
  return measured ? 0 : 2;
}
