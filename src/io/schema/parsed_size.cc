#include "io/schema/parsed_size.h"

#include <google/protobuf/io/coded_stream.h>

#include <algorithm>
#include <array>

#include "io/files/json_text.h"

namespace playspace {
namespace {

namespace protobuf = google::protobuf;
using Field = protobuf::FieldDescriptor;

// The low three bits of a tag, as protobuf's encoding guide numbers them.
enum WireType : std::uint8_t { kVarint, kFixed64, kDelimited, kStartGroup, kEndGroup, kFixed32 };

constexpr std::int64_t kBytesOfObject = 64;  // A message or a string, with the pointer to it.
constexpr std::int64_t kBytesOfNumber = 8;

bool HoldsPackedVarints(const Field& field) {
  constexpr std::array kFixedWidth = {Field::TYPE_FLOAT,    Field::TYPE_DOUBLE,
                                      Field::TYPE_FIXED32,  Field::TYPE_FIXED64,
                                      Field::TYPE_SFIXED32, Field::TYPE_SFIXED64};
  return field.is_packable() &&
         std::count(kFixedWidth.begin(), kFixedWidth.end(), field.type()) == 0;
}

// The memory for a string, or for a packed list of numbers. `field` is null if it is unknown.
std::int64_t SizeOfRun(const Field* field, std::string_view bytes) {
  if (field == nullptr || !HoldsPackedVarints(*field)) return std::ssize(bytes);
  return kBytesOfNumber *
         std::count_if(bytes.begin(), bytes.end(), [](unsigned char byte) { return byte < 0x80; });
}

// Skips the value that follows a tag, with all that is in it. False if it is malformed.
bool SkipValue(protobuf::io::CodedInputStream& in, std::uint32_t tag) {
  for (int open_groups = 0; tag != 0; tag = in.ReadTag()) {
    std::uint64_t number = 0;
    int length = 0;
    switch (tag & 7U) {
      case kVarint: length = in.ReadVarint64(&number) ? 0 : -1; break;
      case kFixed64: length = 8; break;
      case kFixed32: length = 4; break;
      case kDelimited: length = in.ReadVarintSizeAsInt(&length) ? length : -1; break;
      case kStartGroup: ++open_groups; break;
      case kEndGroup: --open_groups; break;
      default: return false;
    }
    if (length < 0 || !in.Skip(length)) return false;
    if (open_groups <= 0) return open_groups == 0;
  }
  return false;
}

// Subtracts the message's memory from `left`. It stops at malformed bytes, as the parser will.
void TakeMemory(const protobuf::Descriptor& type, std::string_view bytes, int depth,
                std::int64_t& left) {
  protobuf::io::CodedInputStream in(reinterpret_cast<const std::uint8_t*>(bytes.data()),
                                    static_cast<int>(bytes.size()));
  for (std::uint32_t tag = 0; left >= 0 && depth <= kMaxNesting && (tag = in.ReadTag()) != 0;) {
    const int start = in.CurrentPosition();
    if ((tag & 7U) != kDelimited) {
      const bool valid = SkipValue(in, tag);
      // We write no groups. A parser would keep each of their parts as an unknown field.
      const bool group = (tag & 7U) == kStartGroup;
      left -= group ? kBytesOfObject * (in.CurrentPosition() - start) : 2 * kBytesOfNumber;
      if (!valid) return;
      continue;
    }
    int length = 0;
    if (!in.ReadVarintSizeAsInt(&length)) return;
    const std::string_view part = bytes.substr(in.CurrentPosition(), length);
    const Field* field = type.FindFieldByNumber(static_cast<int>(tag >> 3U));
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
