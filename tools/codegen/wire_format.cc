#include <absl/strings/str_cat.h>

#include "outputs.h"
#include "spelling.h"

namespace playspace::codegen {
namespace {

constexpr const char* kWireOpening = R"(//
// The commands as a recording stores them. A vector is a run of doubles, and so is a list of them.
// Text is `bytes` and an enum is a number, so that whatever a host gives is replayed as it was.
syntax = "proto2";
package playspace.schema;

import "playspace/io/schema/values.proto";

)";

std::string WireFieldOf(const Field& field) {
  std::string type(field.type_name());
  std::string initial = field.options().GetExtension(api::initial);
  bool packed = field.is_repeated();
  if (field.message_type() != nullptr) {
    type = NameOf(*field.message_type());
    packed = type == "Vector3";
    if (packed) type = "double";
    initial.clear();
  } else if (field.enum_type() != nullptr) {
    type = "uint32";
    if (!initial.empty()) initial = absl::StrCat(InitialValueOf(field).number());
  } else if (field.cpp_type() == Field::CPPTYPE_STRING) {
    type = "bytes";
    packed = false;
  }
  // With its default here, a field that a later release adds reads rightly from an older file.
  const std::string options = packed            ? " [packed = true]"
                              : initial.empty() ? ""
                                                : " [default = " + initial + "]";
  return absl::StrCat("  ", packed || field.is_repeated() ? "repeated " : "optional ", type, " ",
                      field.name(), " = ", field.number(), options, ";\n");
}

}  // namespace

void AddWireFormat(const Api& described, std::vector<Output>& outputs) {
  std::string text =
      absl::StrCat(Banner("*/commands.proto"), kWireOpening, "message Command {\n  oneof kind {\n");
  for (const Struct* command : described.commands)
    absl::StrAppend(&text, "    ", command->name(), " ", SnakeCase(NameOf(*command)), " = ",
                    CommandNumber(*command), ";\n");
  text += "  }\n}\n";
  for (const Type& type : described.command_types) {
    const auto* const* whole = std::get_if<const Struct*>(&type);
    if (whole == nullptr) continue;
    absl::StrAppend(&text, "\nmessage ", (*whole)->name(), " {\n");
    for (const Field* field : FieldsOf(**whole)) text += WireFieldOf(*field);
    text += "}\n";
  }
  outputs.push_back({"src/io/schema/commands.proto", text});
}

}  // namespace playspace::codegen
