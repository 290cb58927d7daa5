#include "io/schema/message_fields.h"

#include <fmt/format.h>
#include <google/protobuf/descriptor.pb.h>
#include <google/protobuf/dynamic_message.h>

#include "io/scene/document.h"
#include "support/files.h"

namespace playspace::test {
namespace {

using FieldProto = google::protobuf::FieldDescriptorProto;

enum class Answer : std::uint8_t { kNo, kYes };

template <class T>
struct OneAndMany {
  T one{};
  std::vector<T> many;
};

template <class Self, class Visitor>
requires kIsA<std::remove_const_t<Self>, OneAndMany>
void Fields(Self& self, Visitor& visit) {
  visit("one", self.one);
  visit("many", self.many);
}

// A message with the fields of OneAndMany, both of the given type.
class MessageOf {
 public:
  explicit MessageOf(FieldProto::Type type) {
    google::protobuf::FileDescriptorProto file;
    file.set_name("test.proto");
    auto& answer = *file.add_enum_type();
    answer.set_name("Answer");
    for (const char* name : {"NO", "YES"}) {
      auto& value = *answer.add_value();
      value.set_name(name);
      value.set_number(answer.value_size() - 1);
    }
    auto& message = *file.add_message_type();
    message.set_name("OneAndMany");
    for (const bool many : {false, true}) {
      FieldProto& field = *message.add_field();
      field.set_name(many ? "many" : "one");
      field.set_number(message.field_size());
      field.set_label(many ? FieldProto::LABEL_REPEATED : FieldProto::LABEL_OPTIONAL);
      field.set_type(type);
      if (type == FieldProto::TYPE_ENUM) field.set_type_name("Answer");
    }
    message_.reset(factory_.GetPrototype(pool_.BuildFile(file)->message_type(0))->New());
  }

  Message& operator*() const { return *message_; }

 private:
  google::protobuf::DescriptorPool pool_;
  google::protobuf::DynamicMessageFactory factory_;
  std::unique_ptr<Message> message_;
};

template <class T>
void ExpectHolds(const Message& message, T a, T b) {
  OneAndMany<T> read;
  FromMessage(message, read);
  EXPECT_EQ(read.one, a);
  EXPECT_EQ(read.many, (std::vector<T>{b, a, b}));
}

// Through a struct, through JSON, through text and through settings.
template <class T>
void ExpectKept(FieldProto::Type type, T a, T b) {
  SCOPED_TRACE(FieldProto::Type_Name(type));
  const MessageOf message(type);
  ToMessage(OneAndMany<T>{a, {b, a, b}}, *message);
  ExpectHolds(*message, a, b);

  using Printed = std::conditional_t<std::is_enum_v<T>, int, T>;
  const std::string one = fmt::to_string(static_cast<Printed>(a));
  const std::string many = fmt::format("[{0}, {1}, {0}]", static_cast<Printed>(b), one);
  for (const std::string& text : {fmt::format(R"({{"one": {}, "many": {}}})", one, many),
                                  fmt::format(R"({{"one": "{}", "many": {}}})", one, many),
                                  fmt::format("one: {} many: {}", one, many)}) {
    (*message).Clear();
    Document document("file", *message);
    EXPECT_EQ(ErrorOf(document.Parse(text)), "no error");
    ExpectHolds(*message, a, b);
    EXPECT_TRUE(document.Set("one=" + one));
    ExpectHolds(*message, a, b);
  }
}

template <class T>
void ExpectEndsKept(FieldProto::Type type) {
  ExpectKept<T>(type, std::numeric_limits<T>::max(), std::numeric_limits<T>::lowest());
}

TEST(MessageFields, KeepEveryBitOfEveryTypeOfNumber) {
  ExpectEndsKept<bool>(FieldProto::TYPE_BOOL);
  ExpectEndsKept<std::int32_t>(FieldProto::TYPE_INT32);
  ExpectEndsKept<std::uint32_t>(FieldProto::TYPE_UINT32);
  ExpectEndsKept<std::int64_t>(FieldProto::TYPE_INT64);
  ExpectEndsKept<std::uint64_t>(FieldProto::TYPE_UINT64);
  ExpectKept<std::int64_t>(FieldProto::TYPE_SINT64, (1LL << 53) + 1, -1'700'000'000'123'456'789);
  ExpectKept(FieldProto::TYPE_FLOAT, 0.1F, -1e-42F);
  ExpectKept(FieldProto::TYPE_DOUBLE, 0.1, -1e300);
  ExpectKept(FieldProto::TYPE_ENUM, Answer::kYes, Answer::kNo);
}

TEST(MessageFields, ADocumentRefusesAnIntegerThatItWouldChange) {
  const auto complaint = [](FieldProto::Type type, const std::string& number) {
    const MessageOf message(type);
    return ErrorOf(Document("file", *message).Parse("{\"one\": " + number + "}"));
  };
  EXPECT_EQ(complaint(FieldProto::TYPE_INT64, "2.5e9"), "no error");
  EXPECT_THAT(complaint(FieldProto::TYPE_INT64, "0.5"), Mentions("not a whole number"));
  for (const char* number : {"9223372036854775808", "9007199254740993.0", "\"inf\""})
    EXPECT_THAT(complaint(FieldProto::TYPE_INT64, number), Mentions("file:1: one", "plain digits"));
  EXPECT_THAT(complaint(FieldProto::TYPE_UINT64, "-1"), Mentions("from 0 to 18446744073709551615"));
  EXPECT_THAT(complaint(FieldProto::TYPE_INT32, "2147483648"), Mentions("to 2147483647"));
}

}  // namespace
}  // namespace playspace::test
