// Recording, replaying, saved games, flights and profiles.
#include "bindings/c/call.h"
#include "playspace/harness.h"

namespace playspace::capi {
namespace {

bool ReplayOneTick(Replaying& replay, World& world) {
  for (;;) {
    if (const std::optional<Advance> advance = replay.advance) {
      const bool ticked = world.Tick(advance->time_ns);
      if (!ticked || advance->one_tick) replay.advance.reset();
      if (ticked) return true;
    }
    const Input* input = Take(replay.reader->Next());
    if (input == nullptr) return false;
    if (const auto* advance = std::get_if<Advance>(input)) {
      replay.advance = *advance;
    } else {
      Check(Replay({input, 1}, world));
    }
  }
}

}  // namespace

extern "C" {

ps_result ps_recorder_create(const char* file, const ps_recording_header* header,
                             ps_recorder* recorder) {
  return Run(__func__, [&](Call&) {
    return Create(recorder, [&] {
      return Take(Recorder::Create(PathFromText(Text(file, "file")),
                                   InSizedOrDefault<RecordingHeader>(header)));
    });
  });
}

ps_result ps_recorder_status(ps_recorder recorder) {
  return Run(__func__, [&](Call&) {
    Check(Get(recorder)->status());
    return PS_OK;
  });
}

ps_result ps_recorder_close(ps_recorder recorder) {
  return Run(__func__, [&](Call&) {
    Check(Get(recorder)->Close());
    return PS_OK;
  });
}

ps_result ps_recorder_destroy(ps_recorder recorder) {
  return Run(__func__, [&](Call&) { return Destroy(recorder); });
}

ps_result ps_replay_open(const char* file, ps_replay* replay) {
  return Run(__func__, [&](Call&) {
    return Create(replay, [&] {
      return std::make_shared<Replaying>(
          Replaying{Take(RecordingReader::Open(PathFromText(Text(file, "file"))))});
    });
  });
}

ps_answer ps_replay_tick(ps_replay replay, ps_world world) {
  return Run(__func__,
             [&](Call&) { return ReplayOneTick(*Get(replay), *Get(world)) ? PS_OK : PS_NOTHING; });
}

ps_result ps_replay_losses(ps_replay replay, ps_text_list* losses) {
  return Run(__func__, [&](Call& call) { return call.Out(losses, Get(replay)->reader->losses()); });
}

ps_result ps_replay_destroy(ps_replay replay) {
  return Run(__func__, [&](Call&) { return Destroy(replay); });
}

ps_result ps_world_save(ps_world world, const char* file) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->Save(PathFromText(Text(file, "file"))));
    return PS_OK;
  });
}

ps_result ps_world_load(ps_world world, const char* file) {
  return Run(__func__, [&](Call&) {
    Check(Get(world)->Load(PathFromText(Text(file, "file"))));
    return PS_OK;
  });
}

ps_result ps_world_keep_flight(ps_world world, double seconds) {
  return Run(__func__, [&](Call&) {
    Get(world)->KeepFlight(seconds);
    return PS_OK;
  });
}

ps_result ps_world_take_flight(ps_world world, ps_flight* flight) {
  return Run(__func__, [&](Call&) {
    return Create(flight, [&] { return std::make_shared<Flight>(Get(world)->TakeFlight()); });
  });
}

ps_result ps_flight_save(ps_flight flight, const char* folder) {
  return Run(__func__, [&](Call&) {
    Take(SaveFlight(*Get(flight), PathFromText(Text(folder, "folder"))));
    return PS_OK;
  });
}

ps_result ps_flight_destroy(ps_flight flight) {
  return Run(__func__, [&](Call&) { return Destroy(flight); });
}

ps_result ps_profile_save(ps_profile profile, const char* file) {
  return Run(__func__, [&](Call&) {
    Check(SaveProfile(In<Profile>(profile), PathFromText(Text(file, "file"))));
    return PS_OK;
  });
}

ps_result ps_profile_load(const char* file, ps_profile* profile) {
  return Run(__func__, [&](Call& call) {
    return call.Out(profile, Take(LoadProfile(PathFromText(Text(file, "file")))));
  });
}

}  // extern "C"
}  // namespace playspace::capi
