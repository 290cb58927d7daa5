#include "items/afterimages.h"

namespace playspace {

void Afterimages::Note(int index, const Item& item) {
  if (index >= std::ssize(records_)) records_.resize(index + 1);
  Record& record = records_[index];
  if (std::exchange(record.tick, tick_) != tick_) {
    std::swap(record.before, record.now);
    record.cut = false;
  }
  Afterimage& now = record.now;
  now.pose = item.mount ? item.mount->pose : item.pose;
  now.parent = item.mount ? item.mount->item : -1;
  now.carrier = item.carriage ? item.carriage->hand : HandId{};
  now.travels.clear();
  for (const Component& component : item.components) now.travels.push_back(component.travel);
}

const Afterimage* Afterimages::Before(int index) const {
  const Record& record = records_[index];
  return record.tick == tick_ && !record.cut ? &record.before : nullptr;
}

}  // namespace playspace
