#include <fmt/format.h>
#include <cmath>
#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "io/files/json_text.h"
#include "io/scene/syntax.h"
#include "simulation/base/try.h"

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

  bool null() override {
    if (open_.back().lists > 0) MarkOnce(Node::Form::kNullInList, open_.back().marked_null);
    return true;
  }
  bool boolean(bool value) override { return Add(value ? "true" : "false"); }
  bool number_integer(number_integer_t value) override { return Add(fmt::to_string(value)); }
  bool number_unsigned(number_unsigned_t value) override { return Add(fmt::to_string(value)); }
  bool number_float(number_float_t value, const string_t& /*text*/) override {
    // From 2^53 on it may have been rounded, so it must not pass for an integer in plain digits.
    return Add(std::fabs(value) < 0x1p53 ? fmt::to_string(value) : fmt::format("{:.16e}", value));
  }
  bool string(string_t& value) override { return Add(value); }
  bool binary(binary_t& /*value*/) override { return false; }

  bool start_object(std::size_t /*size*/) override {
    open_.push_back({open_.empty() ? &root_ : &NewNode()});
    return Descend();
  }
  bool key(string_t& name) override {
    const Status fits = CheckFieldName(file_, Line(), name);
    if (!fits) error_ = fits.error();
    Node* const node = open_.back().node;
    open_.back() = {node, name, node->children.size()};
    return fits.ok();
  }
  bool end_object() override {
    open_.pop_back();
    --depth_;
    return true;
  }
  bool start_array(std::size_t /*size*/) override {
    OpenObject& object = open_.back();
    if (object.lists++ > 0) MarkOnce(Node::Form::kListInList, object.marked_list);
    return Descend();
  }
  bool end_array() override {
    OpenObject& object = open_.back();
    if (--object.lists == 0 && object.node->children.size() == object.children_before_key)
      NewNode().form = Node::Form::kEmptyList;
    --depth_;
    return true;
  }

  bool parse_error(std::size_t byte, const std::string& /*token*/,
                   const Json::exception& error) override {
    error_ = JsonError(file_, text_, byte, error.what());
    return false;
  }

 private:
  // An object that is being read, and the state of its current key.
  struct OpenObject {
    Node* node = nullptr;
    std::string key;
    std::size_t children_before_key = 0;
    int lists = 0;  // How many are open.
    bool marked_null = false;
    bool marked_list = false;
  };

  // The line of the last token. The last byte read is left out, because the parser reads one byte
  // past a number, and that may be a line end.
  int Line() {
    const auto read =
        static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
    for (; counted_ + 1 < std::min(read, text_.size()); ++counted_)
      line_ += text_[counted_] == '\n' ? 1 : 0;
    return line_;
  }

  bool Descend() {
    if (++depth_ <= kMaxNesting) return true;
    error_ = TooDeep(file_, Line());
    return false;
  }

  Node& NewNode() {
    const OpenObject& object = open_.back();
    const Node::Form form = object.lists > 0 ? Node::Form::kInList : Node::Form::kAlone;
    return object.node->children.emplace_back(Node{object.key, Line(), form});
  }

  // One marker of a kind for each key, since brackets do not count toward the limit of values.
  void MarkOnce(Node::Form form, bool& marked) {
    if (!std::exchange(marked, true)) NewNode().form = form;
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
  int depth_ = 0;
  Node root_;
  std::vector<OpenObject> open_;
  Error error_;
};

}  // namespace

Result<std::vector<Node>> ParseJson(const Path& file, std::string_view text) {
  PS_TRY(CheckValueCount(file, text));
  return TreeBuilder(file, text).Parse();
}

}  // namespace playspace
