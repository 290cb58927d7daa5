// Prints docs/settings.md, from the schema's descriptor set with its comments.
#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <google/protobuf/descriptor.pb.h>

#include <fstream>
#include <iostream>
#include <map>

#include "playspace/io/schema/options.pb.h"

namespace {

namespace proto = google::protobuf;
using Comments = std::map<std::vector<int>, std::string>;

constexpr int kMessageTypes = proto::FileDescriptorProto::kMessageTypeFieldNumber;
constexpr int kFields = proto::DescriptorProto::kFieldFieldNumber;

Comments CommentsOf(const proto::FileDescriptorProto& file) {
  Comments comments;
  for (const auto& location : file.source_code_info().location()) {
    std::string text = absl::StrReplaceAll(location.leading_comments(), {{"\n", ""}});
    absl::StripAsciiWhitespace(&text);
    comments[{location.path().begin(), location.path().end()}] = text;
  }
  return comments;
}

std::string Values(const proto::DescriptorPool& pool, const proto::FieldDescriptorProto& field) {
  const std::string& range = field.options().GetExtension(playspace::schema::range);
  const bool repeated = field.label() == proto::FieldDescriptorProto::LABEL_REPEATED;
  const std::string type = field.type_name().substr(field.type_name().rfind('.') + 1);
  switch (field.type()) {
    case proto::FieldDescriptorProto::TYPE_MESSAGE:
      return absl::StrCat(repeated ? "list of [" : "[", type, "](#", absl::AsciiStrToLower(type),
                          ")");
    case proto::FieldDescriptorProto::TYPE_BOOL: return "true or false";
    case proto::FieldDescriptorProto::TYPE_STRING: return repeated ? "list of text" : "text";
    default: break;
  }
  if (const proto::EnumDescriptor* choices =
          pool.FindEnumTypeByName(field.type_name().substr(type.empty() ? 0 : 1))) {
    std::vector<std::string> names;
    for (int i = 0; i < choices->value_count(); ++i) names.emplace_back(choices->value(i)->name());
    return absl::StrJoin(names, ", ");
  }
  return repeated ? "x, y, z: " + range : range;
}

void PrintFile(const proto::DescriptorPool& pool, const proto::FileDescriptorProto& file) {
  Comments comments = CommentsOf(file);
  std::cout << "\n## " << file.options().GetExtension(playspace::schema::title) << '\n';
  for (int m = 0; m < file.message_type_size(); ++m) {
    const proto::DescriptorProto& message = file.message_type(m);
    std::cout << "\n### " << message.name() << "\n\n"
              << comments[{kMessageTypes, m}] << "\n\n"
              << "| field | default | values | meaning |\n|---|---|---|---|\n";
    for (int f = 0; f < message.field_size(); ++f) {
      const proto::FieldDescriptorProto& field = message.field(f);
      std::cout << "| `" << field.name() << "` | " << field.default_value() << " | "
                << Values(pool, field) << " | " << comments[{kMessageTypes, m, kFields, f}]
                << " |\n";
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  proto::FileDescriptorSet set;
  std::ifstream input(count == 2 ? arguments[1] : "", std::ios::binary);
  if (!input || !set.ParseFromIstream(&input)) {
    std::cerr << "usage: playspace_settings_page DESCRIPTOR_SET\n";
    return 2;
  }
  proto::DescriptorPool pool(proto::DescriptorPool::generated_pool());
  for (const proto::FileDescriptorProto& file : set.file()) {
    if (pool.FindFileByName(file.name()) == nullptr) pool.BuildFile(file);
  }
  std::cout
      << "# Settings\n\n"
         "Every field of the files that people write. `tools/dev refresh` makes this page from\n"
         "the `.proto` files, so edit the comments there. [Formats](formats.md) has examples.\n";
  // A scene's file, then those of its systems as it imports them, then the other files that people
  // write.
  const std::string scene = "playspace/io/schema/scene.proto";
  std::vector<std::string> names = {scene};
  for (const proto::FileDescriptorProto& file : set.file()) {
    if (file.name() == scene)
      names.insert(names.end(), file.dependency().begin(), file.dependency().end());
  }
  names.insert(names.end(),
               {"playspace/harness/schema/case.proto", "playspace/harness/schema/mapping.proto"});
  for (const std::string& name : names) {
    for (const proto::FileDescriptorProto& file : set.file()) {
      if (file.name() == name && file.options().HasExtension(playspace::schema::title))
        PrintFile(pool, file);
    }
  }
  return 0;
}
