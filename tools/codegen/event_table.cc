#include <absl/strings/ascii.h>
#include <absl/strings/str_cat.h>
#include <absl/strings/str_replace.h>

#include "outputs.h"

namespace playspace::codegen {

void AddEventTable(const Api& described, std::vector<Output>& outputs) {
  std::string text = "\n| type | when | `value` | `detail` |\n|---|---|---|---|\n";
  for (const EnumValue* event : described.events) {
    const api::EventDescription& about = event->options().GetExtension(api::event);
    std::string when = absl::StrReplaceAll(CommentTextOf(*event), {{"\n", ""}});
    absl::StripAsciiWhitespace(&when);
    absl::StrAppend(&text, "| `", about.name(), "` | ", when, " | ", about.value(), " | ",
                    about.detail(), " |\n");
  }
  outputs.push_back({"docs/events.md", text + "\n", "table"});
}

}  // namespace playspace::codegen
