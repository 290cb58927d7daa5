#include "simulation/items/previous_poses.h"

namespace playspace {

void PreviousPoses::Note(int index, const Item& item) {
  if (index >= std::ssize(records_)) records_.resize(index + 1);
  Record& record = records_[index];
  if (std::exchange(record.tick, tick_) != tick_) {
    std::swap(record.before, record.now);
    record.teleported = false;
    changed_.reserve(records_.capacity());  // So that no tick allocates for it.
    changed_.push_back(index);
  }
  PreviousPose& now = record.now;
  now.pose = item.mount ? item.mount->pose : item.pose;
  now.parent = item.mount ? item.mount->item : -1;
  now.carrier = item.grab ? item.grab->hand : HandId{};
  now.travels.clear();
  for (const Component& component : item.components) now.travels.push_back(component.travel);
}

const PreviousPose* PreviousPoses::Before(int index) const {
  const Record& record = records_[index];
  return record.tick == tick_ && !record.teleported ? &record.before : nullptr;
}

}  // namespace playspace
