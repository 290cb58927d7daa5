#include "scene/message_fields.h"

namespace playspace {

void AddNumber(Message& message, const FieldDescriptor& field, double number) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return reflection.SetBool(&message, &field, number != 0);
    case FieldDescriptor::CPPTYPE_ENUM:
      return reflection.SetEnumValue(&message, &field, static_cast<int>(number));
    case FieldDescriptor::CPPTYPE_INT32:
      return reflection.SetInt32(&message, &field, static_cast<int>(number));
    case FieldDescriptor::CPPTYPE_UINT32:
      return field.is_repeated()
                 ? reflection.AddUInt32(&message, &field, static_cast<std::uint32_t>(number))
                 : reflection.SetUInt32(&message, &field, static_cast<std::uint32_t>(number));
    default:
      return field.is_repeated() ? reflection.AddDouble(&message, &field, number)
                                 : reflection.SetDouble(&message, &field, number);
  }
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

double GetNumber(const Message& message, const FieldDescriptor& field, int index) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  switch (field.cpp_type()) {
    case FieldDescriptor::CPPTYPE_BOOL: return reflection.GetBool(message, &field) ? 1 : 0;
    case FieldDescriptor::CPPTYPE_ENUM: return reflection.GetEnumValue(message, &field);
    case FieldDescriptor::CPPTYPE_INT32: return reflection.GetInt32(message, &field);
    case FieldDescriptor::CPPTYPE_UINT32:
      return field.is_repeated() ? reflection.GetRepeatedUInt32(message, &field, index)
                                 : reflection.GetUInt32(message, &field);
    default:
      return field.is_repeated() ? reflection.GetRepeatedDouble(message, &field, index)
                                 : reflection.GetDouble(message, &field);
  }
}

const Message& GetMessage(const Message& message, const FieldDescriptor& field, int index) {
  const google::protobuf::Reflection& reflection = *message.GetReflection();
  return field.is_repeated() ? reflection.GetRepeatedMessage(message, &field, index)
                             : reflection.GetMessage(message, &field);
}

}  // namespace playspace
