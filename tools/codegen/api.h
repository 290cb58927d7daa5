// The public interface as the commands.proto, events.proto and views.proto files describe it.
#pragma once

#include <google/protobuf/descriptor.h>

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "playspace/simulation/system/api.pb.h"

namespace playspace::codegen {

using Enum = google::protobuf::EnumDescriptor;
using EnumValue = google::protobuf::EnumValueDescriptor;
using Field = google::protobuf::FieldDescriptor;
using File = google::protobuf::FileDescriptor;
using Query = google::protobuf::MethodDescriptor;
using Struct = google::protobuf::Descriptor;
using Type = std::variant<const Struct*, const Enum*>;

struct Api {
  // Whether its C struct begins with `size`.
  bool IsSized(const Struct& type) const;

  std::vector<const File*> command_files;  // By their first command.
  std::vector<const File*> view_files;
  std::vector<const Struct*> commands;   // By number.
  std::vector<const EnumValue*> events;  // By number.
  std::vector<const Query*> queries;
  // The commands with all that they contain, and then the other types. Each comes after its parts.
  std::vector<Type> command_types;
  std::vector<Type> view_types;
};

// Throws a std::runtime_error that names the file and the mistake.
Api ReadApi(const std::vector<const File*>& files);

// A file's own structs and enums, in the order of its text, without the requests of its rpcs.
std::vector<Type> TypesIn(const File& file);
std::vector<const Field*> FieldsOf(const Struct& type);
std::vector<const EnumValue*> ValuesOf(const Enum& type);
// The struct or enum that a field holds, if it is neither a number nor text.
std::optional<Type> TypeOf(const Field& field);
// The public header that has the type, such as "item.h".
std::string HeaderOf(const Type& type);
// Whether it is written by hand, and only named in api.proto.
bool IsHandWritten(const Type& type);

inline bool IsOptional(const Field& field) { return field.containing_oneof() != nullptr; }
inline int CommandNumber(const Struct& type) { return type.options().GetExtension(api::command); }

// In newer releases of protobuf, a name is a string_view.
std::string NameOf(const auto& described) { return std::string(described.name()); }

// The comment above it, without the slashes.
std::string CommentTextOf(const auto& described) {
  google::protobuf::SourceLocation location;
  return described.GetSourceLocation(&location) ? location.leading_comments : "";
}

}  // namespace playspace::codegen
