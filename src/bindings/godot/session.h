// What a PlayspaceNative object holds: a scene, its world, and what records it or plays into it.
// Paths here are the system's, not Godot's.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "bindings/godot/convert.h"
#include "bindings/godot/project_scene.h"
#include "playspace/recording.h"

namespace playspace::godot {

class Session {
 public:
  Status LoadScene(ProjectScene project);
  std::vector<std::string> SceneNotes() const;
  // Whether a player who starts there has nothing to land on.
  bool WouldFallForever(Vector3 feet) const;
  Status ExportLevel(const std::string& folder) const;

  // For the worlds from now on. `run` is a Callable that returns why it failed, or "". Null for
  // none.
  void SetRules(Variant run, std::vector<RuleSetting> settings);
  // `print` is a Callable, and is given {text, is_error}. Returns the command's exit status.
  int Verify(const std::vector<std::string>& paths, const HostVerifyOptions& options,
             const Variant& print) const;

  // Makes a new world. It is recorded to that file, unless the name is empty.
  Status Start(const std::string& recording, const std::string& device);
  // Ends the recording, if there is one. The world can still be read.
  Status Stop();
  Status RecordingStatus() const { return recorder_ ? recorder_->status() : Status(); }
  // While the rules run, their world. Null before Start.
  World* world() { return ruled_ != nullptr ? ruled_ : world_ ? &*world_ : nullptr; }

  Status Submit(const std::string& name, const Variant& fields);
  Result<Bytes> SaveGame() const;
  Status LoadGame(Bytes save);

  // SaveCase plays what TakeCase took, so it belongs on another thread. The two must not overlap.
  Status TakeCase();
  Status SaveCase(const std::string& folder) const;

  Status OpenPlayback(const std::string& file);
  // Whether the recording was made by this add-on, and so has the game's own commands.
  bool PlaybackHasCommands() const;
  // Gives the world the input up to the next advance, and returns its time. Empty at the end.
  Result<std::optional<std::int64_t>> NextAdvance();
  // Runs a tick of that advance, if it has one left.
  bool PlayTick();
  // What the reader has assumed, and what a damaged file has lost.
  std::vector<std::string> PlaybackNotes() const;

 private:
  std::optional<Scene> scene_;
  Rules rules_;
  World* ruled_ = nullptr;
  std::shared_ptr<Recorder> recorder_;
  std::optional<World> world_;
  std::optional<Flight> flight_;
  std::unique_ptr<RecordingReader> playback_;
  std::optional<Advance> advance_;
};

inline Error NotRunning() { return {"there is no world yet; wait for the signal `started`"}; }

}  // namespace playspace::godot
