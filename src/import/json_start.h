#pragma once

#include <algorithm>
#include <string_view>

#include "import/text_reader.h"

namespace playspace {

// Past white space and JSON's comments, where the first character tells what kind of text it is.
inline std::string_view AfterJsonComments(std::string_view text) {
  for (text = Trimmed(text); text.starts_with("//") || text.starts_with("/*");) {
    const std::string_view closing = text[1] == '/' ? "\n" : "*/";
    const std::size_t end = text.find(closing, 2);
    if (end == std::string_view::npos) break;
    text = Trimmed(text.substr(end + closing.size()));
  }
  return text;
}

}  // namespace playspace
