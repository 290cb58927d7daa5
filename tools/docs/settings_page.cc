// Prints docs/settings.md, from the schema's descriptor set with its comments.
#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_replace.h>
#include <google/protobuf/descriptor.pb.h>

#include <fstream>
#include <iostream>
#include <map>

#include "playspace/schema/options.pb.h"

namespace {

namespace pb = google::protobuf;
using Comments = std::map<std::vector<int>, std::string>;

constexpr int kMessageTypes = pb::FileDescriptorProto::kMessageTypeFieldNumber;
constexpr int kFields = pb::DescriptorProto::kFieldFieldNumber;

Comments CommentsOf(const pb::FileDescriptorProto& file) {
  Comments comments;
  for (const auto& location : file.source_code_info().location()) {
    std::string text = absl::StrReplaceAll(location.leading_comments(), {{"\n", ""}});
    absl::StripAsciiWhitespace(&text);
    comments[{location.path().begin(), location.path().end()}] = text;
  }
  return comments;
}

std::string Values(const pb::DescriptorPool& pool, const pb::FieldDescriptorProto& field) {
  const std::string& range = field.options().GetExtension(playspace::schema::range);
  const bool repeated = field.label() == pb::FieldDescriptorProto::LABEL_REPEATED;
  const std::string type = field.type_name().substr(field.type_name().rfind('.') + 1);
  switch (field.type()) {
    case pb::FieldDescriptorProto::TYPE_MESSAGE:
      return absl::StrCat(repeated ? "list of [" : "[", type, "](#", absl::AsciiStrToLower(type),
                          ")");
    case pb::FieldDescriptorProto::TYPE_BOOL: return "true or false";
    case pb::FieldDescriptorProto::TYPE_STRING: return repeated ? "list of text" : "text";
    default: break;
  }
  if (const pb::EnumDescriptor* choices =
          pool.FindEnumTypeByName(field.type_name().substr(type.empty() ? 0 : 1))) {
    std::vector<std::string> names;
    for (int i = 0; i < choices->value_count(); ++i) names.push_back(choices->value(i)->name());
    return absl::StrJoin(names, ", ");
  }
  return repeated ? "x, y, z: " + range : range;
}

void PrintFile(const pb::DescriptorPool& pool, const pb::FileDescriptorProto& file,
               const std::string& title) {
  Comments comments = CommentsOf(file);
  std::cout << "\n## " << title << '\n';
  for (int m = 0; m < file.message_type_size(); ++m) {
    const pb::DescriptorProto& message = file.message_type(m);
    std::cout << "\n### " << message.name() << "\n\n"
              << comments[{kMessageTypes, m}] << "\n\n"
              << "| field | default | values | meaning |\n|---|---|---|---|\n";
    for (int f = 0; f < message.field_size(); ++f) {
      const pb::FieldDescriptorProto& field = message.field(f);
      std::cout << "| `" << field.name() << "` | " << field.default_value() << " | "
                << Values(pool, field) << " | " << comments[{kMessageTypes, m, kFields, f}]
                << " |\n";
    }
  }
}

}  // namespace

int main(int count, char** arguments) {
  pb::FileDescriptorSet set;
  std::ifstream input(count == 2 ? arguments[1] : "", std::ios::binary);
  if (!input || !set.ParseFromIstream(&input)) {
    std::cerr << "usage: playspace_settings_page DESCRIPTOR_SET\n";
    return 2;
  }
  pb::DescriptorPool pool(pb::DescriptorPool::generated_pool());
  for (const pb::FileDescriptorProto& file : set.file()) {
    if (pool.FindFileByName(file.name()) == nullptr) pool.BuildFile(file);
  }
  std::cout
      << "# Settings\n\n"
         "Every field of the files that people write. `tools/dev refresh` makes this page from\n"
         "`src/schema`, so edit the comments there. [Formats](formats.md) has examples.\n";
  for (const auto& [name, title] : {std::pair{"/scene.proto", "Scenes"},
                                    {"/items.proto", "Items"},
                                    {"/router.proto", "Buttons and the router"},
                                    {"/agents.proto", "Health, sentries and drones"},
                                    {"/story.proto", "Narrative, ropes, actions and the day"},
                                    {"/case.proto", "Cases"},
                                    {"/mapping.proto", "Mappings"}}) {
    for (const pb::FileDescriptorProto& file : set.file()) {
      if (file.name().ends_with(name)) PrintFile(pool, file, title);
    }
  }
  return 0;
}
