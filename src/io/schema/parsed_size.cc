#include "replay/parsed_size.h"

#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/wire_format_lite.h>

#include <algorithm>

#include "import/json_text.h"

namespace playspace {
namespace {

namespace protobuf = google::protobuf;
using Wire = protobuf::internal::WireFormatLite;

constexpr std::int64_t kBytesOfObject = 64;  // A message or a string, with the pointer to it.
constexpr std::int64_t kBytesOfNumber = 8;

std::int64_t SizeOfRun(const protobuf::FieldDescriptor* field, std::string_view bytes) {
  const bool varints = field != nullptr && field->is_packable() &&
                       Wire::WireTypeForFieldType(static_cast<Wire::FieldType>(field->type())) ==
                           Wire::WIRETYPE_VARINT;
  if (!varints) return std::ssize(bytes);
  return kBytesOfNumber *
         std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

// It stops where the bytes make no sense, as the parser will.
void TakeMemory(const protobuf::Descriptor& type, std::string_view bytes, int depth,
                std::int64_t& left) {
  protobuf::io::CodedInputStream in(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                    static_cast<int>(bytes.size()));
  for (std::uint32_t tag = 0; left >= 0 && depth <= kMaxNesting && (tag = in.ReadTag()) != 0;) {
    const int start = in.CurrentPosition();
    if (Wire::GetTagWireType(tag) != Wire::WIRETYPE_LENGTH_DELIMITED) {
      const bool sound = Wire::SkipField(&in, tag);
      // We write no groups. A parser would keep each of their parts as an unknown field.
      const bool group = Wire::GetTagWireType(tag) == Wire::WIRETYPE_START_GROUP;
      left -= group ? kBytesOfObject * (in.CurrentPosition() - start) : 2 * kBytesOfNumber;
      if (!sound) return;
      continue;
    }
    int length = 0;
    if (!in.ReadVarintSizeAsInt(&length)) return;
    const std::string_view part = bytes.substr(in.CurrentPosition(), length);
    const protobuf::FieldDescriptor* field = type.FindFieldByNumber(Wire::GetTagFieldNumber(tag));
    left -= kBytesOfObject;
    if (field != nullptr && field->message_type() != nullptr) {
      TakeMemory(*field->message_type(), part, depth + 1, left);
    } else {
      left -= SizeOfRun(field, part);
    }
    if (!in.Skip(length)) return;
  }
}

}  // namespace

bool ParsesWithin(const protobuf::Descriptor& type, std::string_view bytes,
                  std::size_t max_memory) {
  if (bytes.size() <= max_memory / kBytesOfObject) return true;
  auto left = static_cast<std::int64_t>(max_memory);
  TakeMemory(type, bytes, 0, left);
  return left >= 0;
}

}  // namespace playspace
