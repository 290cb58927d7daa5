#include "bindings/c/handles.h"

#include <map>
#include <mutex>

namespace playspace::capi {
namespace {

struct Handles {
  struct Entry {
    std::type_index type;
    std::shared_ptr<void> object;
  };

  std::mutex mutex;
  std::uint64_t last_id = 0;
  std::map<std::uint64_t, Entry> entries;
};

// Never destroyed: a host's finalisers may call in while the process exits.
Handles& AllHandles() {
  static auto* const handles = new Handles;
  return *handles;
}

}  // namespace

std::uint64_t AddHandle(std::type_index type, std::shared_ptr<void> object) {
  Handles& handles = AllHandles();
  const std::lock_guard lock(handles.mutex);
  handles.entries.emplace(++handles.last_id, Handles::Entry{type, std::move(object)});
  return handles.last_id;
}

std::shared_ptr<void> FindHandle(std::type_index type, std::uint64_t id) {
  Handles& handles = AllHandles();
  const std::lock_guard lock(handles.mutex);
  const auto found = handles.entries.find(id);
  if (found == handles.entries.end() || found->second.type != type) return nullptr;
  return found->second.object;
}

void RemoveHandle(std::uint64_t id) {
  Handles& handles = AllHandles();
  std::unique_lock lock(handles.mutex);
  const auto removed = handles.entries.extract(id);
  // Destroying a recorder waits for the disk, and no other thread should wait with it.
  lock.unlock();
}

}  // namespace playspace::capi
