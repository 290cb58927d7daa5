#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>

#include "outputs.h"
#include "spelling.h"

namespace playspace::codegen {
namespace {

constexpr const char* kOpeningOfScript = R"(@tool
@abstract
class_name PlayspaceApi
extends Node3D
## The signals and queries of [Playspace].
##
## An event has the keys tick, time, type, player, hand, position, value, actor, tag and detail. A
## query gives a dictionary, which is empty if there is no such thing.

)";

std::string NativeCopyOf(const Struct& type) {
  const char* parameters =
      FieldsOf(type).empty() ? "auto& /*value*/, auto& /*field*/" : "auto& value, auto& field";
  std::string code = absl::StrCat("void Describe(Is<", CppNameOf(&type), "> ", parameters, ") {\n");
  for (const Field* field : FieldsOf(type))
    absl::StrAppend(&code, "field(\"", field->name(), "\", value.", field->name(), ");\n");
  return code + "}\n\n";
}

std::string NativeCopyOf(const Enum& type) {
  std::vector<std::string> names;
  for (const EnumValue* value : ValuesOf(type))
    names.push_back(absl::StrCat("\"", absl::AsciiStrToLower(ShortNameOf(*value)), "\""));
  return absl::StrCat("constexpr auto ChoicesOf(", CppNameOf(&type),
                      " /*value*/) {\nreturn std::array{", absl::StrJoin(names, ", "), "};\n}\n\n");
}

Output NativeDescriptions(const Api& described) {
  std::string code;
  for (const std::vector<Type>* types : {&described.command_types, &described.view_types}) {
    for (const Type& type : *types)
      code += std::visit([](const auto* one) { return NativeCopyOf(*one); }, type);
  }
  code += "void ForEachQuery(const auto& visit) {\n";
  for (const Query* query : described.queries)
    absl::StrAppend(&code, "visit(\"", SnakeCase(NameOf(*query)), "\", &World::", query->name(),
                    ");\n");
  return {"src/bindings/godot/described.h",
          absl::StrCat(Banner("*/{commands,events,views}.proto"),
                       "#pragma once\n\n#include \"playspace/world.h\"\n#include "
                       "\"simulation/reflect/fields.h\"\n\nnamespace playspace::godot {\n\n",
                       code, "}\n\n}  // namespace playspace::godot\n")};
}

// From a C++ comment.
std::string AsScriptDoc(const std::string& comment) {
  return absl::StrReplaceAll(comment, {{"//", "##"}});
}

std::string ScriptQueryOf(const Query& query) {
  std::vector<std::string> parameters;
  std::vector<std::string> arguments;
  for (const Field* field : FieldsOf(*query.input_type())) {
    // A node has a `name` of its own.
    arguments.push_back(field->name() == "name" ? "its_name" : NameOf(*field));
    parameters.push_back(arguments.back() + (field->cpp_type() == Field::CPPTYPE_STRING ? ": String"
                                             : field->cpp_type() == Field::CPPTYPE_DOUBLE
                                                 ? ": float"
                                                 : ": int"));
  }
  const std::string name = SnakeCase(NameOf(query));
  return absl::StrCat("\n\n", AsScriptDoc(CommentOf(query)), "func get_", name, "(",
                      absl::StrJoin(parameters, ", "), ") -> Dictionary:\n\treturn _native.", name,
                      "(", absl::StrJoin(arguments, ", "), ")\n");
}

Output Script(const Api& described) {
  std::string code =
      absl::StrCat("#", Banner("*/{events,views}.proto").substr(2), kOpeningOfScript);
  for (const EnumValue* event : described.events) {
    const std::string& name = event->options().GetExtension(api::event).name();
    absl::StrAppend(&code, AsScriptDoc(CommentOfEvent(*event)),
                    "@warning_ignore(\"unused_signal\")\nsignal ",
                    absl::StrReplaceAll(name, {{".", "_"}}), "(event: Dictionary)\n");
  }
  code += "\nvar _native: PlayspaceNative = PlayspaceNative.new()\n";
  for (const Query* query : described.queries) code += ScriptQueryOf(*query);
  return {"src/bindings/godot/addon/api.gd", code};
}

}  // namespace

void AddGodot(const Api& described, std::vector<Output>& outputs) {
  outputs.insert(outputs.end(), {NativeDescriptions(described), Script(described)});
}

}  // namespace playspace::codegen
