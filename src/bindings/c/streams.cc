// Scenes, saves and recordings in memory and in a host's streams.
#include "bindings/c/call.h"

namespace playspace::capi {
namespace {

class CallbackFiles final : public HostFiles {
 public:
  CallbackFiles(ps_size_of size_of, ps_read read, User user)
      : size_of_(size_of), read_(read), user_(std::move(user)) {}

  Result<std::uint64_t> SizeOf(const std::string& path) const override {
    const std::int64_t size = size_of_(user_.get(), path.c_str());
    if (size < 0) return Error{"the host has no such file"};
    return static_cast<std::uint64_t>(size);
  }

  Status Read(const std::string& path, std::uint64_t offset, std::span<char> bytes) const override {
    if (read_(user_.get(), path.c_str(), offset, bytes.data(), bytes.size())) return {};
    return Error{"the host's read failed"};
  }

 private:
  ps_size_of size_of_;
  ps_read read_;
  User user_;
};

Sink SinkOf(ps_write write, const User& user) {
  if (write == nullptr) BadArgument("write is null");
  return [write, user](std::string_view bytes) -> Status {
    if (write(user.get(), bytes.data(), bytes.size())) return {};
    return Error{"the host's write failed"};
  };
}

}  // namespace

extern "C" {

ps_result ps_source_in_memory(const char* name, const void* bytes, uint64_t count,
                              ps_source* source) {
  return Run(__func__, [&](Call&) {
    return Create(source, [&] {
      if (bytes == nullptr && count > 0) BadArgument("bytes is null");
      const auto* start = static_cast<const char*>(bytes);
      return std::make_shared<Source>(
          Source::InMemory({start, start + count}, PathFromText(Text(name, "name"))));
    });
  });
}

ps_result ps_source_in_host(const char* path, ps_size_of size_of, ps_read read, ps_release release,
                            void* user, ps_source* source) {
  return Run(__func__, [&](Call&) {
    const User owned = Own(user, release);
    return Create(source, [&] {
      if (size_of == nullptr || read == nullptr) BadArgument("size_of or read is null");
      return std::make_shared<Source>(PathFromText(Text(path, "path")),
                                      std::make_shared<const CallbackFiles>(size_of, read, owned));
    });
  });
}

ps_result ps_source_destroy(ps_source source) {
  return Run(__func__, [&](Call&) { return Destroy(source); });
}

ps_result ps_scene_load_from(ps_source source, const ps_scene_options* options, ps_scene* scene) {
  return Run(__func__, [&](Call&) {
    return Create(scene, [&] {
      return std::make_shared<Scene>(
          Take(Scene::LoadFrom(*Get(source), InSizedOrDefault<SceneOptions>(options))));
    });
  });
}

ps_result ps_world_save_to(ps_world world, ps_write write, void* user) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->SaveTo(SinkOf(write, Own(user, nullptr))));
    return PS_OK;
  });
}

ps_result ps_world_load_from(ps_world world, ps_source source) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->LoadFrom(*Get(source)));
    return PS_OK;
  });
}

ps_result ps_recorder_create_to(ps_write write, ps_release release, void* user,
                                const ps_recording_header* header, ps_recorder* recorder) {
  return Run(__func__, [&](Call&) {
    const User owned = Own(user, release);
    return Create(recorder, [&] {
      return Take(
          Recorder::CreateTo(SinkOf(write, owned), InSizedOrDefault<RecordingHeader>(header)));
    });
  });
}

ps_result ps_replay_open_from(ps_source source, ps_replay* replay) {
  return Run(__func__, [&](Call&) {
    return Create(replay, [&] {
      return std::make_shared<Replaying>(Replaying{Take(RecordingReader::OpenPsrec(*Get(source)))});
    });
  });
}

}  // extern "C"
}  // namespace playspace::capi
