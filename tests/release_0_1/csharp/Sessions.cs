// Scenes, time, snapshots, files and costs. A hash is compared only with another of this run.
using System;
using System.IO;
using Playspace;
using static Host;

static class Sessions {
  static void ASceneFromAMesh() {
    var floor = new PsNamedMesh { Name = Text("floor") };
    floor.Triangles.Vertices = new PsVec3List(Pins, Vec(-9, 0, 9), Vec(9, 0, 9), Vec(0, 0, -9));
    floor.Triangles.Indices = new PsIndexList(Pins, 0, 1, 2);
    var meshes = new PsNamedMeshList(Pins, floor);
    var options = new PsSceneOptions { Settings = new PsTextList(Pins, Text("tick_rate=120")) };
    const string text = "actors { mesh: 'floor' } spawns {}";
    using (PsScene fast = PsScene.Build(text, meshes, options))
    using (PsScene plain = PsScene.Build(text, meshes, new PsSceneOptions()))
    using (PsWorld drawn = PsWorld.Create(fast, new PsRecorder())) {
      Check(fast.TickRate() == 120 && fast.Hash() != plain.Hash());
      var shapes = new PsDebugShape[1];
      Check(drawn.DebugShapes(PsDrawn.Fixed, shapes) >= 1);
      Check(shapes[0].Kind == PsDebugShapeKind.Mesh && shapes[0].Mesh.Indices.Count == 3);
    }
  }

  static void Time() {
    long before = World.LastTick();
    Frame.TimeNs += 100000000;
    World.Push(Frame);
    Check(World.Tick(Frame.TimeNs) && World.CheckInvariants().Count == 0);
    Check(World.AdvanceTo(Frame.TimeNs) == 8 && !World.Tick(Frame.TimeNs));
    Check(Near(World.Time(), (before + 9) / 90.0, 1e-9));
  }

  static void SnapshotsAndSaves() {
    ulong hash = World.Hash();
    World.Save("game.pssave");
    using (PsSnapshot before = World.TakeSnapshot()) {
      TeleportTo(3, 0, 3);
      var fields = new PsFieldDifference[2];
      using (PsSnapshot after = World.TakeSnapshot()) Check(before.Diff(after, fields) >= 2);
      Check(fields[1].Field != "" && fields[1].First.ToString() != fields[1].Second);
      World.Restore(before);
    }
    Check(World.Hash() == hash);
    TeleportTo(3, 0, 3);
    World.Load("game.pssave");
    Check(At(Player().Feet, 0, 0, 0));
  }

  static void ARecording() {
    var header = new PsRecordingHeader { Device = Text("Quest"), Source = Text("live") };
    using (PsRecorder recorder = PsRecorder.Create("session.psrec", header)) {
      StartGame(recorder);
      TeleportTo(3, 0, 3);
      recorder.Status();
      recorder.Close();
    }
    using (PsWorld again = NewWorld(new PsRecorder()))
    using (PsReplay replay = PsReplay.Open("session.psrec")) {
      int ticks = 0;
      while (replay.Tick(again)) ++ticks;
      Check(ticks == 18 && replay.Losses().Count == 0 && again.Hash() == World.Hash());
    }
  }

  static void AFlight() {
    World.KeepFlight(5);
    Run(0.5);
    using (PsFlight flight = World.TakeFlight()) flight.Save("flight");
    Check(File.Exists("flight/case.txtpb"));
  }

  static void AProfile() {
    PsProfile profile = Player().Profile.Value;
    profile.Preferences.Turn = PsTurnStyle.Smooth;
    Ps.ProfileSave(profile, "me.txtpb");
    PsProfile read = Ps.ProfileLoad("me.txtpb");
    Check(read.EyeHeight == 1.7 && read.Preferences.Turn == PsTurnStyle.Smooth);
  }

  static void Costs() {
    long now = 0;
    PsClock clock = user => now += user.ToInt64();
    World.MeasureCosts(clock, new IntPtr(1000));
    Run();
    var costs = new PsSystemCost[2];
    Check(World.Costs(costs) >= 2 && costs[1].System != "" && costs[1].WorstNs >= 1000);
    World.MeasureCosts(null, IntPtr.Zero);
    GC.KeepAlive(clock);
  }

  public static void PlayAll() =>
      Play(ASceneFromAMesh, Time, SnapshotsAndSaves, ARecording, AFlight, AProfile, Costs);
}
