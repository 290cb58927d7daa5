// The commands and views of actors, items, stacks and the router.
using Playspace;
using static Host;

static class Things {
  static void Actors() {
    PsAddActor add = PsAddActor.Init();
    add.Name = Text("crate");
    add.Shape = new PsShape { Kind = PsShapeKind.Box, Extent = Vec(1, 2, 1) };
    add.Pose.Position = Vec(3, 1, 0);
    add.Tag = Text("wood");
    add.Layers = 2;
    World.Submit(add);
    Run();
    PsProbe probe = PsProbe.Init();
    probe.Kind = PsProbeKind.Sphere;
    probe.Extent.X = 0.5;
    probe.From.Position.Y = 1;
    probe.Move.X = 5;
    probe.Layers = 2;
    PsProbeHit hit;
    Check(World.Cast(probe, out hit));
    Check(Near(hit.Distance, 2.25, 0.01) && At(hit.Point, 2.5, 1, 0) && At(hit.Normal, -1, 0, 0));
    Check(hit.Actor == "crate" && hit.Tag == "wood");
    Check(hit.Item == "" && hit.Component == "");

    PsMoveActor move = PsMoveActor.Init();
    move.Name = Text("crate");
    move.Pose.Position = Vec(4, 1, 0);
    World.Submit(move);
    Run();
    PsTransform pose;
    Check(World.ActorPoseAt("crate", Frame.TimeNs, out pose));
    Check(At(pose.Position, 4, 1, 0) && pose.Rotation.W == 1);
    PsRemoveActor removal = PsRemoveActor.Init();
    removal.Name = Text("crate");
    World.Submit(removal);
    Run();
    Check(!World.Cast(probe, out hit));

    PsSeekMovers seek = PsSeekMovers.Init();
    seek.Seconds = 5;
    World.Submit(seek);
    Run();
    Check(World.ActorPose("lift", out pose));
    Check(At(pose.Position, 10, 5.1, 0));
  }

  static PsPutItem Put(string name, string kind, PsVec3 position) {
    PsPutItem put = PsPutItem.Init();
    put.Name = Text(name);
    put.Kind = Text(kind);
    put.Pose.Position = position;
    return put;
  }

  static void Give(string item, PsSide hand) {
    PsGiveItem give = PsGiveItem.Init();
    give.Hand = hand;
    give.Item = Text(item);
    give.Sticky = true;
    World.Submit(give);
    Run(0.5);
  }

  static void Items() {
    World.Submit(Put("red", "ball", Vec(0.2, 1.3, -0.3)));
    Run(0.02);
    PsGrabView grab;
    Check(World.WouldGrab(0, PsSide.Right, out grab));
    Check(grab.Item == "red" && grab.Component == "body");
    Give("red", PsSide.Right);
    PsItemView item;
    Check(World.ItemAt("red", Frame.TimeNs, out item));
    Check(item.Name == "red" && item.Kind == "ball" && !item.Asleep);
    Check(At(item.Pose.Position, 0.2, 1.3, -0.3) && item.Components.Count == 1);
    PsComponentView body = item.Components[0];
    Check(body.Name == "body" && body.Logic == "plain" && body.State == PsComponentState.Held);
    Check(body.Player == 0 && body.Hand == (int)PsSide.Right);

    PsRequestItem request = PsRequestItem.Init();
    request.Item = Text("red");
    request.ByPlayer = 0;
    World.Submit(request);
    Run();
    Check(Raised(PsEventType.ItemAction) == 0);
    PsRemoveItem removal = PsRemoveItem.Init();
    removal.Name = Text("red");
    World.Submit(removal);
    Run();
    PsTextList names = World.Items();
    Check(names.Count == 4 && names[3] == "rifle");
  }

  static void ItemsWithParts() {
    var bolt = new PsComponentSetting { Name = Text("bolt"), Values = Vec(1, 0, 0) };
    PsPutItem rifle = Put("rifle", "", Vec(8, 5, 8));
    rifle.Velocity.X = 2;
    rifle.Components = new PsComponentSettingList(Pins, bolt);
    PsPutItem clip = Put("clip", "magazine", Vec(8, 5, 8));
    clip.AttachedTo = Text("rifle");
    clip.Point = Text("well");
    World.Submit(rifle);
    World.Submit(clip);
    Run(0.01);
    PsItemView item;
    Check(World.Item("rifle", out item));
    Check(item.Velocity.Linear.X > 1.5 && item.Components.Count == 3);
    Check(item.Components[2].Name == "bolt" && item.Components[2].Value > 0.5);
    Check(World.Item("clip", out item));
    Check(item.Parent == "rifle");
  }

  static void Stacks() {
    Run(2);
    PsBoxView box;
    Check(World.Box("light", out box));
    Check(box.RestsOn.Count == 1 && box.RestsOn[0].Item == "pallet");
    Check(Near(box.RestsOn[0].Share, 1, 0.01) && Near(box.Load, 25, 0.25));
    Check(At(box.Crush, 0, 1, 0) && box.Crushed);
    PsCrushMesh mesh;
    Check(World.BoxMesh("light", out mesh));
    Check(mesh.Vertices.Count >= 8 && mesh.Normals.Count == mesh.Vertices.Count);
    Check(mesh.Indices.Count >= 36 && mesh.Indices[35] < mesh.Vertices.Count);
    Check(Near(mesh.Vertices[7].Y, 0, 0.16));
    PsStackSummary stack;
    Check(World.Stack("pallet", out stack));
    Check(stack.Boxes == 2 && Near(stack.Height, 0.48, 0.01) && Near(stack.Mass, 27, 0.01));
    Check(Near(stack.CentreOfMass.X, 0.2, 0.01));
    Check(stack.Crushed.Count == 1 && stack.Crushed[0] == "light");

    TeleportTo(-8.4, 0, -7.1);
    Frame.HandsRight.Pose = TrackedAt(0.2f, 0.3f, -0.7f);
    Run(0.5);
    World.Submit(Put("spare", "crisps", Vec(-8.2, 0.3, -7.8)));
    Give("spare", PsSide.Right);
    PsSnapPreview preview;
    Check(World.WouldSnap("spare", out preview));
    Check(preview.Onto == "pallet" && At(preview.Pose.Position, -8.2, 0.25, -7.8));
  }

  static void Call(string remote) {
    PsCallFunction call = PsCallFunction.Init();
    call.Remote = Text(remote);
    World.Submit(call);
    Run();
  }

  static void AButton() {
    PsSetFlag flag = PsSetFlag.Init();
    flag.Name = Text("power");
    World.Submit(flag);
    Run();
    Call("switch");
    PsFunctionView function;
    Check(World.Function("lamp", "lit", out function));
    Check(function.Id > 0 && function.TargetId > 0 && function.Status.On);
    PsRemoteView remote;
    Check(World.Remote("switch", out remote));
    Check(remote.Id > 0 && remote.FunctionId == function.Id);
    Check(remote.Status.Present && remote.Status.Value.On && remote.Status.Value.Available);
    Check(At(remote.Pose.Position, 6, 1.2, -6) && remote.Depth == 0 && !remote.Down);
  }

  static void AHostsOwnTarget() {
    var vent = new PsFunctionDefault { Name = Text("vent") };
    PsAddTarget add = PsAddTarget.Init();
    add.Name = Text("reactor");
    add.Nickname = Text("core");
    add.Functions = new PsFunctionDefaultList(Pins, vent);
    add.Asks = true;
    World.Submit(add);
    Run();
    PsSetStatus status = PsSetStatus.Init();
    status.Target = Text("reactor");
    status.Function = Text("vent");
    status.Available = new PsOptionalWish { Present = true, Value = PsWish.Flip };
    World.Submit(status);
    Run();
    PsSetRemote panel = PsSetRemote.Init();
    panel.Name = Text("panel");
    panel.Link = new PsLink { By = PsLinkBy.Nickname, Target = Text("core") };
    panel.Link.Function = Text("vent");
    World.Submit(panel);
    Run();

    Call("panel");
    PsAnswerCall answer = PsAnswerCall.Init();
    answer.Id = (int)Raised(PsEventType.RouterAsked);
    answer.Accept = false;
    answer.Reason = Text("hot");
    World.Submit(answer);
    Run();
    PsRemoteView remote;
    Check(World.Remote("panel", out remote));
    Check(remote.Refusal.ToString().Contains("hot"));

    PsRemoveTarget removal = PsRemoveTarget.Init();
    removal.Name = Text("reactor");
    World.Submit(removal);
    Run();
    PsFunctionView function;
    Check(!World.Function("reactor", "vent", out function));
  }

  public static void PlayAll() =>
      Play(Actors, Items, ItemsWithParts, Stacks, AButton, AHostsOwnTarget);
}
