#include "harness/run/junit.h"

#include <absl/strings/ascii.h>
#include <absl/strings/str_format.h>
#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "simulation/base/text.h"
#include "simulation/base/try.h"

namespace playspace {
namespace {

using Outcome = CaseResult::Outcome;

constexpr std::uint64_t kLargestJunit = 1U << 30U;

void SetAttribute(pugi::xml_node node, const char* name, const std::string& value) {
  node.append_attribute(name) = Printable(value).c_str();
}

void AddTotals(pugi::xml_node node, const std::vector<CaseResult>& results) {
  const auto count = [&](Outcome outcome) {
    return fmt::to_string(
        std::count_if(results.begin(), results.end(),
                      [&](const CaseResult& result) { return result.outcome == outcome; }));
  };
  double seconds = 0;
  for (const CaseResult& result : results) seconds += result.seconds;
  SetAttribute(node, "name", "playspace");
  SetAttribute(node, "tests", fmt::to_string(results.size()));
  SetAttribute(node, "failures", count(Outcome::kFailed));
  SetAttribute(node, "errors", count(Outcome::kError));
  SetAttribute(node, "time", absl::StrFormat("%.3f", seconds));
}

void AddCase(pugi::xml_node node, const CaseResult& result) {
  SetAttribute(node, "classname", "playspace");
  SetAttribute(node, "name", PathText(result.folder));
  SetAttribute(node, "time", absl::StrFormat("%.3f", result.seconds));
  if (result.account.empty()) return;
  const bool failed = result.outcome == Outcome::kFailed;
  const bool error = result.outcome == Outcome::kError;
  pugi::xml_node detail = node.append_child(failed ? "failure" : error ? "error" : "system-out");
  if (failed || error) {
    const std::string line = result.account.substr(0, result.account.find('\n'));
    SetAttribute(detail, "message", std::string(absl::StripAsciiWhitespace(line)));
  }
  detail.text() = Printable(result.account).c_str();
}

CaseResult ReadCase(pugi::xml_node node) {
  const Outcome outcome = node.child("failure") ? Outcome::kFailed
                          : node.child("error") ? Outcome::kError
                                                : Outcome::kPassed;
  return {PathFromText(node.attribute("name").value()), outcome, node.first_child().text().get(),
          node.attribute("time").as_double()};
}

}  // namespace

std::string JunitText(const SuiteRecord& suite) {
  pugi::xml_document document;
  pugi::xml_node root = document.append_child("testsuites");
  pugi::xml_node node = root.append_child("testsuite");
  AddTotals(root, suite.results);
  AddTotals(node, suite.results);
  pugi::xml_node properties = node.append_child("properties");
  for (const auto& [name, value] : {std::pair{"shard", fmt::to_string(suite.shard.index)},
                                    {"shards", fmt::to_string(suite.shard.count)},
                                    {"corpus", suite.corpus},
                                    {"corpus_size", fmt::to_string(suite.corpus_size)}}) {
    const pugi::xml_node property = properties.append_child("property");
    SetAttribute(property, "name", name);
    SetAttribute(property, "value", value);
  }
  for (const CaseResult& result : suite.results) AddCase(node.append_child("testcase"), result);
  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

Result<SuiteRecord> ReadJunit(const Path& file) {
  PS_ASSIGN(const std::string text, ReadFile(file, kLargestJunit));
  pugi::xml_document document;
  if (const pugi::xml_parse_result parsed = document.load_buffer(text.data(), text.size());
      !parsed) {
    const auto end = text.begin() + std::min(parsed.offset, std::ssize(text));
    return LineError(file, std::count(text.begin(), end, '\n') + 1,
                     fmt::format("is not whole XML: {}", parsed.description()));
  }
  const pugi::xml_node node = document.child("testsuites").child("testsuite");
  const auto property = [&](const char* name) {
    return node.child("properties").find_child_by_attribute("name", name).attribute("value");
  };
  SuiteRecord suite{{property("shard").as_int(), property("shards").as_int()},
                    property("corpus").value(),
                    property("corpus_size").as_uint()};
  if (suite.shard.index < 1 || suite.shard.index > suite.shard.count) {
    return FileError(file, "names no shard: it was not written by playspace verify --junit");
  }
  for (const pugi::xml_node one : node.children("testcase")) suite.results.push_back(ReadCase(one));
  return suite;
}

}  // namespace playspace
