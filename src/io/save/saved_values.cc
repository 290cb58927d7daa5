#include "io/save/saved_values.h"

#include <bit>

#include "simulation/base/nearest_name.h"

namespace playspace {
namespace {

constexpr std::uint64_t kMaxLoadedBytes = 1U << 30U;

// A field that release 0.1 saved and that nothing needs now: the hand's last velocities, which the
// frames that follow replace.
bool IsRetired(std::string_view saved, std::string_view next_field) {
  return saved == "swing" && next_field == "held_back";
}

}  // namespace

void ValueSaver::SaveNumber(double number, schema::SavedValue& saved) {
  if (std::bit_cast<std::uint64_t>(number) != 0) saved.set_number(number);
}

void ValueSaver::SaveInteger(std::int64_t integer, schema::SavedValue& saved) {
  if (integer != 0) saved.set_integer(integer);
}

void ValueSaver::SaveText(const std::string& text, schema::SavedValue& saved) {
  saved.set_text(text);
}

schema::SavedValue& ValueSaver::AddPart(schema::SavedValue& parent) { return *parent.add_parts(); }

schema::SavedValue& ValueSaver::AddField(std::string_view name, schema::SavedValue& parent) {
  const auto [entry, is_new] = indices_.try_emplace(name, world_.names_size());
  if (is_new) world_.add_names(std::string(name));
  schema::SavedValue& field = AddPart(parent);
  field.set_name(entry->second);
  return field;
}

const schema::SavedValue* ValueLoader::TakeField(const schema::SavedValue& parent,
                                                 std::string_view name, int& next) const {
  if (IsRetired(NameOf(parent, next), name)) ++next;
  return NameOf(parent, next) == name ? &parent.parts(next++) : nullptr;
}

void ValueLoader::ExpectNoMore(const schema::SavedValue& parent, int next) {
  if (next < parent.parts_size()) Fail("the field " + Quoted(NameOf(parent, next)));
}

// An empty part takes two bytes, and an element may take hundreds.
bool ValueLoader::HasRoomFor(const schema::SavedValue& list, std::size_t element_bytes) {
  memory_ += std::uint64_t{element_bytes} * list.parts_size();
  if (memory_ > kMaxLoadedBytes) Fail("lists that are too long");
  return memory_ <= kMaxLoadedBytes;
}

std::string_view ValueLoader::NameOf(const schema::SavedValue& parent, int part) const {
  if (part >= parent.parts_size()) return {};
  const std::uint32_t name = parent.parts(part).name();
  if (name >= static_cast<std::uint32_t>(world_.names_size())) return {};
  return world_.names(static_cast<int>(name));
}

void ValueLoader::Fail(std::string_view what) {
  if (unknown_.empty()) unknown_ = what;
}

}  // namespace playspace
