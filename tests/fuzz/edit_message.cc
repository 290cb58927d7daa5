#include "edit_message.h"

#include <google/protobuf/reflection.h>

#include "io/scene/document.h"
#include "io/schema/message_fields.h"

namespace playspace::fuzz {
namespace {

// With an index of -1, it sets a single field or appends to a list.
template <class T>
void Store(Message& message, const FieldDescriptor& field, int index, const T& value,
           void (google::protobuf::Reflection::*set)(Message*, const FieldDescriptor*, T) const) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  if (!field.is_repeated()) return (reflection.*set)(&message, &field, value);
  const auto list = reflection.GetMutableRepeatedFieldRef<T>(&message, &field);
  index < 0 ? list.Add(value) : list.Set(index, value);
}

// The ends of a setting's range are where its arithmetic is most likely to fail.
double NumberFor(const FieldDescriptor& field, Dice& dice) {
  const std::optional<Range> range = RangeOf(field);
  const int choice = dice.Below(4);
  if (range && choice < 2) return choice == 0 ? range->min : range->max;
  const bool whole = field.cpp_type() != FieldDescriptor::CPPTYPE_DOUBLE;
  return whole ? static_cast<double>(dice.Integer()) : dice.Number();
}

std::string EditedText(const Message& message, const FieldDescriptor& field, int index,
                       Dice& dice) {
  std::string text;
  if (index >= 0 || !field.is_repeated()) GetValue(message, field, index, text);
  const std::size_t at = dice.Below(text.size() + 1);
  const int removed = dice.Below(8) == 0 ? dice.Below(text.size() + 1) : dice.Below(2);
  const int added = dice.Below(3);
  // A field of text has to stay UTF-8, or protobuf refuses the whole message.
  const int byte = dice.Below(field.type() == FieldDescriptor::TYPE_BYTES ? 256 : 128);
  return text.replace(at, removed, added, static_cast<char>(byte));
}

void EditValue(Message& message, const FieldDescriptor& field, int index, Dice& dice) {
  using Reflection = google::protobuf::Reflection;
  const auto store = [&]<class T>(void (Reflection::*set)(Message*, const FieldDescriptor*, T)
                                      const) {
    const bool ranged = RangeOf(field).has_value();
    const auto whole =
        ranged ? static_cast<std::int64_t>(std::clamp(NumberFor(field, dice), -9e18, 9e18))
               : dice.Integer();
    Store(message, field, index, static_cast<T>(whole), set);
  };
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_INT32: return store(&Reflection::SetInt32);
    case FieldDescriptor::CPPTYPE_INT64: return store(&Reflection::SetInt64);
    case FieldDescriptor::CPPTYPE_UINT32: return store(&Reflection::SetUInt32);
    case FieldDescriptor::CPPTYPE_UINT64: return store(&Reflection::SetUInt64);
    case FieldDescriptor::CPPTYPE_BOOL:
      return Store(message, field, index, dice.Below(2) == 1, &Reflection::SetBool);
    case FieldDescriptor::CPPTYPE_FLOAT:
      return Store(message, field, index, dice.Bits<float>(), &Reflection::SetFloat);
    case FieldDescriptor::CPPTYPE_DOUBLE:
      return Store(message, field, index, NumberFor(field, dice), &Reflection::SetDouble);
    case FieldDescriptor::CPPTYPE_ENUM: {
      const auto& choices = *field.enum_type();
      const int number = choices.value(dice.Below(choices.value_count()))->number();
      return Store(message, field, index, number, &Reflection::SetEnumValue);
    }
    default:
      return Store(message, field, index, EditedText(message, field, index, dice),
                   &Reflection::SetString);
  }
}

// Half the time it is one that is set already, since most of a schema is not.
const FieldDescriptor* PickField(const Message& message, Dice& dice) {
  std::vector<const FieldDescriptor*> set;
  message.GetReflection()->ListFields(message, &set);
  if (!set.empty() && dice.Below(2) == 0) return dice.Pick(set);
  const google::protobuf::Descriptor& type = *message.GetDescriptor();
  return type.field_count() == 0 ? nullptr : type.field(dice.Below(type.field_count()));
}

}  // namespace

void EditMessage(Message& message, Dice& dice) {
  const FieldDescriptor* field = PickField(message, dice);
  if (field == nullptr || dice.empty()) return;
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  const int size = field->is_repeated() ? reflection.FieldSize(message, field) : 0;
  const int action = dice.Below(32);
  const int index = size > 0 && action > 2 ? dice.Below(size) : -1;
  if (action == 0) return reflection.ClearField(&message, field);
  if (action == 1 && size > 0) return reflection.RemoveLast(&message, field);
  if (field->message_type() != nullptr) {
    return EditMessage(index >= 0 ? *reflection.MutableRepeatedMessage(&message, field, index)
                                  : AddMessage(message, *field),
                       dice);
  }
  const bool new_triple =
      field->is_repeated() && size == 0 && field->cpp_type() == FieldDescriptor::CPPTYPE_DOUBLE;
  for (int i = 0; i < (new_triple ? 3 : 1); ++i) EditValue(message, *field, index, dice);
}

}  // namespace playspace::fuzz
