#include "harness/compare/baseline.h"

#include <fmt/format.h>

#include "io/schema/parse_chunk.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

Result<bool> ReadUndamagedChunk(ChunkReader& chunks, google::protobuf::Message& message) {
  PS_ASSIGN(const bool more, chunks.Next());
  if (!chunks.losses().empty()) return Error{chunks.losses()[0]};
  if (more) PS_TRY(ParseChunk(chunks, message));
  return more;
}

}  // namespace

Result<std::unique_ptr<BaselineReader>> BaselineReader::Open(const Path& file) {
  PS_ASSIGN(ChunkReader chunks, ChunkReader::Open(file, kBaselineFormat));
  schema::BaselineHeader header;
  PS_TRY(ReadUndamagedChunk(chunks, header));
  if (header.tick_rate() <= 0 || header.ticks_per_sample() <= 0)
    return FileError(file, "has no tick rate");
  const auto reader_of = chunks.version() == 1 ? ReaderOfChunks : ReaderOfBlocks;
  return reader_of(std::move(chunks), std::move(header));
}

Result<bool> BaselineReader::ReadChunk(google::protobuf::Message& message) {
  return ReadUndamagedChunk(chunks_, message);
}

Error BaselineReader::Malformed() const {
  return FileError(chunks_.path(), fmt::format("chunk {} is malformed", chunks_.index()));
}

void BaselineReader::SetTick(std::int64_t number) {
  tick = number;
  time = static_cast<double>(tick) / header_.tick_rate();
}

std::vector<SceneFact> BaselineReader::facts() const {
  std::vector<SceneFact> facts;
  for (const schema::SceneFact& fact : header_.scene())
    facts.push_back({fact.name(), fact.value()});
  return facts;
}

}  // namespace playspace
