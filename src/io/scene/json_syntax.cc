#include <nlohmann/json.hpp>
#include <sstream>

#include "core/concat.h"
#include "core/try.h"
#include "import/json_text.h"
#include "scene/syntax.h"

namespace playspace {
namespace {

using Json = nlohmann::json;

class TreeBuilder final : public Json::json_sax_t {
 public:
  TreeBuilder(const Path& file, std::string_view text)
      : file_(file), text_(text), stream_(std::string(text)) {}

  Result<std::vector<Node>> Parse() {
    if (!Json::sax_parse(stream_, this, Json::input_format_t::json, true,
                         /*ignore_comments=*/true)) {
      return error_;
    }
    return std::move(root_.children);
  }

  bool null() override { return true; }
  bool boolean(bool value) override { return Add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return Add(Concat(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Add(Concat(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    return Add(Concat(value));
  }
  bool string(string_t& value) override { return Add(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    open_.push_back({open_.empty() ? &root_ : &NewNode()});
    return true;
  }
  bool key(string_t& name) override {
    const Status fits = CheckFieldName(file_, Line(), name);
    if (!fits) error_ = fits.error();
    open_.back().key = name;
    return fits.ok();
  }
  bool end_object() override {
    open_.pop_back();
    return true;
  }
  bool start_array(std::size_t /*size*/) override { return true; }
  bool end_array() override { return true; }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& error) override {
    error_ = JsonError(file_, text_, byte, error.what());
    return false;
  }

 private:
  struct OpenObject {
    Node* node;
    std::string key;
  };

  // The parser has read one byte past a number, which may be the line's end.
  int Line() {
    const auto read =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < std::min(read, text_.size()); ++counted_)
      line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  Node& NewNode() {
    return open_.back().node->children.emplace_back(Node{open_.back().key, Line()});
  }

  bool Add(const std::string& value) {
    NewNode().value = value;
    return true;
  }

  const Path& file_;
  std::string_view text_;
  std::istringstream stream_;
  std::size_t counted_ = 0;
  int line_ = 1;
  Node root_;
  std::vector<OpenObject> open_;
  Error error_;
};

}  // namespace

Result<std::vector<Node>> ParseJson(const Path& file, std::string_view text) {
  PS_TRY(CheckJsonDepth(file, text));
  PS_TRY(CheckValueCount(file, text));
  return TreeBuilder(file, text).Parse();
}

}  // namespace playspace
