// What Unity asks of the bindings: no garbage in a frame, callbacks that its ahead-of-time compiler
// can make, and files that come from streams.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Text;
using Playspace;

static partial class BindingsTest {
  // A host that makes each kind of call in every frame, and reads text and lists from the answers.
  sealed class FrameLoop {
    public PsWorld World;
    public int Landings, Held;
    readonly PsPins pins = new PsPins();
    readonly PsEvent[] events = new PsEvent[64];
    long time = 200000000;

    public void Run(int frames) {
      for (int i = 0; i < frames; ++i) {
        time += 13888889;
        Give(i);
        World.AdvanceTo(time);
        Take();
      }
    }

    void Give(int index) {
      var frame = new PsFrame { TimeNs = time };
      frame.Head = new PsDevicePose { Tracking = PsTracking.Tracked };
      frame.Head.Position.Y = 1.5f;
      frame.Head.Orientation.W = 1;
      frame.HandsRight.Buttons = index % 100 == 0 ? PsButtons.Primary : 0;
      World.Push(frame);
      PsMoveActor move = PsMoveActor.Init();
      move.Name = new PsText(pins, "kärra");
      move.Pose.Position.X = 5 + index % 2;
      move.TimeNs = new PsOptionalInt64 { Present = true, Value = time };
      World.Submit(move);
      pins.Dispose();
    }

    void Take() {
      uint count = World.Events(events);
      for (int i = 0; i < count; ++i) {
        if (events[i].Type == PsEventType.Landed && events[i].Tag == "Fußboden") ++Landings;
      }
      PsPlayerView player;
      PsItemView ball;
      PsTransform cart;
      if (World.PlayerAt(0, time, out player) && World.ActorPoseAt("kärra", time, out cart) &&
          World.ItemAt(World.Items()[0], time, out ball) && ball.Components[0].Name == "body") ++Held;
      Ps.TransformToEngine(PsEngine.Unity, player.Rig);
    }
  }

  static void AFrameMakesNoGarbage() {
    using (PsScene scene = BuildRoom())
    using (PsWorld world = PsWorld.Create(scene, new PsRecorder()))
    using (var pins = new PsPins()) {
      PsAddActor cart = PsAddActor.Init();
      cart.Name = new PsText(pins, "kärra");
      cart.Pose.Position.X = 5;
      using (PsPreparedShape box = PsPreparedShape.Create(cart.Shape)) world.SubmitPrepared(cart, box);
      DropABall(world);
      long now = 0;
      world.MeasureCosts(user => ++now, IntPtr.Zero);
      var loop = new FrameLoop { World = world };
      loop.Run(600);
      int landings = loop.Landings;
      long before = GC.GetAllocatedBytesForCurrentThread();
      loop.Run(1000);
      long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
      Expect(garbage == 0, $"no garbage in 1000 frames, and there are {garbage} bytes");
      Expect(loop.Held == 1600 && loop.Landings == landings + 10 && now > 0, "the frames to do their work");
      GC.KeepAlive(new byte[100]);
      Expect(GC.GetAllocatedBytesForCurrentThread() > before, "the runtime to count garbage");
    }
  }

  static void EveryCallbackSuitsIl2cpp() {
    var passed = typeof(Native).GetMethods().Where(m => m.Name.StartsWith("ps_"))
        .SelectMany(m => m.GetParameters()).Select(p => p.ParameterType)
        .Where(typeof(Delegate).IsAssignableFrom).Distinct().ToList();
    Expect(passed.Count == 7, "seven kinds of callback");
    foreach (Type type in passed) {
      FieldInfo field = typeof(Callbacks).GetFields().Single(f => f.FieldType == type);
      MethodInfo method = ((Delegate)field.GetValue(null)).Method;
      Expect(method.IsStatic && method.IsDefined(typeof(AOT.MonoPInvokeCallbackAttribute)),
             method.Name + " to be static and marked");
    }
  }

  static void UsesTheHostsStreams() {
    var pack = new Dictionary<string, string> {
      ["pack/уровень.txtpb"] = "actors { mesh: 'meshes/floor.obj' } spawns {}" +
          "item_kinds { name: 'ball' components { name: 'body' shapes { sphere: 0.25 } } }\ntick_rate: 50",
      ["pack/meshes/floor.obj"] = "v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n",
    };
    Func<string, Stream> open =
        path => pack.ContainsKey(path) ? new MemoryStream(Encoding.UTF8.GetBytes(pack[path])) : null;
    MemoryStream recording = new MemoryStream(), save = new MemoryStream();
    ulong hash;
    using (PsSource source = PsSource.InHost("pack/уровень.txtpb", open))
    using (PsScene scene = PsScene.LoadFrom(source, new PsSceneOptions()))
    using (PsRecorder recorder = PsRecorder.CreateTo(recording, new PsRecordingHeader()))
    using (PsWorld live = PsWorld.Create(scene, recorder)) {
      GC.Collect();
      DropABall(live);
      live.SaveTo(save);
      recorder.Close();
      hash = live.Hash();
    }
    using (PsSource recorded = PsSource.InMemory("session", recording.ToArray()))
    using (PsSource saved = PsSource.InMemory("save", save.ToArray()))
    using (PsScene scene = PsScene.LoadFrom(recorded, new PsSceneOptions()))
    using (PsReplay replay = PsReplay.OpenFrom(recorded))
    using (PsWorld replayed = PsWorld.Create(scene, new PsRecorder()))
    using (PsWorld loaded = PsWorld.Create(scene, new PsRecorder())) {
      while (replay.Tick(replayed)) {}
      loaded.LoadFrom(saved);
      Expect(replayed.Hash() == hash && loaded.Hash() == hash, "the live hash from both streams");
    }
  }

  static void AStreamThatThrowsGivesAnError() {
    using (PsScene scene = BuildRoom())
    using (PsWorld world = PsWorld.Create(scene, new PsRecorder())) {
      try {
        world.SaveTo(new MemoryStream(new byte[20]));
      } catch (PsException error) {
        Expect(error.Message.Contains("the save: cannot write") && error.InnerException is NotSupportedException,
               "the stream's own exception in " + error);
        return;
      }
      Expect(false, "a full stream to fail");
    }
  }
}
