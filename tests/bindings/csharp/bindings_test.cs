// A C# host, using the bindings as a Unity project would.
//
//   mono bindings_test.exe PLAYSPACE_COMMAND REPLAYS_FOLDER
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.Globalization;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using Playspace;
using Row = System.Collections.Generic.Dictionary<string, string>;

static partial class BindingsTest {
  static string command;

  static void Expect(bool holds, string what) {
    if (!holds) throw new Exception("expected: " + what);
  }

  static void ExpectNear(double value, double expected, string what) {
    Expect(Math.Abs(value - expected) < 1e-4, $"{what} to be {expected}, and it is {value}");
  }

  static void ExpectFailure(PsResult result, string words, Action action) {
    try {
      action();
    } catch (PsException error) {
      Expect(error.Result == result && error.Message.Contains(words), $"{words} in {error.Message}");
      return;
    }
    Expect(false, "a failure with " + words);
  }

  static void RunCommand(params string[] words) {
    var start = new ProcessStartInfo(command, string.Join(" ", words.Select(w => $"\"{w}\"")));
    start.UseShellExecute = false;
    using (Process process = Process.Start(start)) {
      process.WaitForExit();
      Expect(process.ExitCode == 0, "success of playspace " + start.Arguments);
    }
  }

  static List<Row> ReadCsv(string file) {
    string[][] lines = File.ReadLines(file).Select(line => line.Split(',')).ToArray();
    return lines.Skip(1).Select(cells => Enumerable.Range(0, cells.Length)
        .ToDictionary(i => lines[0][i], i => cells[i])).ToList();
  }

  static float Cell(Row row, string name) => float.Parse(row[name], CultureInfo.InvariantCulture);

  static PsDevicePose DeviceIn(Row row, string name) {
    if (row[name + "_px"] == "") return new PsDevicePose();
    Func<string, float> cell = part => Cell(row, name + part);
    return new PsDevicePose {
      Tracking = PsTracking.Tracked,
      Position = new PsVec3f { X = cell("_px"), Y = cell("_py"), Z = cell("_pz") },
      Orientation = new PsQuatf { X = cell("_qx"), Y = cell("_qy"), Z = cell("_qz"), W = cell("_qw") },
    };
  }

  static PsController HandIn(Row row, string side) => new PsController {
    Pose = DeviceIn(row, side),
    Grip = Cell(row, side + "_grip"),
    Trigger = Cell(row, side + "_trigger"),
    StickX = Cell(row, side + "_stick_x"),
    StickY = Cell(row, side + "_stick_y"),
    Buttons = (row[side + "_primary"] == "1" ? PsButtons.Primary : 0) |
              (row[side + "_secondary"] == "1" ? PsButtons.Secondary : 0),
  };

  // The command shows that the case gives its baseline's hashes, and then lists them.
  static List<string> BaselineHashes(string folder) {
    RunCommand("verify", folder);
    RunCommand("run", folder, "--trace", "trace.csv");
    return ReadCsv("trace.csv").Select(row => row["hash"]).ToList();
  }

  // Every frame is filled in here, field by field.
  static void PlaysTo(List<string> baseline, string folder) {
    RunCommand("export", folder + "/input.psrec", "-o", "frames.csv");
    var hashes = new List<string>();
    using (PsScene scene = PsScene.Load(folder + "/scene.txtpb", new PsSceneOptions()))
    using (PsWorld world = PsWorld.Create(scene, new PsRecorder())) {
      PsJoin join = PsJoin.Init();
      join.Profile.Present = true;
      join.Profile.Value.EyeHeight = 1.7;
      join.Profile.Value.SeatedEyeHeight = 1.7 * (1.2 / 1.65);
      world.Submit(join);
      foreach (Row row in ReadCsv("frames.csv")) {
        long time = (long)(decimal.Parse(row["time"], CultureInfo.InvariantCulture) * 1000000000);
        world.Push(new PsFrame { TimeNs = time, Head = DeviceIn(row, "head"),
                                 HandsLeft = HandIn(row, "left"), HandsRight = HandIn(row, "right") });
        while (world.Tick(time)) hashes.Add(world.Hash().ToString("x16"));
      }
    }
    Expect(hashes.Count > 90 && hashes.SequenceEqual(baseline), "the hashes of " + folder);
  }

  static PsScene BuildRoom() {
    using (var pins = new PsPins()) {
      var floor = new PsNamedMesh { Name = new PsText(pins, "floor") };
      floor.Triangles.Vertices = new PsVec3List(pins, new PsVec3 { X = -9, Z = 9 },
                                                new PsVec3 { X = 9, Z = 9 }, new PsVec3 { Z = -9 });
      floor.Triangles.Indices = new PsIndexList(pins, 0, 1, 2);
      return PsScene.Build(
          "actors { mesh: 'floor' tag: 'Fußboden' } spawns {}" +
          "item_kinds { name: 'ball' components { name: 'body' shapes { sphere: 0.25 } } }",
          new PsNamedMeshList(pins, floor),
          new PsSceneOptions { Settings = new PsTextList(pins, new PsText(pins, "tick_rate=50")) });
    }
  }

  static void DropABall(PsWorld world) {
    using (var pins = new PsPins()) {
      PsPutItem put = PsPutItem.Init();
      put.Name = new PsText(pins, "bälle");
      put.Kind = new PsText(pins, "ball");
      put.Pose.Position = Ps.Vec3FromEngine(PsEngine.Unity, PsQuantity.Length, new PsVec3 { Y = 0.25, Z = 2 });
      world.Submit(put);
    }
    var frame = new PsFrame();
    frame.Head = new PsDevicePose { Tracking = PsTracking.Tracked };
    frame.Head.Position.Y = 1.5f;
    frame.Head.Orientation.W = 1;
    using (var pins = new PsPins()) {
      // A left hand whose joints are all in a line.
      frame.JointsLeft = new PsHandJointList(pins, Enumerable.Range(0, 26).Select(i => new PsHandJoint {
        Position = new PsVec3f { X = 1, Y = 1, Z = -0.005f * i }, Orientation = new PsQuatf { W = 1 } }).ToArray());
      world.Push(frame);
    }
    Expect(world.AdvanceTo(200000000) == 11, "11 ticks in 0.2 s at 50 Hz");
  }

  static void ReadsTheState(PsWorld world) {
    var events = new PsEvent[32];
    Expect(events.Take((int)world.Events(events))
               .Any(e => e.Type == PsEventType.ItemAdded && e.Actor == "bälle"), "item.added");
    PsPlayerView player;
    Expect(!world.Player(1, out player) && world.PlayerAt(0, 205000000, out player), "one player");
    ExpectNear(player.Head.Position.Y, 1.5, "the head");
    ExpectNear(player.HandsLeft.Ghost.Position.Y, 1 - 0.031, "the bare hand's fist");
    PsItemView ball;
    Expect(world.Item(world.Items()[0], out ball) && ball.Components[0].Name == "body", "the ball");
    ExpectNear(ball.Pose.Position.Z, -2, "the ball");

    PsProbe ray = PsProbe.Init();
    ray.From.Position.Y = 3;
    ray.Move.Y = -10;
    PsProbeHit hit;
    Expect(world.Cast(ray, out hit) && hit.Tag == "Fußboden", "the floor");
    ExpectNear(hit.Distance, 3, "the way to the floor");
    var shapes = new PsDebugShape[1];
    world.DebugShapes(PsDrawn.Fixed, shapes);
    ExpectNear(shapes[0].Mesh.Vertices[2].Z, -9, "the floor's far corner");
  }

  static void UsesEveryPart() {
    long now = 0;
    PsClock clock = user => now += 7;
    PsScene scene = BuildRoom();
    PsRecorder recorder = PsRecorder.Create("room.psrec", new PsRecordingHeader());
    PsWorld live = PsWorld.Create(scene, recorder);
    live.MeasureCosts(clock, IntPtr.Zero);
    DropABall(live);
    ReadsTheState(live);
    var costs = new PsSystemCost[1];
    Expect(live.Costs(costs) > 1 && costs[0].System == "level" && costs[0].MeanNs == 7, "costs");
    recorder.Close();

    using (PsWorld again = PsWorld.Create(PsScene.Load("room.psrec", new PsSceneOptions()), new PsRecorder()))
    using (PsSnapshot start = again.TakeSnapshot())
    using (PsReplay replay = PsReplay.Open("room.psrec")) {
      while (replay.Tick(again)) {}
      Expect(again.Hash() == live.Hash(), "the replay to end as the live run did");
      again.Restore(start);
      Expect(again.LastTick() == -1, "the snapshot to go back");
    }
    ExpectFailure(PsResult.ErrorRefused, "AddActor", () => live.Submit(PsAddActor.Init()));
    live.Destroy();
    ExpectFailure(PsResult.ErrorHandle, "destroyed", () => live.Hash());
    ExpectFailure(PsResult.ErrorArgument, "null", () => PsReplay.Open(null));
  }

  // The library refuses a struct that is larger than its own, and would miss the end of a smaller.
  static void EveryCommandHasTheLibrarysSize() {
    foreach (string name in Enum.GetNames(typeof(PsCommandType))) {
      Type type = Type.GetType("Playspace.Ps" + name);
      object made = type.GetMethod("Init").Invoke(null, null);
      Expect(type.GetField("Type").GetValue(made).ToString() == name, "the type of " + name);
      var larger = new byte[Marshal.SizeOf(type) + 4];
      Expect(ps_command_init(larger, (uint)larger.Length, (int)Enum.Parse(typeof(PsCommandType), name)) < 0,
             "the size of " + name);
    }
  }

  [DllImport("playspace_c")]
  static extern int ps_command_init(byte[] command, uint size, int type);

  static void Main(string[] arguments) {
    command = arguments[0];
    foreach (string name in new[] { "stairs", "jump", "throw", "lever" }) {
      string folder = arguments[1] + "/" + name;
      PlaysTo(BaselineHashes(folder), folder);
    }
    UsesEveryPart();
    EveryCommandHasTheLibrarysSize();
    AFrameMakesNoGarbage();
    EveryCallbackSuitsIl2cpp();
    UsesTheHostsStreams();
    AStreamThatThrowsGivesAnError();
    RulesVerifyCasesFromTheirOwnHost(arguments[1]);
    APeerThatJoinsLateEndsOnTheSameHash();
  }
}
