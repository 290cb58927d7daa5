// Converts any struct that has a field list to and from the tree of values in a save.
#pragma once

#include <bit>
#include <map>

#include "playspace/io/schema/save.pb.h"
#include "simulation/base/nearest_name.h"
#include "simulation/reflect/fields.h"

namespace playspace {

class ValueSaver {
 public:
  explicit ValueSaver(schema::SavedWorld& world) : world_(world) {}

  template <class T>
  void Save(const T& value, schema::SavedValue& saved) {
    if constexpr (std::floating_point<T>) {
      if (std::bit_cast<std::uint64_t>(double{value}) != 0) saved.set_number(value);
    } else if constexpr (Scalar<T>) {
      if (value != T{}) saved.set_integer(static_cast<std::int64_t>(value));
    } else if constexpr (std::same_as<T, std::string>) {
      saved.set_text(value);
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      for (const auto& element : value) Save(element, *saved.add_parts());
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) Save(*value, *saved.add_parts());
    } else if constexpr (kIsA<T, std::variant>) {
      saved.set_integer(static_cast<std::int64_t>(value.index()));
      std::visit([&](const auto& held) { this->Save(held, *saved.add_parts()); }, value);
    } else {
      auto add = [&](std::string_view name, const auto& member) {
        this->Save(member, AddField(name, saved));
      };
      Fields(value, add);
    }
  }

 private:
  schema::SavedValue& AddField(std::string_view name, schema::SavedValue& parent) {
    const auto [entry, is_new] = indices_.try_emplace(name, world_.names_size());
    if (is_new) world_.add_names(std::string(name));
    schema::SavedValue& field = *parent.add_parts();
    field.set_name(entry->second);
    return field;
  }

  schema::SavedWorld& world_;
  std::map<std::string_view, int> indices_;
};

// A later release may add fields anywhere in a list, but must not rename or reorder them.
class ValueLoader {
 public:
  explicit ValueLoader(const schema::SavedWorld& world) : world_(world) {}

  template <class T>
  void Load(const schema::SavedValue& saved, T& value) {
    if constexpr (std::floating_point<T>) {
      value = static_cast<T>(saved.number());
    } else if constexpr (Scalar<T>) {
      value = static_cast<T>(saved.integer());
      if (static_cast<std::int64_t>(value) != saved.integer()) Fail("a number that is too large");
    } else if constexpr (std::same_as<T, std::string>) {
      value = saved.text();
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      if constexpr (!kIsArray<T>) {
        // An empty part takes two bytes, and an element may take hundreds.
        memory_ += sizeof value[0] * saved.parts_size();
        if (memory_ > kMaxMemory) return Fail("lists that are too long");
        value.resize(saved.parts_size());
      }
      if (std::ssize(value) != saved.parts_size()) return Fail("a list of another length");
      for (int i = 0; i < saved.parts_size(); ++i) Load(saved.parts(i), value[i]);
    } else if constexpr (kIsA<T, std::optional>) {
      if (saved.parts_size() > 0) Load(saved.parts(0), value.emplace());
    } else if constexpr (kIsA<T, std::variant>) {
      if (!Emplace(value, saved.integer()) || saved.parts_size() != 1) return Fail("a command");
      std::visit([&](auto& held) { this->Load(saved.parts(0), held); }, value);
    } else {
      int next = 0;
      auto get = [&](std::string_view name, auto& member) {
        if (NameOf(saved, next) != name && IsRetired(NameOf(saved, next), name)) ++next;
        if (NameOf(saved, next) == name) this->Load(saved.parts(next++), member);
      };
      Fields(value, get);
      if (next < saved.parts_size()) Fail("the field " + Quoted(NameOf(saved, next)));
    }
  }

  // Describes the first value that this release could not read. Empty if there was none.
  const std::string& unknown() const { return unknown_; }

 private:
  // A field that release 0.1 saved and that nothing needs now: the hand's last velocities, which
  // the frames that follow replace.
  static bool IsRetired(std::string_view saved, std::string_view next_field) {
    return saved == "swing" && next_field == "held_back";
  }

  std::string_view NameOf(const schema::SavedValue& parent, int part) const {
    if (part >= parent.parts_size()) return {};
    const std::uint32_t name = parent.parts(part).name();
    return name < static_cast<std::uint32_t>(world_.names_size())
               ? std::string_view(world_.names(static_cast<int>(name)))
               : "";
  }

  void Fail(const std::string& what) {
    if (unknown_.empty()) unknown_ = what;
  }

  static constexpr std::uint64_t kMaxMemory = 1U << 30U;

  const schema::SavedWorld& world_;
  std::uint64_t memory_ = 0;  // Of all the lists so far.
  std::string unknown_;
};

}  // namespace playspace
