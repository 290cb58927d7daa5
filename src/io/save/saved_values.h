// Converts any struct that has a field list to and from the tree of values in a save.
#pragma once

#include <map>

#include "playspace/io/schema/save.pb.h"
#include "simulation/reflect/fields.h"

namespace playspace {

class ValueSaver {
 public:
  explicit ValueSaver(schema::SavedWorld& world) : world_(world) {}

  template <class T>
  void Save(const T& value, schema::SavedValue& saved) {
    if constexpr (std::floating_point<T>) {
      SaveNumber(value, saved);
    } else if constexpr (Scalar<T>) {
      SaveInteger(static_cast<std::int64_t>(value), saved);
    } else if constexpr (std::same_as<T, std::string>) {
      SaveText(value, saved);
    } else if constexpr (kIsArray<T> || kIsA<T, std::vector>) {
      for (const auto& element : value) Save(element, AddPart(saved));
    } else if constexpr (kIsA<T, std::optional>) {
      if (value) Save(*value, AddPart(saved));
    } else if constexpr (kIsA<T, std::variant>) {
      saved.set_integer(static_cast<std::int64_t>(value.index()));
      std::visit([&](const auto& held) { this->Save(held, AddPart(saved)); }, value);
    } else {
      auto add = [&](std::string_view name, const auto& member) {
        this->Save(member, AddField(name, saved));
      };
      Fields(value, add);
    }
  }

 private:
  // These are out of line, or each of a thousand fields would have a copy.
  static void SaveNumber(double number, schema::SavedValue& saved);
  static void SaveInteger(std::int64_t integer, schema::SavedValue& saved);
  static void SaveText(const std::string& text, schema::SavedValue& saved);
  static schema::SavedValue& AddPart(schema::SavedValue& parent);
  schema::SavedValue& AddField(std::string_view name, schema::SavedValue& parent);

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
        if (!HasRoomFor(saved, sizeof value[0])) return;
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
        if (const schema::SavedValue* field = TakeField(saved, name, next))
          this->Load(*field, member);
      };
      Fields(value, get);
      ExpectNoMore(saved, next);
    }
  }

  // Describes the first value that this release could not read. Empty if there was none.
  const std::string& unknown() const { return unknown_; }

 private:
  // The part at `next`, which then moves on, or null if that is not the field of this name.
  const schema::SavedValue* TakeField(const schema::SavedValue& parent, std::string_view name,
                                      int& next) const;
  void ExpectNoMore(const schema::SavedValue& parent, int next);
  bool HasRoomFor(const schema::SavedValue& list, std::size_t element_bytes);
  std::string_view NameOf(const schema::SavedValue& parent, int part) const;
  void Fail(std::string_view what);

  const schema::SavedWorld& world_;
  std::uint64_t memory_ = 0;  // Of all the lists so far.
  std::string unknown_;
};

}  // namespace playspace
