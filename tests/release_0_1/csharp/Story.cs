// The commands and views of sentries, drones, narrative, actions, ropes and the day.
using Playspace;
using static Host;

static class Story {
  static void ASentry() {
    PsAimSentry aim = PsAimSentry.Init();
    aim.Name = Text("watcher");
    aim.HeadingDegrees = 90;
    World.Submit(aim);
    Run(0.02);
    PsSentryView sentry;
    Check(World.Sentry("watcher", out sentry));
    Check(sentry.Mode == PsSentryMode.Searching && At(sentry.Base.Position, 20, 0, -20));
    Check(sentry.SweepRadius == 4 && sentry.Eye.Position.Y > 0 && Near(sentry.Gaze.X, 16, 0.1));
    Check(sentry.SightRadius == 0.75 && sentry.Target == "");
  }

  static void ADrone() {
    PsFollowPlayer follow = PsFollowPlayer.Init();
    follow.Drone = Text("bee");
    follow.Follows = false;
    World.Submit(follow);
    Run();
    PsMoveDrone move = PsMoveDrone.Init();
    move.Name = Text("bee");
    move.Position = Vec(5, 1.6, 5);
    World.Submit(move);
    Run();
    PsDroneView drone;
    Check(World.Drone("bee", out drone));
    Check(drone.Mode == PsDroneMode.Idle && Near(drone.Pose.Position.X, 5, 0.01));
    Check(Near(drone.Velocity.X, 0, 0.01) && drone.Player == 0);
  }

  static void Narrative() {
    PsStartSequence start = PsStartSequence.Init();
    start.Sequence = Text("greeting");
    start.Line = 1;
    World.Submit(start);
    Run(0.5);
    PsLineView line;
    Check(World.Line(out line));
    Check(line.Sequence == "greeting" && line.Line == 1 && line.Player == 0);
    Check(line.Subtitle == "Follow me." && line.Audio == "follow");
    Check(Near(line.Seconds, 0.5, 0.03));
    PsStopSequence stop = PsStopSequence.Init();
    World.Submit(stop);
    Run();
    Check(!World.Line(out line));
  }

  static void Actions() {
    PsSetStat stat = PsSetStat.Init();
    stat.Stat = Text("hydration");
    stat.Value = 10;
    World.Submit(stat);
    Run();
    PsRequestAction request = PsRequestAction.Init();
    request.Action = Text("drink");
    World.Submit(request);
    Run(0.5);
    PsActionsView actions;
    Check(World.Actions(0, out actions));
    Check(actions.State == "drinking" && Near(actions.Seconds, 0.5, 0.03));
    Check(actions.Action == "drink" && actions.Focus == "");

    PsFinishAction finish = PsFinishAction.Init();
    World.Submit(finish);
    Run();
    PsSetActionState state = PsSetActionState.Init();
    state.State = Text("torch_held");
    World.Submit(state);
    Run();
    Check(World.Actions(0, out actions));
    Check(actions.State == "torch_held" && actions.Stats.Count == 3);
    Check(actions.Stats[0].Name == "hydration" && actions.Stats[0].Value == 10 + 25);
  }

  static void ARope() {
    TeleportTo(0, 0, 10.4);
    PsTakeRope take = PsTakeRope.Init();
    take.Rope = Text("rope");
    World.Submit(take);
    Run();
    PsRopeView rope = World.Rope(0);
    Check(rope.Mode == PsRopeMode.ClimbStart && rope.Rope == "rope");
    Check(rope.Progress > 0 && rope.Progress < 1);
  }

  static void TheDay() {
    PsSetTimeOfDay set = PsSetTimeOfDay.Init();
    set.Hours = 15;
    World.Submit(set);
    Run();
    PsDayView day;
    Check(World.Day(out day));
    Check(Near(day.Hours, 15, 0.01) && day.Sun.X < 0 && day.Sun.Y > 0);
  }

  public static void PlayAll() => Play(ASentry, ADrone, Narrative, Actions, ARope, TheDay);
}
