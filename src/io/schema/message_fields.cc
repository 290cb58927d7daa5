#include "io/schema/message_fields.h"

#include <google/protobuf/text_format.h>

#include <tuple>

namespace playspace {

std::string MessageText(const Message& message, bool lists_in_brackets) {
  google::protobuf::TextFormat::Printer printer;
  printer.SetUseShortRepeatedPrimitives(lists_in_brackets);
  std::string text;
  std::ignore = printer.PrintToString(message, &text);  // Only a stream can fail.
  return text;
}

const FieldDescriptor* FieldNamed(const Message& message, std::string_view name) {
  return message.GetDescriptor()->FindFieldByName(std::string(name));
}

void AddText(Message& message, const FieldDescriptor& field, const std::string& text) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  return field.is_repeated() ? reflection.AddString(&message, &field, text)
                             : reflection.SetString(&message, &field, text);
}

Message& AddMessage(Message& message, const FieldDescriptor& field) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  return field.is_repeated() ? *reflection.AddMessage(&message, &field)
                             : *reflection.MutableMessage(&message, &field);
}

const Message& GetMessage(const Message& message, const FieldDescriptor& field, int index) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  return field.is_repeated() ? reflection.GetRepeatedMessage(message, &field, index)
                             : reflection.GetMessage(message, &field);
}

void GetText(const Message& message, const FieldDescriptor& field, int index, std::string& text) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  text = field.is_repeated() ? reflection.GetRepeatedString(message, &field, index)
                             : reflection.GetString(message, &field);
}

}  // namespace playspace
