#include <fmt/format.h>
#include <google/protobuf/io/tokenizer.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>
#include <google/protobuf/stubs/common.h>

#include "io/files/json_text.h"
#include "io/scene/syntax.h"
#include "simulation/base/nearest_name.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

namespace io = google::protobuf::io;
using Tokenizer = io::Tokenizer;

class TextParser : private io::ErrorCollector {
 public:
  TextParser(const Path& file, std::string_view text)
      : file_(file), stream_(text.data(), static_cast<int>(text.size())), tokens_(&stream_, this) {
    tokens_.set_comment_style(Tokenizer::SH_COMMENT_STYLE);
    tokens_.set_require_space_after_number(false);
    tokens_.Next();
  }

  Result<std::vector<Node>> Parse() {
    Node root;
    while (token().type != Tokenizer::TYPE_END) PS_TRY(ParseField(root, 0));
    PS_TRY(lexical_);
    return std::move(root.children);
  }

 private:
#if GOOGLE_PROTOBUF_VERSION >= 4022000
  void RecordError(int line, io::ColumnNumber /*column*/, absl::string_view message) override {
    KeepFirstError(line, std::string(message));
  }
#else
  void AddError(int line, io::ColumnNumber /*column*/, const std::string& message) override {
    KeepFirstError(line, message);
  }
#endif

  void KeepFirstError(int line, const std::string& message) {
    if (lexical_) lexical_ = LineError(file_, line + 1, message);
  }

  const Tokenizer::Token& token() { return tokens_.current(); }

  bool Take(std::string_view symbol) {
    const bool there = token().type == Tokenizer::TYPE_SYMBOL && token().text == symbol;
    if (there) tokens_.Next();
    return there;
  }

  Error Expected(std::string_view what) {
    if (!lexical_) return lexical_.error();
    const std::string found =
        token().type == Tokenizer::TYPE_END ? "the end of the file" : Quoted(token().text);
    return LineError(file_, token().line + 1,
                     fmt::format("expected {}, and found {}", what, found));
  }

  Status ParseField(Node& parent, int depth) {
    if (token().type != Tokenizer::TYPE_IDENTIFIER) return Expected("the name of a field");
    const Node blank{token().text, token().line + 1};
    PS_TRY(CheckFieldName(file_, blank.line, blank.name));
    tokens_.Next();
    const bool colon = Take(":");
    if (!Take("[")) {
      PS_TRY(ParseValue(parent.children.emplace_back(blank), colon, depth));
    } else {
      if (token().text == "]") parent.children.emplace_back(blank).form = Node::Form::kEmptyList;
      while (!Take("]")) {
        Node& element = parent.children.emplace_back(blank);
        element.line = token().line + 1;
        element.form = Node::Form::kInList;
        PS_TRY(ParseValue(element, true, depth));
        if (!Take(",") && token().text != "]")
          return Expected(fmt::format("\",\" or \"]\" in {}", blank.name));
      }
    }
    if (!Take(",")) Take(";");
    return {};
  }

  Status ParseValue(Node& node, bool after_colon, int depth) {
    for (const std::string_view brackets : {"{}", "<>"}) {
      if (!Take(brackets.substr(0, 1))) continue;
      if (depth == kMaxNesting) return TooDeep(file_, node.line);
      while (!Take(brackets.substr(1))) {
        if (token().type == Tokenizer::TYPE_END) {
          return Expected(
              fmt::format("\"{}\" to close the {} of line {}", brackets[1], node.name, node.line));
        }
        PS_TRY(ParseField(node, depth + 1));
      }
      return {};
    }
    if (!after_colon) return Expected(fmt::format("\":\" or \"{{\" after {}", node.name));
    return ParseScalar(node);
  }

  Status ParseScalar(Node& node) {
    std::string& value = node.value.emplace();
    if (token().type == Tokenizer::TYPE_STRING) {
      for (; token().type == Tokenizer::TYPE_STRING && lexical_; tokens_.Next()) {
        Tokenizer::ParseStringAppend(token().text, &value);
      }
      return lexical_;
    }
    if (Take("-")) value = "-";
    if (token().type == Tokenizer::TYPE_SYMBOL || token().type == Tokenizer::TYPE_END) {
      return Expected(fmt::format("a value for {}", node.name));
    }
    value += token().text;
    tokens_.Next();
    // A suffix, as in "2m", is kept in the value so that the error names the field. "f" is dropped.
    if (token().type == Tokenizer::TYPE_IDENTIFIER && token().line == tokens_.previous().line &&
        token().column == tokens_.previous().end_column) {
      if (token().text != "f") value += token().text;
      tokens_.Next();
    }
    return {};
  }

  const Path& file_;
  Status lexical_;
  io::ArrayInputStream stream_;
  Tokenizer tokens_;
};

}  // namespace

Result<std::vector<Node>> ParseProtobufText(const Path& file, std::string_view text) {
  PS_TRY(CheckValueCount(file, text));
  return TextParser(file, text).Parse();
}

}  // namespace playspace
