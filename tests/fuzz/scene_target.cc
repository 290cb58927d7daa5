// Scenes as text and JSON, settings, cases and profiles.

#include "edit_message.h"
#include "harness/cases/case_file.h"
#include "io/scene/document.h"
#include "io/scene/load_scene.h"
#include "io/scene/scene_source.h"
#include "io/schema/message_fields.h"
#include "playspace/harness.h"
#include "playspace/io/schema/scene.pb.h"
#include "playspace/script.h"
#include "target.h"

namespace playspace::fuzz {
namespace {

// From memory, so that no name in the text leads to a file.
void ReadScene(std::string_view bytes) {
  const auto [text, setting] = Halves(bytes);
  SceneSource source{std::string(text)};
  if (!setting.empty()) source.options.settings.emplace_back(setting);
  source.meshes["sphere.obj"] = {
      {Shape::Kind::kMesh, {}, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, {0, 1, 2, 0, 1, 3}},
      {0, 1}};
  const Result<Scene> scene =
      BuildScene(std::make_shared<const SceneSource>(std::move(source)), ScratchPath("scene"));
  // The mistake may be the setting's, which is in no file.
  if (setting.empty() ? Accepted(scene) : scene.ok()) Visit(*scene);
}

// A case is played only if it cannot name anything outside its folder.
void ReadCaseText(std::string_view bytes) {
  const Path file = Put("case/case.txtpb", bytes);
  const bool stays_inside = bytes.find_first_of("/\\") == std::string_view::npos &&
                            bytes.find("..") == std::string_view::npos;
  if (Accepted(LoadCase(file)) && stays_inside) static_cast<void>(RunCase(file));
}

void ReadProfile(std::string_view bytes) { Accepted(LoadProfile(Put("profile.txtpb", bytes))); }

// Reads one of the samples, after a few edits that keep its syntax.
template <class Sample>
Reader Editing(std::vector<Sample> samples, void (*read)(std::string_view)) {
  const auto edit = [samples = std::move(samples), read](std::string_view bytes) {
    Dice dice(bytes);
    Sample message = dice.Pick(samples);
    for (int i = 0; i < 8 && !dice.empty(); ++i) EditMessage(message, dice);
    read(MessageText(message));
  };
  return {edit, Throws(24, 24)};
}

// With its narrative written out, in place of the files that it names.
schema::Scene SceneSample(const Path& file) {
  schema::Scene scene;
  Document document(file, scene);
  const std::string narrative = Must(LoadScene(file, {})).narrative_setting;
  if (!document.Read() || (!narrative.empty() && !document.Set(narrative)))
    Fail("cannot read " + PathText(file));
  return scene;
}

}  // namespace

Target SceneTarget() {
  std::vector<schema::Scene> scenes;
  std::vector<std::string> scene_texts = {
      R"({"pawn": {"walkSpeed": 3}, "actors": [{"name": "fl\u00f6or", "box": [9, 1, 9]}]})",
      Joined("actors { name: 'a' box: [9, 1, 9] }", "actors[a].position=0,-0.5,0")};
  for (const char* name : {"showcase", "airlock", "rifle", "lever", "planet", "seat", "zero-g"}) {
    scenes.push_back(SceneSample(SourcePath("replays") / name / "scene.txtpb"));
    scene_texts.push_back(Contents(SourcePath("replays") / name / "scene.txtpb"));
  }
  Put("case/scene.txtpb", MessageText(scenes[0]));
  if (!Script().Stand(1.7).Wait(Seconds(0.03)).Save(ScratchPath("case/input.psrec")))
    Fail("cannot save a script");
  const std::vector<std::string> case_texts = {Source("replays/showcase/case.txtpb"),
                                               Frozen("case.txtpb"),
                                               Source("tests/fuzz/seeds/started.txtpb")};
  std::vector<schema::Case> cases;
  cases.reserve(case_texts.size());
  for (const std::string& text : case_texts)
    cases.push_back(Must(LoadCase(Put("case/case.txtpb", text))).message);
  return {{ReadScene, scene_texts},
          Editing(scenes, ReadScene),
          {ReadCaseText, case_texts},
          Editing(cases, ReadCaseText),
          {ReadProfile, {Frozen("profile.txtpb")}}};
}

}  // namespace playspace::fuzz
