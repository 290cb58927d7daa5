// The commands and views of players.
using Playspace;
using static Host;

static class Players {
  static void Standing() {
    PsPlayerView player = Player();
    Check(player.Player == 0 && player.Pawn == "player0");
    Check(player.Mode == PsMode.Walking && player.Grounded);
    Check(At(player.Rig.Position, 0, 0, 0) && At(player.Feet, 0, 0, 0) && At(player.Up, 0, 1, 0));
    Check(Near(player.Height, 1.8, 0.15) && At(player.Head.Position, 0, 1.7, 0));
    Check(At(player.HeadVelocity.Linear, 0, 0, 0) && player.Fade == 0);
    PsHandView hand = player.HandsRight;
    Check(hand.Tracked && At(hand.Ghost.Position, 0.2, 1.3, -0.3));
    Check(Near(player.Skeleton.Neck.Position.Y, 1.5, 0.2) && !player.Teleport.Present);
    Check(player.Calibration == PsCalibrationStep.None && player.Health == 100);
    Check(player.Profile.Present && player.Profile.Value.EyeHeight == 1.7);

    Frame.HandsRight.Grip = Frame.HandsRight.Trigger = 1;
    Run(0.5);
    hand = Player().HandsRight;
    Check(At(hand.Solid.Position, 0.2, 1.3, -0.3) && hand.Curls4 > 0.9);
    Frame.HandsRight.Buttons = PsButtons.Primary;
    Run(0.1);
    Check(Raised(PsEventType.Jumped) > 0 && Player().Mode == PsMode.Falling);
  }

  static void JoiningAndLeaving() {
    PsJoin join = PsJoin.Init();
    join.Player = 1;
    join.Profile = Player().Profile;
    join.Spawn = Text("side");
    World.Submit(join);
    Run();
    PsIntList players = World.Players();
    Check(players.Count == 2 && players[1] == 1);

    PsLeave leave = PsLeave.Init();
    leave.Player = 1;
    World.Submit(leave);
    Run();
    Check(World.Players().Count == 1);
    PsPossess possess = PsPossess.Init();
    possess.Pawn = Text("spare");
    World.Submit(possess);
    Run();
    Check(Player().Pawn == "spare");
  }

  static void Sitting() {
    PsSit sit = PsSit.Init();
    sit.Seat = Text("bench");
    World.Submit(sit);
    Run(1);
    Check(Player().Mode == PsMode.Seated);
    PsLeaveSeat leave = PsLeaveSeat.Init();
    World.Submit(leave);
    Run(1);
    Check(Player().Mode == PsMode.Walking);
  }

  static void Moving() {
    PsTeleport teleport = PsTeleport.Init();
    teleport.Feet = Vec(-10, 0, 5);
    teleport.HeadingDegrees = new PsOptionalDouble { Present = true, Value = 90 };
    World.Submit(teleport);
    Run();
    PsPlayerView drawn;
    Check(World.PlayerAt(0, Frame.TimeNs, out drawn));
    Check(At(drawn.Feet, -10, 0, 5));

    PsSetSetting setting = PsSetSetting.Init();
    setting.Path = Text("pawn.walk_speed");
    setting.Value = 3;
    World.Submit(setting);
    Run();
    PsSetSpeedScale scale = PsSetSpeedScale.Init();
    scale.Scale = 0.5;
    Frame.HandsLeft.StickY = 1;
    World.Submit(scale);
    Run(1);
    Check(At(Player().BodyVelocity.Linear, -1.5, 0, 0));
    PsAllowLocomotion allow = PsAllowLocomotion.Init();
    allow.Kind = PsLocomotion.Walk;
    allow.Allowed = false;
    World.Submit(allow);
    Run(1);
    Check(At(Player().BodyVelocity.Linear, 0, 0, 0));

    PsSetGravity gravity = PsSetGravity.Init();
    gravity.Gravity = Vec(0, -1, 0);
    World.Submit(gravity);
    Run();
    PsImpulse impulse = PsImpulse.Init();
    impulse.Velocity.Y = 3;
    World.Submit(impulse);
    Run(1);
    Check(Near(Player().BodyVelocity.Linear.Y, 2, 0.05));
  }

  static void MenuAndHealth() {
    PsMenuChoice choice = PsMenuChoice.Init();
    choice.Key = PsMenuKey.Speed;
    choice.Value = 1.5;
    World.Submit(choice);
    Run();
    var items = new PsMenuItem[8];
    Check(World.Menu(0, items) >= 8);
    Check(items[7].Key == PsMenuKey.Speed && items[7].Kind == PsMenuItemKind.Slider);
    Check(items[7].Label == "Speed" && items[7].Value == 1.5);
    Check(items[7].Min == 0.25 && items[7].Max == 2);

    PsHurt hurt = PsHurt.Init();
    hurt.Damage = 30;
    World.Submit(hurt);
    Run();
    Check(Raised(PsEventType.Hurt) == 30 && Player().Health == 70);
  }

  public static void PlayAll() => Play(Standing, JoiningAndLeaving, Sitting, Moving, MenuAndHealth);
}
