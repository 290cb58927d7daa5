// Text, lists, failures and axes.
using System;
using Playspace;
using static Host;

static class Values {
  static void FlagsAndText() {
    PsBool flag = true;
    Check(flag && flag.ToString() == "True");
    string text = Text("k\u00e4se");
    Check(text == "k\u00e4se" && new PsText().ToString() == "");
    Check(Ps.EventName(PsEventType.Landed) == "pawn.landed");
  }

  static void Lists() {
    PsText name = Text("a");
    Check(new PsVec3List(Pins, Vec(1, 2, 3), Vec(4, 5, 6))[1].Y == 5);
    Check(new PsVec3fList(Pins, new PsVec3f { Z = 3 })[0].Z == 3);
    Check(new PsIndexList(Pins, 7, 8)[1] == 8 && new PsIntList(Pins, -7, -8)[1] == -8);
    Check(new PsTextList(Pins, name)[0] == "a");
    Check(new PsNamedMeshList(Pins, new PsNamedMesh { Name = name })[0].Name == "a");
    Check(new PsComponentSettingList(Pins, new PsComponentSetting { Name = name })[0].Name == "a");
    Check(new PsFunctionDefaultList(Pins, new PsFunctionDefault { Name = name })[0].Name == "a");
    Check(new PsComponentViewList(Pins, new PsComponentView { Name = name })[0].Name == "a");
    Check(new PsSupportViewList(Pins, new PsSupportView { Item = name })[0].Item == "a");
    Check(new PsStatViewList(Pins, new PsStatView { Name = name })[0].Name == "a");
  }

  static PsResult ResultOf(Action call) {
    try {
      call();
      return PsResult.Ok;
    } catch (PsException failure) {
      return failure.Result;
    }
  }

  static void Failures() {
    Check(new PsException(PsResult.ErrorSystem, "no").Message == "no");
    Check(ResultOf(() => World.Load("missing.pssave")) == PsResult.ErrorRefused);
    PsItemView item;
    Check(!World.Item("missing", out item));
  }

  // Dispose destroys the handle, so a copy of it cannot be destroyed again.
  static void CheckDisposes<T>(T handle, Action<T> destroy) where T : struct, IDisposable {
    T copy = handle;
    handle.Dispose();
    Check(ResultOf(() => destroy(copy)) == PsResult.ErrorHandle, $"{typeof(T)} to be gone");
  }

  static void Handles() {
    PsScene scene = PsScene.Build("actors { box: [1, 1, 1] } spawns {}", new PsNamedMeshList(),
                                  new PsSceneOptions());
    CheckDisposes(scene, gone => gone.Destroy());
    CheckDisposes(NewWorld(new PsRecorder()), gone => gone.Destroy());
    CheckDisposes(World.TakeSnapshot(), gone => gone.Destroy());
    CheckDisposes(World.TakeFlight(), gone => gone.Destroy());
    CheckDisposes(PsRecorder.Create("a.psrec", new PsRecordingHeader()), gone => gone.Destroy());
    CheckDisposes(PsReplay.Open("a.psrec"), gone => gone.Destroy());
  }

  static void Axes() {
    Check(At(Ps.Vec3FromEngine(PsEngine.Unreal, PsQuantity.Length, Vec(100, 200, 300)), 2, 3, -1));
    Check(At(Ps.Vec3ToEngine(PsEngine.Unreal, PsQuantity.Direction, Vec(0, 0, -1)), 1, 0, 0));
    var pose = new PsTransform { Position = Vec(1, 2, 3), Rotation = new PsQuat { W = 1 } };
    Check(At(Ps.TransformFromEngine(PsEngine.Unity, pose).Position, 1, 2, -3));
    Check(At(Ps.TransformToEngine(PsEngine.Godot, pose).Position, 1, 2, 3));
  }

  public static void PlayAll() => Play(FlagsAndText, Lists, Failures, Handles, Axes);
}
