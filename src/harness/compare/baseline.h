// A baseline: every tick's hash, and every field of the state to the nearest millionth.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/compare/comparison.h"
#include "io/schema/chunk_file.h"
#include "playspace/harness/schema/baseline.pb.h"

namespace playspace {

inline constexpr std::string_view kBaselineName = "baseline.psbase";

class BaselineWriter {
 public:
  BaselineWriter(OutputFile file, const Scene& scene, std::uint32_t behaviour_revision);

  void Add(TickRecord& record);
  // Any old baseline stays untouched until this succeeds.
  Status Close();

 private:
  void Flush();

  ChunkWriter chunks_;
  schema::BaselineChunk chunk_;
  std::vector<std::string> names_;
  std::vector<std::int64_t> values_;  // Tick by tick.
};

class BaselineReader final : public TickReader {
 public:
  static Result<std::unique_ptr<BaselineReader>> Open(const Path& file);
  explicit BaselineReader(ChunkReader chunks) : chunks_(std::move(chunks)) {}

  // Any damage is an error: half a baseline proves nothing.
  Result<bool> Next() override;
  Row Values() override;
  bool is_baseline() const override { return true; }
  std::vector<SceneFact> facts() const override;

  const schema::BaselineHeader& header() const { return header_; }

 private:
  Result<bool> ReadChunk(google::protobuf::Message& message);
  bool Unpack();

  ChunkReader chunks_;
  schema::BaselineHeader header_;
  schema::BaselineChunk chunk_;
  int row_ = 0;
  std::vector<std::string> names_;
  std::vector<Cell> cells_;
};

}  // namespace playspace
