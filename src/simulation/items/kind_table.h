// A world's kinds of item: the scene's, and then those that commands have added.
#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "simulation/items/kind.h"

namespace playspace {

// The kinds of one AddItemKinds.
struct AddedKinds {
  std::string text;
  std::vector<ItemKind> kinds;
};

// Kinds are built when their command is queued, and come into use when it is applied.
class KindTable {
 public:
  explicit KindTable(const ItemConfig& config);

  // These two find the queued kinds too. Find returns -1 for an unknown name.
  int Find(std::string_view name) const;
  std::vector<std::string> Names() const;
  const ItemKind& operator[](int kind) const { return *kinds_[kind]; }

  std::size_t size() const { return kinds_.size(); }
  bool empty() const { return config_.kinds.empty() && applied_ == 0; }
  std::span<const std::shared_ptr<const AddedKinds>> applied() const {
    return std::span(added_).first(applied_);
  }

  Status Check(const std::string& text) const;
  // The text has passed Check.
  void Queue(const std::string& text);
  void ApplyNext() { ++applied_; }
  // Makes these the applied texts, with none queued.
  void Restore(const std::vector<std::string>& texts);

 private:
  void Index(const std::vector<ItemKind>& kinds);

  const ItemConfig& config_;
  std::vector<std::shared_ptr<const AddedKinds>> added_;
  std::size_t applied_ = 0;
  std::vector<const ItemKind*> kinds_;
  std::map<std::string, int, std::less<>> by_name_;
};

}  // namespace playspace
