#include "harness/cases/stack_figures.h"

#include <absl/strings/str_format.h>
#include <absl/strings/str_join.h>

#include <cmath>

#include "simulation/base/text.h"

namespace playspace {
namespace {

struct Figure {
  std::string name;  // Its path in the expectation.
  bool given;
  const schema::Span* span;
  double value;
};

std::vector<Figure> FiguresOf(const schema::Expectation& e, double load,
                              const StackSummary& stack) {
  const schema::StackFigures& f = e.stack();
  std::vector<Figure> figures = {
      {"load", e.has_load(), &e.load(), load},
      {"stack.boxes", f.has_boxes(), &f.boxes(), static_cast<double>(stack.boxes)},
      {"stack.height", f.has_height(), &f.height(), stack.height},
      {"stack.mass", f.has_mass(), &f.mass(), stack.mass},
      {"stack.tipping_margin", f.has_tipping_margin(), &f.tipping_margin(), stack.tipping_margin},
      {"stack.tipping_angle", f.has_tipping_angle(), &f.tipping_angle(), stack.tipping_angle},
      {"stack.load_ratio", f.has_load_ratio(), &f.load_ratio(), stack.load_ratio},
      {"stack.overhang", f.has_overhang(), &f.overhang(), stack.overhang},
      {"stack.interlock", f.has_interlock(), &f.interlock(), stack.interlock}};
  std::erase_if(figures, [](const Figure& figure) { return !figure.given; });
  return figures;
}

}  // namespace

Status CheckStackFigures(const schema::Expectation& expectation, const std::string& path,
                         const Document& document) {
  if (!expectation.has_load() && !expectation.has_stack()) return {};
  if (!expectation.has_item()) return document.ErrorAt(path, "load and stack need an item");
  if (expectation.has_stack() && expectation.stack().ByteSizeLong() == 0)
    return document.ErrorAt(path + ".stack", "names no figure");
  for (const auto& [name, given, span, value] : FiguresOf(expectation, 0, {})) {
    const auto fail = [&, at = path + "." + name](std::string_view cause) {
      return document.ErrorAt(at, cause);
    };
    const bool has_min = span->has_min() && std::isfinite(span->min());
    const bool has_max = span->has_max() && std::isfinite(span->max());
    if (!has_min && !has_max) return fail("needs min or max");
    if (name == "stack.interlock" && (span->min() > 1 || (has_max && span->max() > 1)))
      return fail("is a fraction, from 0 to 1");
    if (name == "stack.interlock" && span->min() <= 0 && has_max && span->max() == 1)
      return fail("is always from 0 to 1, so this cannot fail");
    if (span->has_min() && span->has_max() && span->min() > span->max())
      return fail("its min is above its max");
    if (!has_max && span->min() <= 0 && name != "stack.tipping_margin")
      return fail("is never under 0, so this cannot fail");
  }
  return {};
}

std::optional<std::string> StackFault(const schema::Expectation& expectation, const World& world) {
  if (!expectation.has_load() && !expectation.has_stack()) return std::nullopt;
  const std::string& item = expectation.item();
  const std::optional<BoxView> box = world.Box(item);
  if (!box) return "no kind of item has a socket or crushes, so no loads are kept";
  const StackSummary stack =
      expectation.has_stack() ? world.Stack(item).value_or(StackSummary{}) : StackSummary{};
  std::vector<std::string> faults;
  for (const auto& [name, given, span, value] : FiguresOf(expectation, box->load, stack)) {
    const bool under = span->has_min() && value < span->min();
    if (!under && !(span->has_max() && value > span->max())) continue;
    faults.push_back(absl::StrFormat("the %s of %s is %.6g, which is %s %g", name, Quoted(item),
                                     value, under ? "under" : "over",
                                     under ? span->min() : span->max()));
  }
  return faults.empty() ? std::nullopt : std::optional(absl::StrJoin(faults, "; "));
}

}  // namespace playspace
