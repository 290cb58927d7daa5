#include "simulation/items/kind_table.h"

#include "simulation/base/try.h"

namespace playspace {

KindTable::KindTable(const ItemConfig& config) : config_(config) { Index(config.kinds); }

void KindTable::Index(const std::vector<ItemKind>& kinds) {
  for (const ItemKind& kind : kinds) {
    by_name_[kind.spec.name] = static_cast<int>(kinds_.size());
    kinds_.push_back(&kind);
  }
}

int KindTable::Find(std::string_view name) const {
  const auto found = by_name_.find(name);
  return found != by_name_.end() ? found->second : -1;
}

std::vector<std::string> KindTable::Names() const {
  std::vector<std::string> names;
  names.reserve(kinds_.size());
  for (const ItemKind* kind : kinds_) names.push_back(kind->spec.name);
  return names;
}

Status KindTable::Check(const std::string& text) const {
  if (text.size() > kMaxKindsTextBytes) return Error{"the text is over the limit of 16 MiB"};
  PS_ASSIGN(const std::vector<KindSpec> specs, config_.read_kinds(text));
  for (const KindSpec& spec : specs) {
    if (Find(spec.name) >= 0) return Error{"there is already a kind of item " + Quoted(spec.name)};
  }
  return {};
}

void KindTable::Queue(const std::string& text) {
  AddedKinds built{text};
  if (const Result<std::vector<KindSpec>> specs = config_.read_kinds(text)) {
    for (const KindSpec& spec : *specs) built.kinds.push_back(BuildKind(spec));
  }
  Index(added_.emplace_back(std::make_shared<const AddedKinds>(std::move(built)))->kinds);
}

void KindTable::Restore(const std::vector<std::string>& texts) {
  std::size_t same = 0;
  while (same < std::min(added_.size(), texts.size()) && added_[same]->text == texts[same]) ++same;
  for (; added_.size() > same; added_.pop_back()) {
    for (const ItemKind& kind : added_.back()->kinds) {
      by_name_.erase(kind.spec.name);
      kinds_.pop_back();
    }
  }
  while (added_.size() < texts.size()) Queue(texts[added_.size()]);
  applied_ = texts.size();
}

}  // namespace playspace
