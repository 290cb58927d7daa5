#include "api.h"

#include <absl/strings/str_cat.h>

#include <algorithm>
#include <limits>
#include <stdexcept>

namespace playspace::codegen {
namespace {

constexpr std::size_t kMostEvents = 256;  // EventType is one byte.

[[noreturn]] void Fail(const auto& described, const std::string& cause) {
  throw std::runtime_error(
      absl::StrCat(described.file()->name(), ": ", described.name(), " ", cause));
}

std::string DeclaredIn(const Type& type) {
  if (const auto* const* whole = std::get_if<const Struct*>(&type))
    return (*whole)->options().GetExtension(api::declared_in);
  return std::get<const Enum*>(type)->options().GetExtension(api::enum_declared_in);
}

int LineOf(const Type& type) {
  google::protobuf::SourceLocation location;
  const auto locate = [&](const auto* one) { return one->GetSourceLocation(&location); };
  return std::visit(locate, type) ? location.start_line : 0;
}

bool IsRequest(const Struct& type) {
  const File& file = *type.file();
  for (int s = 0; s < file.service_count(); ++s) {
    for (int m = 0; m < file.service(s)->method_count(); ++m) {
      if (file.service(s)->method(m)->input_type() == &type) return true;
    }
  }
  return false;
}

// A number is an index in C++, so they have to run from `first` with no gap and none twice.
template <class Described, class NumberOf>
void SortByNumber(std::vector<const Described*>& list, int first, const NumberOf& number_of) {
  std::stable_sort(list.begin(), list.end(), [&](const Described* a, const Described* b) {
    return number_of(*a) < number_of(*b);
  });
  for (int i = 0; i < std::ssize(list); ++i) {
    const int number = number_of(*list[i]);
    if (number == first + i) continue;
    const std::string owner = i > 0 && number < first + i
                                  ? absl::StrCat(", as ", list[i - 1]->name(), " in ",
                                                 list[i - 1]->file()->name(), " has")
                                  : "";
    const int next_free = owner.empty() ? first + i : first + static_cast<int>(list.size()) - 1;
    Fail(*list[i],
         absl::StrCat("has the number ", number, owner, "; the next free one is ", next_free));
  }
}

// Appends the type after its parts, unless it is in the list or in `earlier`.
void AddWithParts(const Type& type, const std::vector<Type>& earlier, std::vector<Type>& list) {
  if (IsHandWritten(type) || std::count(earlier.begin(), earlier.end(), type) > 0 ||
      std::count(list.begin(), list.end(), type) > 0)
    return;
  if (const auto* const* whole = std::get_if<const Struct*>(&type)) {
    for (const Field* field : FieldsOf(**whole)) {
      if (const std::optional<Type> part = TypeOf(*field)) AddWithParts(*part, earlier, list);
    }
  }
  list.push_back(type);
}

int FirstCommandIn(const File& file) {
  int first = std::numeric_limits<int>::max();
  for (int i = 0; i < file.message_type_count(); ++i) {
    if (const int number = CommandNumber(*file.message_type(i))) first = std::min(first, number);
  }
  return first;
}

void AddFile(const File& file, Api& described) {
  const std::string name = NameOf(file);
  if (name.ends_with("/events.proto")) {
    for (int i = 0; i < file.enum_type_count(); ++i) {
      for (const EnumValue* value : ValuesOf(*file.enum_type(i))) {
        if (value->options().GetExtension(api::event).name().empty())
          Fail(*value, "needs [(event) = { name: ... }]");
        described.events.push_back(value);
      }
    }
  }
  if (!name.starts_with("playspace/simulation/")) return;
  if (name.ends_with("/commands.proto")) {
    described.command_files.push_back(&file);
    for (int i = 0; i < file.message_type_count(); ++i) {
      if (CommandNumber(*file.message_type(i)) > 0)
        described.commands.push_back(file.message_type(i));
    }
  }
  if (name.ends_with("/views.proto")) {
    if (!file.options().HasExtension(api::header))
      throw std::runtime_error(name + ": needs option (header)");
    described.view_files.push_back(&file);
    for (int s = 0; s < file.service_count(); ++s) {
      for (int m = 0; m < file.service(s)->method_count(); ++m)
        described.queries.push_back(file.service(s)->method(m));
    }
  }
}

void CheckFields(const Api& described, const Type& type) {
  const auto* const* whole = std::get_if<const Struct*>(&type);
  if (whole == nullptr) return;
  for (const Field* field : FieldsOf(**whole)) {
    if (field->number() != field->index() + 1)
      Fail(**whole,
           absl::StrCat("has to number its fields in order, and ", field->name(), " is out of it"));
    if (field->message_type() != nullptr && described.IsSized(*field->message_type()))
      Fail(**whole,
           absl::StrCat("cannot contain ", field->message_type()->name(), ", which may grow"));
  }
}

}  // namespace

bool Api::IsSized(const Struct& type) const {
  return CommandNumber(type) > 0 || type.options().GetExtension(api::sized) ||
         std::any_of(queries.begin(), queries.end(),
                     [&](const Query* query) { return query->output_type() == &type; });
}

Api ReadApi(const std::vector<const File*>& files) {
  Api described;
  for (const File* file : files) AddFile(*file, described);
  SortByNumber(described.commands, 1, CommandNumber);
  SortByNumber(described.events, 0, [](const EnumValue& event) { return event.number(); });
  if (described.events.size() > kMostEvents)
    Fail(*described.events.back(), "is one event too many");
  std::stable_sort(
      described.command_files.begin(), described.command_files.end(),
      [](const File* a, const File* b) { return FirstCommandIn(*a) < FirstCommandIn(*b); });

  for (const File* file : described.command_files) {
    for (const Type& type : TypesIn(*file)) AddWithParts(type, {}, described.command_types);
  }
  for (const File* file : described.view_files) {
    for (const Type& type : TypesIn(*file))
      AddWithParts(type, described.command_types, described.view_types);
  }
  for (const Type& type : described.command_types) CheckFields(described, type);
  for (const Type& type : described.view_types) CheckFields(described, type);
  return described;
}

std::vector<Type> TypesIn(const File& file) {
  std::vector<Type> types;
  for (int i = 0; i < file.enum_type_count(); ++i) types.emplace_back(file.enum_type(i));
  for (int i = 0; i < file.message_type_count(); ++i) {
    if (!IsRequest(*file.message_type(i))) types.emplace_back(file.message_type(i));
  }
  std::sort(types.begin(), types.end(),
            [](const Type& a, const Type& b) { return LineOf(a) < LineOf(b); });
  return types;
}

std::vector<const Field*> FieldsOf(const Struct& type) {
  std::vector<const Field*> fields;
  for (int i = 0; i < type.field_count(); ++i) fields.push_back(type.field(i));
  return fields;
}

std::vector<const EnumValue*> ValuesOf(const Enum& type) {
  std::vector<const EnumValue*> values;
  for (int i = 0; i < type.value_count(); ++i) values.push_back(type.value(i));
  return values;
}

std::optional<Type> TypeOf(const Field& field) {
  if (field.message_type() != nullptr) return field.message_type();
  if (field.enum_type() != nullptr) return field.enum_type();
  return std::nullopt;
}

bool IsHandWritten(const Type& type) { return !DeclaredIn(type).empty(); }

std::string HeaderOf(const Type& type) {
  if (IsHandWritten(type)) return DeclaredIn(type);
  const File& file = *std::visit([](const auto* one) { return one->file(); }, type);
  return file.options().HasExtension(api::header) ? file.options().GetExtension(api::header)
                                                  : "command.h";
}

}  // namespace playspace::codegen
