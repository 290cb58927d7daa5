// A C# host that was written for 0.1, and uses all of its bindings. It writes files into the
// working directory.
//
//   mono host.exe SCENE
using System;
using System.Collections.Generic;
using System.Runtime.CompilerServices;
using Playspace;

static class Host {
  // The one game that is being played, at 90 frames a second.
  public static PsWorld World;
  public static PsFrame Frame;
  public static readonly PsPins Pins = new PsPins();
  static string sceneFile;
  static readonly Dictionary<PsEventType, double> raised = new Dictionary<PsEventType, double>();

  public static void Check(bool holds, string what = "this to hold",
                           [CallerFilePath] string file = "", [CallerLineNumber] int line = 0) {
    if (!holds) throw new Exception($"{file}:{line}: expected {what}");
  }

  public static bool Near(double value, double expected, double within = 0.03) =>
      Math.Abs(value - expected) <= within;
  public static bool At(PsVec3 point, double x, double y, double z) =>
      Near(point.X, x) && Near(point.Y, y) && Near(point.Z, z);

  public static PsText Text(string text) => new PsText(Pins, text);
  public static PsVec3 Vec(double x, double y, double z) => new PsVec3 { X = x, Y = y, Z = z };

  public static PsDevicePose TrackedAt(float x, float y, float z) => new PsDevicePose {
    Tracking = PsTracking.Tracked,
    Position = new PsVec3f { X = x, Y = y, Z = z },
    Orientation = new PsQuatf { W = 1 },
  };

  public static PsWorld NewWorld(PsRecorder recorder) {
    using (PsScene scene = PsScene.Load(sceneFile, new PsSceneOptions()))
      return PsWorld.Create(scene, recorder);
  }

  // Starts it afresh, with player 0 standing at the origin.
  public static void StartGame(PsRecorder recorder) {
    World.Dispose();
    World = NewWorld(recorder);
    Frame = new PsFrame { Head = TrackedAt(0, 1.7f, 0) };
    Frame.HandsLeft.Pose = TrackedAt(-0.3f, 1.3f, -0.3f);
    Frame.HandsRight.Pose = TrackedAt(0.2f, 1.3f, -0.3f);
    PsJoin join = PsJoin.Init();
    join.Profile.Present = true;
    join.Profile.Value = new PsProfile { EyeHeight = 1.7, SeatedEyeHeight = 1.2 };
    join.Profile.Value.Preferences.Speed = 1;
    World.Submit(join);
    Run();
  }

  // Plays each story in a new game.
  public static void Play(params Action[] stories) {
    foreach (Action story in stories) {
      StartGame(new PsRecorder());
      story();
    }
  }

  // Also checks that no command is refused.
  public static void Run(double seconds = 0.1) {
    raised.Clear();
    var events = new PsEvent[64];
    for (int i = 0; i + 0.5 < seconds * 90; ++i) {
      Frame.TimeNs += 11111112;
      World.Push(Frame);
      World.AdvanceTo(Frame.TimeNs);
      uint count = World.Events(events);
      for (int j = 0; j < count; ++j) {
        Check(events[j].Type != PsEventType.CommandRefused, "no refusal: " + events[j].Detail);
        raised[events[j].Type] = events[j].Value;
      }
    }
  }

  // The value of that event in the last Run.
  public static double Raised(PsEventType type) {
    Check(raised.ContainsKey(type), Ps.EventName(type));
    return raised[type];
  }

  public static PsPlayerView Player() {
    PsPlayerView player;
    Check(World.Player(0, out player));
    return player;
  }

  public static void TeleportTo(double x, double y, double z) {
    PsTeleport teleport = PsTeleport.Init();
    teleport.Feet = Vec(x, y, z);
    World.Submit(teleport);
    Run();
  }

  static void Main(string[] arguments) {
    sceneFile = arguments[0];
    using (Pins) {
      Structs.Check();
      Enums.Check();
      Values.PlayAll();
      Players.PlayAll();
      Things.PlayAll();
      Story.PlayAll();
      Sessions.PlayAll();
    }
    World.Destroy();
  }
}
