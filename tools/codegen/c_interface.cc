#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <set>
#include <utility>

#include "outputs.h"
#include "spelling.h"

namespace playspace::codegen {
namespace {

constexpr const char* kAboutCCommands =
    R"(// The commands of the C interface. command.h opens with their units, and with how one can fail.
//
//   ps_teleport teleport;
//   ps_command_init(&teleport, sizeof teleport, PS_COMMAND_TELEPORT);
//   teleport.feet.x = 5;
//   ps_world_submit(world, &teleport);
//
)";
constexpr const char* kAboutCViews =
    R"(// What a C host reads from a world. Positions are in metres in the world unless they say otherwise.
//
)";

// Without the "ps_".
std::string CStemOf(const Type& type) {
  return std::visit(
      [](const auto* one) -> std::string {
        if (one->name() == "Vector3") return "vec3";
        if (one->name() == "Vector3f") return "vec3f";
        const Struct* outer = one->containing_type();
        return SnakeCase((outer != nullptr ? NameOf(*outer) : "") + NameOf(*one));
      },
      type);
}

// A C type, and the word for it in the name of a list or an optional of it.
struct CElement {
  std::string type;
  std::string stem;
};

CElement CElementOf(const Field& field) {
  if (const std::optional<Type> type = TypeOf(field))
    return {"ps_" + CStemOf(*type), CStemOf(*type)};
  const std::string scalar(field.cpp_type_name());
  switch (field.cpp_type()) {
    case Field::CPPTYPE_STRING: return {"const char*", "text"};
    case Field::CPPTYPE_INT32: return {"int32_t", "int"};
    case Field::CPPTYPE_UINT32: return {"uint32_t", "index"};
    case Field::CPPTYPE_INT64:
    case Field::CPPTYPE_UINT64: return {scalar + "_t", scalar};
    default: return {scalar, scalar};
  }
}

// In C, `size` is the struct's own.
std::string CNameOf(const Field& field) {
  return field.name() == "size" ? "extent" : NameOf(field);
}

std::string CEnum(const std::string& name, const std::string& values) {
  return absl::StrCat("typedef int32_t ", name, ";\nenum {\n", values, "};\n\n");
}

std::string CStruct(const std::string& name, const std::string& fields) {
  return absl::StrCat("typedef struct ", name, " {\n", fields, "} ", name, ";\n\n");
}

// Writes each list and optional once, before the first struct that has it.
class CTypeWriter {
 public:
  explicit CTypeWriter(const Api& described) : described_(described) {}

  std::string Define(const std::vector<Type>& types) {
    for (const Type& type : types) std::visit([this](const auto* one) { this->Add(*one); }, type);
    return std::exchange(text_, "");
  }

 private:
  void Add(const Enum& type) {
    std::string values;
    for (const EnumValue* value : ValuesOf(type))
      absl::StrAppend(&values, CommentOf(*value), "PS_", value->name(), ",\n");
    text_ += CommentOf(type) + CEnum("ps_" + CStemOf(&type), values);
  }

  void Add(const Struct& type) {
    std::string fields = described_.IsSized(type) ? "uint32_t size;\n" : "";
    if (CommandNumber(type) > 0) fields += "ps_command_type type;\n";
    for (const Field* field : FieldsOf(type)) fields += CommentOf(*field) + Declare(*field);
    text_ += CommentOf(type) + CStruct("ps_" + CStemOf(&type), fields);
  }

  std::string Declare(const Field& field) {
    const CElement element = CElementOf(field);
    if (const int length = field.options().GetExtension(api::length))
      return absl::StrCat(element.type, " ", CNameOf(field), "[", length, "];\n");
    std::string type = element.type;
    if (field.is_repeated()) {
      type = Wrapper("ps_" + element.stem + "_list",
                     "const " + element.type + "* items;\nuint32_t count;\n");
    } else if (IsOptional(field)) {
      type = Wrapper("ps_optional_" + element.stem, "bool present;\n" + element.type + " value;\n");
    }
    return absl::StrCat(type, " ", CNameOf(field), ";\n");
  }

  std::string Wrapper(const std::string& name, const std::string& fields) {
    if (wrappers_.insert(name).second) text_ += CStruct(name, fields);
    return name;
  }

  const Api& described_;
  std::string text_;
  // It starts with those of c_values.h.
  std::set<std::string> wrappers_ = {"ps_vec3_list",     "ps_vec3f_list",      "ps_index_list",
                                     "ps_int_list",      "ps_text_list",       "ps_optional_double",
                                     "ps_optional_vec3", "ps_optional_profile"};
};

void AddCHeaders(const Api& described, std::vector<Output>& outputs) {
  std::string commands;
  for (const Struct* command : described.commands)
    absl::StrAppend(&commands, "PS_COMMAND_", absl::AsciiStrToUpper(CStemOf(command)), " = ",
                    CommandNumber(*command), ",\n");
  std::string events;
  for (const EnumValue* event : described.events)
    absl::StrAppend(&events, CommentOfEvent(*event), "PS_EVENT_", event->name(), " = ",
                    event->number(), ",\n");
  CTypeWriter types(described);
  outputs.push_back(
      {"include/playspace/c_commands.h",
       absl::StrCat(kAboutCCommands, Banner("*/commands.proto"),
                    "#pragma once\n\n#include \"playspace/c_values.h\"\n\n",
                    CEnum("ps_command_type", commands), types.Define(described.command_types))});
  outputs.push_back(
      {"include/playspace/c_views.h",
       absl::StrCat(kAboutCViews, Banner("*/{events,views}.proto"),
                    "#pragma once\n\n#include \"playspace/c_commands.h\"\n\n",
                    CEnum("ps_event_type", events), types.Define(described.view_types))});
}

Output Mirrors(const Api& described) {
  std::string code;
  for (const std::vector<Type>* types : {&described.command_types, &described.view_types}) {
    for (const Type& type : *types) {
      const auto* const* whole = std::get_if<const Struct*>(&type);
      if (whole == nullptr) continue;
      std::vector<std::string> entries;
      for (const Field* field : FieldsOf(**whole)) {
        const std::string name = NameOf(*field);
        entries.push_back(name == CNameOf(*field) ? name
                                                  : "(" + name + ", " + CNameOf(*field) + ")");
      }
      absl::StrAppend(&code, "PS_MIRROR(ps_", CStemOf(type), ", ", CppNameOf(type), ", ",
                      absl::StrJoin(entries, ", "), ")\n");
    }
  }
  return {"src/bindings/c/described_mirrors.h",
          absl::StrCat(Banner("*/{commands,views}.proto"),
                       "#pragma once\n\n#include \"bindings/c/mirror.h\"\n#include "
                       "\"playspace/world.h\"\n\nnamespace playspace::capi {\n\n",
                       code, "\n}  // namespace playspace::capi\n")};
}

void AddCQueries(const Api& described, std::vector<Output>& outputs) {
  std::string declarations;
  std::string definitions;
  for (const Query* query : described.queries) {
    std::string parameters = "ps_world world, ";
    std::vector<std::string> arguments;
    for (const Field* field : FieldsOf(*query->input_type())) {
      const std::string name = NameOf(*field);
      absl::StrAppend(&parameters, CElementOf(*field).type, " ", name, ", ");
      const std::optional<Type> type = TypeOf(*field);
      arguments.push_back(
          type ? absl::StrCat("In<", CppNameOf(*type), ">(", name, ", \"", name, "\")")
          : field->cpp_type() == Field::CPPTYPE_STRING
              ? absl::StrCat("Text(", name, ", \"", name, "\")")
              : name);
    }
    const std::string view = CStemOf(query->output_type());
    const std::string out = view.substr(view.rfind('_') + 1);
    const std::string signature = absl::StrCat(
        query->options().GetExtension(api::always) ? "ps_result" : "ps_answer", " ps_world_",
        SnakeCase(NameOf(*query)), "(", parameters, "ps_", view, "* ", out, ")");
    absl::StrAppend(&declarations, CommentOf(*query), signature, ";\n");
    absl::StrAppend(
        &definitions, signature, " {\nreturn Run(__func__, [&](Call& call) { return call.Out(", out,
        ", Get(world)->", query->name(), "(", absl::StrJoin(arguments, ", "), ")); });\n}\n\n");
  }
  outputs.push_back({"include/playspace/c.h", declarations, "queries"});
  outputs.push_back(
      {"src/bindings/c/queries.cc",
       absl::StrCat(
           Banner("*/views.proto"),
           "#include \"bindings/c/call.h\"\n\nnamespace playspace::capi {\n\nextern \"C\" {\n\n",
           definitions, "}  // extern \"C\"\n}  // namespace playspace::capi\n")});
}

}  // namespace

void AddCInterface(const Api& described, std::vector<Output>& outputs) {
  AddCHeaders(described, outputs);
  outputs.push_back(Mirrors(described));
  AddCQueries(described, outputs);
}

}  // namespace playspace::codegen
