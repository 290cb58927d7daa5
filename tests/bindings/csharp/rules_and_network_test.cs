// Rules in C#, and a peer in C#.
using System;
using System.IO;
using Playspace;

static partial class BindingsTest {
  const string OpenFloor = "actors { box: [99, 1, 99] position: [0, -0.5, 0] } spawns {}";

  // Counts the ticks, `step` at a time.
  static PsRules CountingRules(PsPins pins, double step) {
    var setting = new PsRuleSetting { Name = new PsText(pins, "step"), Value = step, Max = 10 };
    return PsRules.Create(world => {
      PsSetValue count = PsSetValue.Init();
      count.Name = new PsText(pins, "count");
      count.Number = world.Value("count").Number + world.RuleSetting("step");
      world.Submit(count);
    }, new PsRuleSettingList(pins, setting));
  }

  static void RulesVerifyCasesFromTheirOwnHost(string replays) {
    string folder = Path.Combine(Path.GetTempPath(), Path.GetRandomFileName());
    RunCommand("new", folder, replays + "/jump/scene.txtpb", replays + "/jump/input.psrec");
    using (var pins = new PsPins()) {
      Func<PsRules, PsVerifyOptions, string> verify = (rules, options) => {
        var output = new StringWriter();
        using (rules) return rules.Verify(new[] { folder }, options, output, output) + " " + output;
      };
      Expect(verify(CountingRules(pins, 1), new PsVerifyOptions { Bless = true }).StartsWith("0 "), "a blessing");
      string same = verify(CountingRules(pins, 1), new PsVerifyOptions { CheckRules = true });
      Expect(same.StartsWith("0 ok") && same.Contains("1 ok, 0 failed"), "a pass in " + same);
      string changed = verify(CountingRules(pins, 2), new PsVerifyOptions());
      Expect(changed.StartsWith("1 ") && changed.Contains("tick 1 "), "a failure at tick 1 in " + changed);
      PsRules throwing = PsRules.Create(world => { throw new Exception("no fuel"); }, new PsRuleSettingList());
      string failed = verify(throwing, new PsVerifyOptions());
      Expect(failed.StartsWith("1 ") && failed.Contains("no fuel"), "the exception in " + failed);
    }
    Directory.Delete(folder, true);
  }

  static void APeerThatJoinsLateEndsOnTheSameHash() {
    using (var pins = new PsPins())
    using (PsScene scene = PsScene.Build(OpenFloor, new PsNamedMeshList(), new PsSceneOptions()))
    using (PsWorld host = PsWorld.Create(scene, new PsRecorder()))
    using (PsWorld guest = PsWorld.Create(scene, new PsRecorder()))
    using (PsTickPacker packer = PsTickPacker.Create(0)) {
      var frame = new PsFrame();
      frame.Head = new PsDevicePose {
        Tracking = PsTracking.Tracked, Position = new PsVec3f { Y = 1.7f }, Orientation = new PsQuatf { W = 1 },
      };
      for (int tick = 0; tick < 20; ++tick) {
        frame.TimeNs = tick * 11111111L;
        packer.Push(Ps.FrameDecode(Ps.FrameEncode(frame)));
        var packets = new PsPacketList(pins, new PsByteList(pins, packer.Pack(frame.TimeNs).ToArray()));
        if (tick == 10) {
          using (PsSnapshot sent = host.TakeSnapshot())
          using (PsSnapshot got = PsSnapshot.Decode(sent.Encode(), scene)) guest.Restore(got);
          PsByteList hurt = Ps.CommandEncode(new PsHurt { Damage = 30 });
          PsHurt decoded;
          PsLeave other;
          Expect(Ps.CommandDecode(hurt, out decoded) && !Ps.CommandDecode(hurt, out other), "only its own type");
          host.Submit(decoded);
          guest.SubmitEncoded(hurt);
        }
        host.Step(packets);
        if (tick >= 10) guest.Step(packets);
      }
      PsPlayerView player;
      Expect(guest.Player(0, out player) && player.Health == 70, "the command to arrive");
      Expect(guest.Hash() == host.Hash(), "equal hashes");
      ExpectFailure(PsResult.ErrorRefused, "not a packet", () => host.Step(new PsPacketList(pins, new PsByteList())));
    }
  }
}
