#include "scene/document.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <cmath>

#include "core/concat.h"
#include "core/nearest_name.h"
#include "core/try.h"
#include "import/json_start.h"
#include "import/numbers.h"
#include "import/text_reader.h"
#include "playspace/schema/options.pb.h"
#include "scene/message_fields.h"

namespace playspace {
namespace {

constexpr std::uint64_t kMaxFileBytes = 64U << 20U;

std::string Dotted(const std::string& parent, const std::string& name) {
  return parent.empty() ? name : Concat(parent, ".", name);
}

bool IsMessage(const FieldDescriptor& field) { return field.message_type() != nullptr; }

bool IsTriple(const FieldDescriptor& field) {
  return field.is_repeated() && field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE;
}

Result<const FieldDescriptor*> FindField(const Message& message, std::string_view name) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  if (const FieldDescriptor* exact = type.FindFieldByName(std::string(name))) return exact;
  std::vector<std::string> names;
  for (int i = 0; i < type.field_count(); ++i) {
    if (FoldedName(type.field(i)->name()) == FoldedName(name)) return type.field(i);
    names.push_back(type.field(i)->name());
  }
  return Error{Concat(type.name(), " has no field ", Quoted(name), DidYouMean(name, names))};
}

Result<double> ParseChoice(const FieldDescriptor& field, std::string_view text) {
  std::vector<std::string> names;
  for (int i = 0; i < field.enum_type()->value_count(); ++i) {
    const google::protobuf::EnumValueDescriptor& choice = *field.enum_type()->value(i);
    if (FoldedName(choice.name()) == FoldedName(text) || ParseDouble(text) == choice.number()) {
      return static_cast<double>(choice.number());
    }
    names.push_back(choice.name());
  }
  return Error{
      Concat(Quoted(text), " is not one of ", absl::StrJoin(names, ", "), DidYouMean(text, names))};
}

Result<double> ParseSwitch(std::string_view text) {
  const std::string folded = FoldedName(text);
  for (const auto& [no, yes] :
       {std::pair{"false", "true"}, {"f", "t"}, {"0", "1"}, {"off", "on"}, {"no", "yes"}}) {
    if (folded == no || folded == yes) return folded == yes ? 1.0 : 0.0;
  }
  return Error{Concat(Quoted(text), " is neither true nor false")};
}

Result<double> ParseNumber(const FieldDescriptor& field, std::string_view text) {
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_ENUM) return ParseChoice(field, text);
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_BOOL) return ParseSwitch(text);
  const std::optional<double> number = ParseDouble(Trimmed(text));
  if (!number || std::isnan(*number)) return Error{Concat(Quoted(text), " is not a number")};
  if (field.cpp_type() != FieldDescriptor::CPPTYPE_DOUBLE && *number != std::floor(*number)) {
    return Error{Concat(Quoted(text), " is not a whole number")};
  }
  const std::optional<Range> range = RangeOf(field);
  if (range && (*number < range->min || *number > range->max)) {
    return Error{
        Concat(*number, " is outside its range of ", field.options().GetExtension(schema::range))};
  }
  return *number;
}

// The element of a list that a number or a name picks. One past the end makes a new one.
Result<int> PickElement(Message& message, const FieldDescriptor& field, const std::string& key) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  const int size = reflection.FieldSize(message, &field);
  const FieldDescriptor* name = field.message_type()->FindFieldByName("name");
  std::vector<std::string> names;
  for (int i = 0; i < size; ++i) {
    const Message& element = reflection.GetRepeatedMessage(message, &field, i);
    const std::string own =
        name != nullptr ? element.GetReflection()->GetString(element, name) : "";
    if (key == Concat(i) || (key == own && !own.empty())) return i;
    if (!own.empty()) names.push_back(own);
  }
  if (key != Concat(size)) {
    return Error{Concat(field.name(), " has ", size, " elements and none is ", Quoted(key),
                        "; choose one as ", field.name(), "[0] or ", field.name(), "[name]",
                        DidYouMean(key, names))};
  }
  reflection.AddMessage(&message, &field);
  return size;
}

}  // namespace

std::optional<Range> RangeOf(const FieldDescriptor& field) {
  if (!field.options().HasExtension(schema::range)) return std::nullopt;
  std::vector<std::string> words = absl::StrSplit(field.options().GetExtension(schema::range), ' ');
  words.resize(4);
  return Range{ParseDouble(words[0]).value_or(0), ParseDouble(words[2]).value_or(0), words[3]};
}

Status Document::Read() {
  PS_ASSIGN(const std::string text, ReadText(file_, kMaxFileBytes));
  if (Trimmed(text).empty()) return FileError(file_, "is empty");
  return Parse(text);
}

Status Document::Parse(std::string_view text) {
  if (text.size() > kMaxFileBytes) return FileError(file_, "is larger than the limit of 64 MiB");
  const bool json = AfterJsonComments(text).starts_with('{');
  PS_ASSIGN(const std::vector<Node> nodes,
            json ? ParseJson(file_, text) : ParseProtobufText(file_, text));
  return Fill(root_, nodes, "", "");
}

// `origin` is empty for nodes that come from the file.
Status Document::Fill(Message& message, const std::vector<Node>& nodes, const std::string& parent,
                      const std::string& origin) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  for (const Node& node : nodes) {
    const std::string place = origin.empty() ? Concat(PathText(file_), ":", node.line) : origin;
    const Result<const FieldDescriptor*> found = FindField(message, node.name);
    if (!found)
      return Error{Concat(place, ": ", parent, parent.empty() ? "" : ": ", found.error().message)};
    const FieldDescriptor& field = **found;
    std::string path = Dotted(parent, field.name());
    if (field.is_repeated() && !IsTriple(field))
      path += Concat("[", reflection.FieldSize(message, &field), "]");
    origins_[path] = place;
    if (!field.is_repeated() && reflection.HasField(message, &field)) {
      return ErrorAt(path, "takes one value, and is given more than once");
    }
    PS_TRY(FillField(message, field, node, path, origin));
  }
  return CheckTriples(message, parent);
}

Status Document::FillField(Message& message, const FieldDescriptor& field, const Node& node,
                           const std::string& path, const std::string& origin) {
  if (IsMessage(field) == node.value.has_value()) {
    return ErrorAt(path, IsMessage(field)  ? "needs its fields in braces"
                         : IsTriple(field) ? "needs three numbers, as [x, y, z]"
                                           : "needs a value, not fields in braces");
  }
  if (IsMessage(field)) return Fill(AddMessage(message, field), node.children, path, origin);
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_STRING) {
    AddText(message, field, *node.value);
    return {};
  }
  const Result<double> number = ParseNumber(field, *node.value);
  if (!number) return ErrorAt(path, number.error().message);
  AddNumber(message, field, *number);
  return {};
}

Status Document::CheckTriples(const Message& message, const std::string& parent) const {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    const int count = IsTriple(*field) ? message.GetReflection()->FieldSize(message, field) : 3;
    if (count == 3) continue;
    return ErrorAt(Dotted(parent, field->name()),
                   Concat("needs three numbers, x, y and z, and has ", count));
  }
  return {};
}

Status Document::Set(std::string_view assignment) {
  const std::string origin = Concat("the setting ", Quoted(assignment));
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) return Error{origin + " needs the form PATH=VALUE"};
  std::string_view rest = Trimmed(assignment.substr(0, equals));

  Message* message = &root_;
  std::string path;
  for (std::size_t end = 0; (end = rest.find_first_of(".[")) != std::string_view::npos;) {
    const Result<const FieldDescriptor*> found = FindField(*message, rest.substr(0, end));
    if (!found) return Error{Concat(origin, ": ", found.error().message)};
    const FieldDescriptor& field = **found;
    if (!IsMessage(field)) return Error{Concat(origin, ": ", field.name(), " is set as a whole")};
    path = Dotted(path, field.name());
    if (!field.is_repeated()) {
      message = message->GetReflection()->MutableMessage(message, &field);
      rest.remove_prefix(end + 1);
      continue;
    }
    const std::size_t close = rest[end] == '[' ? rest.find("].") : std::string_view::npos;
    const bool keyed = close != std::string_view::npos;
    const Result<int> index = PickElement(
        *message, field, keyed ? std::string(rest.substr(end + 1, close - end - 1)) : "");
    if (!index) return Error{Concat(origin, ": ", index.error().message)};
    message = message->GetReflection()->MutableRepeatedMessage(message, &field, *index);
    path += Concat("[", *index, "]");
    origins_.emplace(path, origin);
    rest.remove_prefix(close + 2);
  }
  return Assign(*message, path, std::string(rest), Trimmed(assignment.substr(equals + 1)), origin);
}

Status Document::Assign(Message& message, const std::string& parent, const std::string& name,
                        std::string_view value, const std::string& origin) {
  const Result<const FieldDescriptor*> found = FindField(message, name);
  if (!found) return Error{Concat(origin, ": ", found.error().message)};
  const FieldDescriptor& field = **found;
  std::vector<Node> nodes = {{name, 0, std::string(value)}};
  if (IsTriple(field) || IsMessage(field)) {
    const bool bracketed = value.starts_with('[');
    PS_ASSIGN(nodes,
              ParseProtobufText(PathFromText(origin), Concat(field.name(), bracketed ? ":" : ":[",
                                                             value, bracketed ? "" : "]")));
  }
  message.GetReflection()->ClearField(&message, &field);
  return Fill(message, nodes, parent, origin);
}

Error Document::ErrorAt(const std::string& path, std::string_view cause) const {
  std::string known = path;
  while (!known.empty() && !origins_.contains(known)) {
    const std::size_t cut = known.find_last_of(".[");
    known.resize(cut == std::string::npos ? 0 : cut);
  }
  return {Concat(known.empty() ? PathText(file_) : origins_.at(known), ": ", path, ": ", cause)};
}

}  // namespace playspace
