#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <google/protobuf/descriptor.pb.h>

#include <set>
#include <stdexcept>

#include "outputs.h"
#include "spelling.h"

namespace playspace::codegen {
namespace {

constexpr const char* kAboutCommands =
    R"(// What a host can ask of a world, through World::Submit. A command is recorded, and is applied at
// the start of the next tick. It names things by name, so that a recording outlives an edit of its
// level. Positions are in metres, and everything is in the world's frame unless it says otherwise.
//
// A command can fail in two ways, and then changes nothing. Submit returns an error for one that is
// malformed: a number out of range, or a name that the scene can never have. One that does not fit
// the state when its turn comes is "refused", and raises command.refused. `player` is from 0 to
// kMaxPlayers - 1, and a command for a player's pawn is refused unless that player has joined.
)";

std::string CppElementOf(const Field& field) {
  if (const std::optional<Type> type = TypeOf(field)) {
    const Enum* choices = field.enum_type();
    const bool nested_here =
        choices != nullptr && choices->containing_type() == field.containing_type();
    return nested_here ? NameOf(*choices) : CppNameOf(*type);
  }
  switch (field.cpp_type()) {
    case Field::CPPTYPE_INT32: return "int";
    case Field::CPPTYPE_INT64: return "std::int64_t";
    case Field::CPPTYPE_UINT32: return "std::uint32_t";
    case Field::CPPTYPE_UINT64: return "std::uint64_t";
    case Field::CPPTYPE_STRING:
      return field.options().GetExtension(api::borrowed) ? "std::string_view" : "std::string";
    default: return std::string(field.cpp_type_name());
  }
}

std::string CppTypeOf(const Field& field) {
  std::string element = CppElementOf(field);
  if (IsOptional(field)) return absl::StrCat("std::optional<", element, ">");
  if (!field.is_repeated()) return element;
  if (const int length = field.options().GetExtension(api::length))
    return absl::StrCat("std::array<", element, ", ", length, ">");
  const bool borrowed = field.options().GetExtension(api::borrowed);
  return absl::StrCat(borrowed ? "std::span<const " : "std::vector<", element, ">");
}

std::string InitializerOf(const Field& field) {
  const std::string& initial = field.options().GetExtension(api::initial);
  if (IsOptional(field) || field.is_repeated() || field.cpp_type() == Field::CPPTYPE_STRING ||
      field.message_type() != nullptr) {
    return absl::StrCat("{", initial, "}");
  }
  if (field.enum_type() != nullptr)
    return absl::StrCat(" = ", CppElementOf(field), "::k",
                        PascalCase(ShortNameOf(InitialValueOf(field))));
  if (!initial.empty()) return " = " + initial;
  return field.cpp_type() == Field::CPPTYPE_BOOL ? " = false" : " = 0";
}

std::string CppDefinitionOf(const Enum& type) {
  const std::string name = NameOf(type);
  std::string text = absl::StrCat(CommentOf(type), "enum class ", name, " : std::uint8_t {\n");
  for (const EnumValue* value : ValuesOf(type))
    absl::StrAppend(&text, CommentOf(*value), "k", PascalCase(ShortNameOf(*value)), ",\n");
  text += "};\n";
  if (type.options().GetExtension(api::named)) {
    absl::StrAppend(&text, "// The value's name in lower case, such as \"",
                    absl::AsciiStrToLower(ShortNameOf(*type.value(1))), "\", or \"unknown\".\n",
                    "std::string_view Name(", name, " value);\n");
  }
  if (type.options().HasExtension(api::alias))
    absl::StrAppend(&text, "using ", type.options().GetExtension(api::alias), " = ", name, ";\n");
  return text;
}

std::string CppDefinitionOf(const Struct& type) {
  std::string text = absl::StrCat(CommentOf(type), "struct ", type.name(), " {\n");
  for (int i = 0; i < type.enum_type_count(); ++i) text += CppDefinitionOf(*type.enum_type(i));
  for (const Field* field : FieldsOf(type))
    absl::StrAppend(&text, CommentOf(*field), CppTypeOf(*field), " ", field->name(),
                    InitializerOf(*field), ";\n");
  if (type.options().GetExtension(api::comparable))
    absl::StrAppend(&text, "\nbool operator==(const ", type.name(), "&) const = default;\n");
  return text + "};\n";
}

std::string CppDefinitionsIn(const File& file) {
  std::string text;
  for (const Type& type : TypesIn(file))
    text += std::visit([](const auto* one) { return CppDefinitionOf(*one); }, type) + "\n";
  return text;
}

std::string IncludesFor(const std::string& header, const std::vector<const File*>& files,
                        const std::string& code) {
  std::string text;
  for (const std::string name :
       {"array", "cstdint", "optional", "span", "string", "string_view", "variant", "vector"}) {
    if (code.find(name == "cstdint" ? "_t " : "std::" + name) != std::string::npos)
      absl::StrAppend(&text, "#include <", name, ">\n");
  }
  std::set<std::string> ours;
  for (const File* file : files) {
    for (int i = 0; i < file->message_type_count(); ++i) {
      for (const Field* field : FieldsOf(*file->message_type(i))) {
        if (const std::optional<Type> type = TypeOf(*field)) ours.insert(HeaderOf(*type));
      }
    }
  }
  ours.erase(header);
  text += "\n";
  for (const std::string& name : ours)
    absl::StrAppend(&text, "#include \"playspace/", name, "\"\n");
  return text;
}

Output PublicHeader(const std::string& name, const std::string& about, const std::string& source,
                    const std::vector<const File*>& files, const std::string& code) {
  return {"include/playspace/" + name,
          absl::StrCat(about, "//\n", Banner(source), "#pragma once\n\n",
                       IncludesFor(name, files, code), "\nnamespace playspace {\n\n", code,
                       "}  // namespace playspace\n")};
}

Output CommandHeader(const Api& described) {
  std::string code;
  for (const File* file : described.command_files) code += CppDefinitionsIn(*file);
  std::vector<std::string> names;
  for (const Struct* command : described.commands) names.push_back(NameOf(*command));
  absl::StrAppend(&code,
                  "// Any command. Later releases add alternatives at the end, so give a visitor a "
                  "default case.\n",
                  "using Command = std::variant<", absl::StrJoin(names, ", "), ">;\n\n");
  return PublicHeader("command.h", kAboutCommands, "*/commands.proto", described.command_files,
                      code);
}

std::string EventTypeDefinition(const Api& described) {
  std::string text =
      "// Later releases add types at the end. Lengths are in metres, and speeds in m/s.\nenum "
      "class EventType : std::uint8_t {\n";
  for (const EnumValue* event : described.events)
    absl::StrAppend(&text, CommentOfEvent(*event), "k", PascalCase(NameOf(*event)), " = ",
                    event->number(), ",\n");
  return text +
         "};\n\n// The name in event files and expectations, such as \"pawn.landed\", or "
         "\"unknown\".\nstd::string_view Name(EventType type);\n\n";
}

Output ViewHeader(const Api& described, const File& file) {
  google::protobuf::SourceLocation opening;
  if (!file.GetSourceLocation({google::protobuf::FileDescriptorProto::kSyntaxFieldNumber},
                              &opening))
    throw std::runtime_error(NameOf(file) + ": was compiled without its comments");
  const std::string& name = file.options().GetExtension(api::header);
  const bool has_events = name == "event.h";
  const std::string source = NameOf(file).substr(std::string("playspace/simulation/").size());
  return PublicHeader(name, AsComment(opening.leading_comments),
                      has_events ? "*/events.proto" : source, {&file},
                      (has_events ? EventTypeDefinition(described) : "") + CppDefinitionsIn(file));
}

}  // namespace

std::string CppNameOf(const Type& type) {
  return std::visit(
      [](const auto* one) -> std::string {
        if (one->name() == "Vector3f") return "std::array<float, 3>";
        const Struct* outer = one->containing_type();
        return (outer != nullptr ? NameOf(*outer) + "::" : "") + NameOf(*one);
      },
      type);
}

std::string CppSignatureOf(const Query& query, const std::string& owner) {
  std::vector<std::string> parameters;
  for (const Field* field : FieldsOf(*query.input_type())) {
    const bool text = field->cpp_type() == Field::CPPTYPE_STRING;
    parameters.push_back(
        absl::StrCat(text ? "std::string_view" : CppTypeOf(*field), " ", field->name()));
  }
  const std::string view = NameOf(*query.output_type());
  return absl::StrCat(
      query.options().GetExtension(api::always) ? view : "std::optional<" + view + ">", " ", owner,
      query.name(), "(", absl::StrJoin(parameters, ", "), ") const");
}

void AddCppHeaders(const Api& described, std::vector<Output>& outputs) {
  outputs.push_back(CommandHeader(described));
  std::set<std::string> includes;
  for (const File* file : described.view_files) {
    outputs.push_back(ViewHeader(described, *file));
    includes.insert(
        absl::StrCat("#include \"playspace/", file->options().GetExtension(api::header), "\"\n"));
  }
  std::string calls;
  for (const Query* query : described.queries)
    absl::StrAppend(&calls, CommentOf(*query), CppSignatureOf(*query, ""), ";\n");
  outputs.push_back({"include/playspace/world.h", absl::StrJoin(includes, ""), "includes"});
  outputs.push_back({"include/playspace/world.h", calls, "queries"});
}

}  // namespace playspace::codegen
