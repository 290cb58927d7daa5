#include "bindings/godot/session.h"

#include "io/files/file.h"
#include "playspace/harness.h"
#include "simulation/world/internals.h"

namespace playspace::godot {
namespace {

constexpr const char* kRecordingSource = "Godot";
constexpr double kDeepestFloor = 500;

}  // namespace

Status Session::LoadScene(ProjectScene project) {
  scene_.reset();
  PS_ASSIGN(scene_, BuildProjectScene(std::move(project)));
  return {};
}

std::vector<std::string> Session::SceneNotes() const {
  return scene_ ? scene_->notes() : std::vector<std::string>();
}

bool Session::WouldFallForever(Vector3 feet) const {
  if (!scene_) return false;
  const Vec3 down = UnitOr(Internals::Of(*scene_)->level.gravity, Vec3::Zero());
  if (IsZero(down)) return false;
  const auto hit = World(*scene_).Cast({.from = {.position = ToPublic(Vec3(ToVec3(feet) - down))},
                                        .move = ToPublic(Vec3(down * kDeepestFloor))});
  return hit && !*hit;
}

Status Session::ExportLevel(const std::string& folder) const {
  return scene_ ? ExportScene(*scene_, PathFromText(folder)) : NotRunning();
}

void Session::SetRules(Variant run, std::vector<RuleSetting> settings) {
  rules_ = {{}, std::move(settings)};
  if (run.type() == GDEXTENSION_VARIANT_TYPE_NIL) return;
  rules_.run = [this, callable = std::move(run)](World& world) -> Status {
    ruled_ = &world;
    const std::string failure = callable.Call("call").AsText();
    ruled_ = nullptr;
    return failure.empty() ? Status() : Error{failure};
  };
}

int Session::Verify(const std::vector<std::string>& paths, const HostVerifyOptions& options,
                    const Variant& print) const {
  return VerifyInHost(paths, options, rules_, [&](const std::string& text, bool is_error) {
    Variant line = Variant::Empty(GDEXTENSION_VARIANT_TYPE_DICTIONARY);
    SetField(line, "text", ToGodot(text));
    SetField(line, "is_error", ToGodot(is_error));
    print.Call("call", &line);
  });
}

Status Session::Start(const std::string& recording, const std::string& device) {
  if (!scene_) return NotRunning();
  if (ruled_ != nullptr) return Error{"rules may not start a world"};
  PS_ASSIGN(const Scene scene, scene_->WithRules(rules_));
  PS_TRY(Stop());
  if (!recording.empty()) {
    PS_ASSIGN(recorder_, Recorder::Create(PathFromText(recording), {device, kRecordingSource}));
  }
  world_.emplace(scene, recorder_);
  return {};
}

Status Session::Stop() {
  const std::shared_ptr<Recorder> recorder = std::exchange(recorder_, nullptr);
  return recorder ? recorder->Close() : Status();
}

Status Session::Submit(const std::string& name, const Variant& fields) {
  if (world() == nullptr) return NotRunning();
  Command command;
  const auto* const found = std::find(kCommandNames.begin(), kCommandNames.end(), name);
  if (!Emplace(command, found - kCommandNames.begin()))
    return Error{NoSuch("command", name, {kCommandNames.begin(), kCommandNames.end()})};
  const Status read = std::visit([&](auto& held) { return FromGodot(fields, held); }, command);
  if (!read) return Error{fmt::format("{}: {}", name, read.error().message)};
  return world()->Submit(command);
}

Result<Bytes> Session::SaveGame() const {
  if (!world_) return NotRunning();
  Bytes save;
  PS_TRY(world_->SaveTo([&](std::string_view piece) {
    save.bytes += piece;
    return Status();
  }));
  return save;
}

Status Session::LoadGame(Bytes save) {
  if (!world_) return NotRunning();
  return world_->LoadFrom(Source::InMemory(std::move(save.bytes), "the save"));
}

Status Session::TakeCase() {
  if (!world_) return NotRunning();
  flight_ = world_->TakeFlight();
  return {};
}

Status Session::SaveCase(const std::string& folder) const {
  if (!flight_) return NotRunning();
  PS_TRY(SaveFlight(*flight_, PathFromText(folder)));
  return {};
}

Status Session::OpenPlayback(const std::string& file) {
  advance_.reset();
  PS_ASSIGN(playback_, RecordingReader::Open(PathFromText(file)));
  return {};
}

bool Session::PlaybackHasCommands() const {
  return playback_ && playback_->header().source == kRecordingSource;
}

Result<std::optional<std::int64_t>> Session::NextAdvance() {
  if (!world_ || !playback_) return NotRunning();
  while (!advance_) {
    PS_ASSIGN(const Input* input, playback_->Next());
    if (input == nullptr) return {std::nullopt};
    if (const auto* advance = std::get_if<Advance>(input)) {
      advance_ = *advance;
    } else {
      PS_TRY(Replay({input, 1}, *world_));
    }
  }
  return {advance_->time_ns};
}

bool Session::PlayTick() {
  if (!world_ || !advance_) return false;
  const bool once = advance_->one_tick;
  const bool ticked = world_->Tick(advance_->time_ns);
  if (once || !ticked) advance_.reset();
  return ticked;
}

std::vector<std::string> Session::PlaybackNotes() const {
  if (!playback_) return {};
  std::vector<std::string> notes = playback_->notes();
  notes.insert(notes.end(), playback_->losses().begin(), playback_->losses().end());
  return notes;
}

}  // namespace playspace::godot
