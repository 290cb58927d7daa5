#include "io/schema/parse_chunk.h"

#include <fmt/format.h>

#include "io/schema/parsed_size.h"
#include "simulation/base/try.h"

namespace playspace {

Status ParseChunk(const ChunkReader& chunks, google::protobuf::Message& message) {
  PS_ASSIGN(const std::string bytes, chunks.Unpack());
  if (!ParsesWithin(*message.GetDescriptor(), bytes, chunks.max_parsed_bytes())) {
    return chunks.ErrorHere(
        fmt::format("holds values for over the limit of {} MiB", chunks.max_parsed_bytes() >> 20U));
  }
  if (!message.ParseFromString(bytes)) return chunks.ErrorHere("does not unpack to a message");
  return {};
}

}  // namespace playspace
