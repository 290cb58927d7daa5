#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>

#include <set>

#include "outputs.h"
#include "spelling.h"

namespace playspace::codegen {
namespace {

std::string InNamespace(const std::string& code) {
  return absl::StrCat("\nnamespace playspace {\n\n", code, "\n}  // namespace playspace\n");
}

std::string FieldNamesOf(const Struct& type) {
  std::vector<std::string> names;
  for (const Field* field : FieldsOf(type)) names.push_back(NameOf(*field));
  return absl::StrJoin(names, ", ");
}

Output CommandFields(const Api& described) {
  std::string code;
  for (const Type& type : described.command_types) {
    const auto* const* whole = std::get_if<const Struct*>(&type);
    if (whole != nullptr && (*whole)->field_count() > 0)
      absl::StrAppend(&code, "PS_FIELDS(", (*whole)->name(), ", ", FieldNamesOf(**whole), ");\n");
  }
  code +=
      "\n// By a command's index in the variant.\ninline constexpr auto kCommandNames = "
      "std::to_array<std::string_view>({\n";
  for (const Struct* command : described.commands)
    absl::StrAppend(&code, "\"", command->name(), "\",\n");
  return {"src/simulation/input/command_fields.h",
          absl::StrCat(Banner("*/commands.proto"),
                       "#pragma once\n\n#include \"playspace/command.h\"\n#include "
                       "\"simulation/reflect/fields.h\"\n",
                       InNamespace(code + "});\n"))};
}

Output Names(const Api& described) {
  std::string code = "constexpr auto kEventNames = std::to_array<std::string_view>({\n";
  for (const EnumValue* event : described.events)
    absl::StrAppend(&code, "\"", event->options().GetExtension(api::event).name(), "\",\n");
  code += "});\n\nstd::span<const std::string_view> EventNames() { return kEventNames; }\n";
  std::set<std::string> includes = {"#include \"simulation/system/event_log.h\"\n",
                                    "#include \"simulation/system/state_machine.h\"\n"};
  for (const std::vector<Type>* types : {&described.command_types, &described.view_types}) {
    for (const Type& type : *types) {
      const auto* const* choices = std::get_if<const Enum*>(&type);
      if (choices == nullptr || !(*choices)->options().GetExtension(api::named)) continue;
      std::vector<std::string> names;
      for (const EnumValue* value : ValuesOf(**choices))
        names.push_back(absl::StrCat("\"", absl::AsciiStrToLower(ShortNameOf(*value)), "\""));
      absl::StrAppend(&code, "\nstd::string_view Name(", CppNameOf(type),
                      " value) {\nreturn NameIn(std::array{", absl::StrJoin(names, ", "),
                      "}, value);\n}\n");
      includes.insert(absl::StrCat("#include \"playspace/", HeaderOf(type), "\"\n"));
    }
  }
  return {"src/simulation/system/names.cc",
          absl::StrCat(Banner("*/{events,views}.proto"), absl::StrJoin(includes, ""),
                       InNamespace(code))};
}

Output WorldQueries(const Api& described) {
  std::vector<std::string> functions;
  for (const Query* query : described.queries) {
    functions.push_back(absl::StrCat(
        CppSignatureOf(*query, "World::"),
        " {\nconst DefaultFloatEnvironment environment;\nreturn simulation_->system<playspace::",
        query->service()->name(), ">().Query", query->name(), "(",
        FieldNamesOf(*query->input_type()), ");\n}\n"));
  }
  return {"src/simulation/world/queries.cc",
          absl::StrCat(Banner("*/views.proto"),
                       "#include \"simulation/math/float_environment.h\"\n#include "
                       "\"simulation/world/internals.h\"\n",
                       InNamespace(absl::StrJoin(functions, "\n")))};
}

}  // namespace

void AddSimulation(const Api& described, std::vector<Output>& outputs) {
  outputs.insert(outputs.end(),
                 {CommandFields(described), Names(described), WorldQueries(described)});
}

}  // namespace playspace::codegen
