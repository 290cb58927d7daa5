#pragma once

#include <google/protobuf/message.h>

#include "io/chunks/chunk_file.h"

namespace playspace {

// Parses the chunk that the reader has found, unless that would take too much memory.
Status ParseChunk(const ChunkReader& chunks, google::protobuf::Message& message);

}  // namespace playspace
