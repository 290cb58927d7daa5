// Reads a baseline: every tick's hash, the state's fields rounded, the events and the anchors.
// schema/baseline.proto describes the file.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "harness/compare/tick_record.h"
#include "io/chunks/chunk_file.h"
#include "playspace/harness/schema/baseline.pb.h"

namespace playspace {

inline constexpr std::string_view kBaselineName = "baseline.psbase";

// How many stored steps make 1.
inline double StepsPerUnit(bool compact) { return compact ? 1e3 : 1e6; }

class BaselineReader : public TickReader {
 public:
  // Of any version. Any damage is an error, here or in Next: half a baseline proves nothing.
  static Result<std::unique_ptr<BaselineReader>> Open(const Path& file);

  bool is_baseline() const override { return true; }
  std::vector<SceneFact> facts() const override;
  const schema::BaselineHeader& header() const { return header_; }

  // If it is set, Next appends each anchor that it passes, which may be of a later tick.
  std::deque<std::string>* anchors = nullptr;

 protected:
  BaselineReader(ChunkReader chunks, schema::BaselineHeader header)
      : chunks_(std::move(chunks)), header_(std::move(header)) {}

  // False at the end.
  Result<bool> ReadChunk(google::protobuf::Message& message);
  Error Malformed() const;
  void SetTick(std::int64_t number);

 private:
  ChunkReader chunks_;
  schema::BaselineHeader header_;
};

// In baseline_chunks.cc and baseline_blocks.cc: the readers of versions 1 and 2.
std::unique_ptr<BaselineReader> ReaderOfChunks(ChunkReader chunks, schema::BaselineHeader header);
std::unique_ptr<BaselineReader> ReaderOfBlocks(ChunkReader chunks, schema::BaselineHeader header);

}  // namespace playspace
