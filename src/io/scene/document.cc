#include "io/scene/document.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <cmath>
#include <limits>

#include "io/files/json_text.h"
#include "io/files/numbers.h"
#include "io/files/text_reader.h"
#include "io/schema/message_fields.h"
#include "playspace/io/schema/options.pb.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

constexpr std::uint64_t kMaxFileBytes = 64U << 20U;

std::string Dotted(const std::string& parent, std::string_view name) {
  return parent.empty() ? std::string(name) : fmt::format("{}.{}", parent, name);
}

bool IsMessage(const FieldDescriptor& field) { return field.message_type() != nullptr; }

bool IsTriple(const FieldDescriptor& field) {
  return field.is_repeated() && field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE;
}

Result<const FieldDescriptor*> FindField(const Message& message, std::string_view name) {
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  if (const FieldDescriptor* exact = type.FindFieldByName(std::string(name))) return exact;
  std::vector<std::string> names;
  std::vector<std::string> meant;
  for (int i = 0; i < type.field_count(); ++i) {
    if (FoldedName(type.field(i)->name()) == FoldedName(name)) return type.field(i);
    if (FoldedName(type.field(i)->options().GetExtension(schema::mistaken_for)) == FoldedName(name))
      meant = {std::string(type.field(i)->name())};
    names.emplace_back(type.field(i)->name());
  }
  if (!meant.empty() && !FoldedName(name).empty()) names = meant;
  return Error{
      fmt::format("{} has no field {}{}", type.name(), Quoted(name), DidYouMean(name, names))};
}

Result<double> ParseChoice(const FieldDescriptor& field, std::string_view text) {
  std::vector<std::string> names;
  for (int i = 0; i < field.enum_type()->value_count(); ++i) {
    const google::protobuf::EnumValueDescriptor& choice = *field.enum_type()->value(i);
    if (FoldedName(choice.name()) == FoldedName(text) || ParseDouble(text) == choice.number()) {
      return static_cast<double>(choice.number());
    }
    names.emplace_back(choice.name());
  }
  return Error{fmt::format("{} is not one of {}{}", Quoted(text), absl::StrJoin(names, ", "),
                           DidYouMean(text, names))};
}

Result<double> ParseSwitch(std::string_view text) {
  const std::string folded = FoldedName(text);
  for (const auto& [no, yes] :
       {std::pair{"false", "true"}, {"f", "t"}, {"0", "1"}, {"off", "on"}, {"no", "yes"}}) {
    if (folded == no || folded == yes) return folded == yes ? 1.0 : 0.0;
  }
  return Error{fmt::format("{} is neither true nor false", Quoted(text))};
}

Result<double> ParseNumber(const FieldDescriptor& field, std::string_view text) {
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_ENUM) return ParseChoice(field, text);
  if (field.cpp_type() == FieldDescriptor::CPPTYPE_BOOL) return ParseSwitch(text);
  const std::optional<double> number = ParseDouble(Trimmed(text));
  if (!number || std::isnan(*number)) return Error{fmt::format("{} is not a number", Quoted(text))};
  const bool fractional = field.cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE ||
                          field.cpp_type() == FieldDescriptor::CPPTYPE_FLOAT;
  if (!fractional && *number != std::floor(*number)) {
    return Error{fmt::format("{} is not a whole number", Quoted(text))};
  }
  const std::optional<Range> range = RangeOf(field);
  if (range && (*number < range->min || *number > range->max)) {
    return Error{fmt::format("{} is outside its range of {}", *number,
                             field.options().GetExtension(schema::range))};
  }
  return *number;
}

// `number` is the text as a double, which has lost bits if it is 2^53 or more.
template <class Integer>
Status AddInteger(Message& message, const FieldDescriptor& field, std::string_view text,
                  double number) {
  constexpr double kFirstInexact = 0x1p53;
  const std::string digits = std::fabs(number) < kFirstInexact
                                 ? fmt::to_string(static_cast<std::int64_t>(number))
                                 : std::string(Trimmed(text));
  Integer integer = 0;
  if (!absl::SimpleAtoi(digits, &integer)) {
    return Error{fmt::format("{} is not a number from {} to {} in plain digits", Quoted(text),
                             std::numeric_limits<Integer>::min(),
                             std::numeric_limits<Integer>::max())};
  }
  AddNumber(message, field, integer);
  return {};
}

// For a field of any type but string or message.
Status AddParsedNumber(Message& message, const FieldDescriptor& field, std::string_view text) {
  PS_ASSIGN(const double number, ParseNumber(field, text));
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32:
      return AddInteger<std::int32_t>(message, field, text, number);
    case FieldDescriptor::CPPTYPE_UINT32:
      return AddInteger<std::uint32_t>(message, field, text, number);
    case FieldDescriptor::CPPTYPE_INT64:
      return AddInteger<std::int64_t>(message, field, text, number);
    case FieldDescriptor::CPPTYPE_UINT64:
      return AddInteger<std::uint64_t>(message, field, text, number);
    default: AddNumber(message, field, number); return {};
  }
}

// Finds an element of a list by its index or name. The index one past the end appends an element.
Result<int> PickElement(Message& message, const FieldDescriptor& field, const std::string& key) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  const int size = reflection.FieldSize(message, &field);
  const FieldDescriptor* name = field.message_type()->FindFieldByName("name");
  std::vector<std::string> names;
  for (int i = 0; i < size; ++i) {
    const Message& element = reflection.GetRepeatedMessage(message, &field, i);
    const std::string own =
        name != nullptr ? element.GetReflection()->GetString(element, name) : "";
    if (key == fmt::to_string(i) || (key == own && !own.empty())) return i;
    if (!own.empty()) names.push_back(own);
  }
  if (key != fmt::to_string(size)) {
    return Error{fmt::format("{} has {} elements and none is {}; choose one as {}[0] or {}[name]{}",
                             field.name(), size, Quoted(key), field.name(), field.name(),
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

Result<std::string> Document::TextIn(const std::shared_ptr<const HostFiles>& files) const {
  PS_ASSIGN(std::string text, ReadText({file_, files}, kMaxFileBytes));
  if (Trimmed(text).empty()) return FileError(file_, "is empty");
  return text;
}

Status Document::Read() {
  PS_ASSIGN(const std::string text, TextIn(nullptr));
  return Parse(text);
}

Status Document::Parse(std::string_view text) {
  if (text.size() > kMaxFileBytes) return FileError(file_, "is larger than the limit of 64 MiB");
  const bool json = JsonKindOf(text) == JsonKind::kObject;
  PS_ASSIGN(const std::vector<Node> nodes,
            json ? ParseJson(file_, text) : ParseProtobufText(file_, text));
  return Fill(root_, nodes, "", "");
}

void Document::NoteOddList(const Message& message, const Node& node, const std::string& parent) {
  if (node.form == Node::Form::kAlone || notes_.full()) return;
  // A list with no values is accepted under any name.
  const Result<const FieldDescriptor*> field = FindField(message, node.name);
  const std::string_view oddity =
      field ? OddityOf(node, (*field)->is_repeated()) : "is not a field, and was ignored";
  if (oddity.empty()) return;
  const std::string path =
      Dotted(parent, field ? std::string((*field)->name()) : Quoted(node.name));
  notes_.Add(LineError(file_, node.line, fmt::format("{}: {}", path, oddity)).message);
}

// `origin` is empty for nodes that come from the file.
Status Document::Fill(Message& message, const std::vector<Node>& nodes, const std::string& parent,
                      const std::string& origin) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  for (const Node& node : nodes) {
    if (origin.empty()) NoteOddList(message, node, parent);
    if (node.is_marker()) continue;
    const std::string place =
        origin.empty() ? fmt::format("{}:{}", PathText(file_), node.line) : origin;
    const Result<const FieldDescriptor*> found = FindField(message, node.name);
    if (!found)
      return Error{fmt::format("{}: {}{}{}", place, parent, parent.empty() ? "" : ": ",
                               found.error().message)};
    const FieldDescriptor& field = **found;
    std::string path = Dotted(parent, field.name());
    if (field.is_repeated() && !IsTriple(field))
      path += fmt::format("[{}]", reflection.FieldSize(message, &field));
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
  const Status added = AddParsedNumber(message, field, *node.value);
  return added ? added : ErrorAt(path, added.error().message);
}

Status Document::CheckTriples(const Message& message, const std::string& parent) const {
  std::vector<const FieldDescriptor*> fields;
  message.GetReflection()->ListFields(message, &fields);
  for (const FieldDescriptor* field : fields) {
    const int count = IsTriple(*field) ? message.GetReflection()->FieldSize(message, field) : 3;
    if (count == 3) continue;
    return ErrorAt(Dotted(parent, field->name()),
                   fmt::format("needs three numbers, x, y and z, and has {}", count));
  }
  return {};
}

Status Document::Set(std::string_view assignment, std::string_view as_written) {
  const std::string origin =
      fmt::format("the setting {}", Quoted(as_written.empty() ? assignment : as_written));
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) return Error{origin + " needs the form PATH=VALUE"};
  std::string_view rest = Trimmed(assignment.substr(0, equals));

  Message* message = &root_;
  std::string path;
  for (std::size_t end = 0; (end = rest.find_first_of(".[")) != std::string_view::npos;) {
    const Result<const FieldDescriptor*> found = FindField(*message, rest.substr(0, end));
    if (!found) return Error{fmt::format("{}: {}", origin, found.error().message)};
    const FieldDescriptor& field = **found;
    if (!IsMessage(field))
      return Error{fmt::format("{}: {} is set as a whole", origin, field.name())};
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
    if (!index) return Error{fmt::format("{}: {}", origin, index.error().message)};
    message = message->GetReflection()->MutableRepeatedMessage(message, &field, *index);
    path += fmt::format("[{}]", *index);
    origins_.emplace(path, origin);
    rest.remove_prefix(close + 2);
  }
  return Assign(*message, path, std::string(rest), Trimmed(assignment.substr(equals + 1)), origin);
}

Status Document::Assign(Message& message, const std::string& parent, const std::string& name,
                        std::string_view value, const std::string& origin) {
  const Result<const FieldDescriptor*> found = FindField(message, name);
  if (!found) return Error{fmt::format("{}: {}", origin, found.error().message)};
  const FieldDescriptor& field = **found;
  std::vector<Node> nodes = {{.name = name, .value = std::string(value)}};
  const bool bracketed = value.starts_with('[');
  if (IsTriple(field) || IsMessage(field) || (field.is_repeated() && bracketed)) {
    PS_ASSIGN(nodes, ParseProtobufText(PathFromText(origin),
                                       fmt::format("{}{}{}{}", field.name(), bracketed ? ":" : ":[",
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
  return {
      fmt::format("{}: {}: {}", known.empty() ? PathText(file_) : origins_.at(known), path, cause)};
}

}  // namespace playspace
