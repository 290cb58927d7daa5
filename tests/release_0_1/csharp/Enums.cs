// The numbers of 0.1's enumerators. Each enum may be added to.
using System;
using Playspace;

static class Enums {
  static void CountFrom<T>(int first, params T[] enumerators) {
    Host.Check(Enum.GetUnderlyingType(typeof(T)) == typeof(int), $"{typeof(T)} to be an int");
    foreach (T enumerator in enumerators)
      Host.Check(Convert.ToInt32(enumerator) == first++, $"the number of {typeof(T)}.{enumerator}");
  }

  static void ResultsAndButtons() {
    CountFrom(-4, PsResult.ErrorSystem, PsResult.ErrorRefused, PsResult.ErrorArgument,
        PsResult.ErrorHandle, PsResult.Ok, PsResult.Nothing);
    Host.Check((uint)PsButtons.Primary == 1);
    Host.Check((uint)PsButtons.Secondary == 2);
    Host.Check((uint)PsButtons.StickClick == 4);
    Host.Check((uint)PsButtons.Menu == 8);
    Host.Check((uint)PsButtons.PrimaryTouch == 16);
    Host.Check((uint)PsButtons.SecondaryTouch == 32);
    Host.Check((uint)PsButtons.StickTouch == 64);
    Host.Check((uint)PsButtons.TriggerTouch == 128);
    Host.Check((uint)PsButtons.ThumbrestTouch == 256);
  }

  static void ValuesAndCommands() {
    CountFrom(0, PsEngine.Unity, PsEngine.Unreal, PsEngine.Godot);
    CountFrom(0, PsQuantity.Length, PsQuantity.Direction, PsQuantity.Spin, PsQuantity.Size);
    CountFrom(0, PsTrackingSpace.FloorLevel, PsTrackingSpace.EyeLevel);
    CountFrom(0, PsTurnStyle.SceneDefault, PsTurnStyle.Snap, PsTurnStyle.Smooth);
    CountFrom(0, PsMoveDirection.SceneDefault, PsMoveDirection.Head, PsMoveDirection.Hand);
    CountFrom(0, PsSide.Left, PsSide.Right);
    CountFrom(0, PsTracking.Lost, PsTracking.Inferred, PsTracking.Tracked);
    CountFrom(0, PsProbeKind.Ray, PsProbeKind.Sphere, PsProbeKind.Capsule, PsProbeKind.Box);
    CountFrom(0, PsWish.On, PsWish.Off, PsWish.Flip);
    CountFrom(0, PsLinkBy.OwnActor, PsLinkBy.Pawn, PsLinkBy.ActorName, PsLinkBy.FunctionName,
        PsLinkBy.Nickname, PsLinkBy.Manual);
    CountFrom(1, PsCommandType.AddActor, PsCommandType.MoveActor, PsCommandType.RemoveActor,
        PsCommandType.SetSetting, PsCommandType.SetGravity, PsCommandType.Join, PsCommandType.Leave,
        PsCommandType.Possess, PsCommandType.Teleport, PsCommandType.Impulse,
        PsCommandType.SetSpeedScale, PsCommandType.AllowLocomotion, PsCommandType.Sit,
        PsCommandType.LeaveSeat, PsCommandType.MenuChoice, PsCommandType.SeekMovers,
        PsCommandType.PutItem, PsCommandType.RemoveItem, PsCommandType.GiveItem,
        PsCommandType.RequestItem, PsCommandType.SetFlag, PsCommandType.AddTarget,
        PsCommandType.RemoveTarget, PsCommandType.SetStatus, PsCommandType.SetRemote,
        PsCommandType.CallFunction, PsCommandType.AnswerCall, PsCommandType.Hurt,
        PsCommandType.AimSentry, PsCommandType.FollowPlayer, PsCommandType.MoveDrone,
        PsCommandType.StartSequence, PsCommandType.StopSequence, PsCommandType.TakeRope,
        PsCommandType.RequestAction, PsCommandType.FinishAction, PsCommandType.SetActionState,
        PsCommandType.SetStat, PsCommandType.SetTimeOfDay);
    CountFrom(0, PsShapeKind.Box, PsShapeKind.Ramp, PsShapeKind.Mesh);
    CountFrom(0, PsLocomotion.Walk, PsLocomotion.Turn, PsLocomotion.Jump, PsLocomotion.Teleport,
        PsLocomotion.Climb, PsLocomotion.Thrust);
    CountFrom(0, PsMenuKey.Calibrate, PsMenuKey.Recenter, PsMenuKey.Seated, PsMenuKey.HeightOffset,
        PsMenuKey.LeftHanded, PsMenuKey.SmoothTurn, PsMenuKey.HandDirected, PsMenuKey.Speed);
  }

  static void Events() {
    CountFrom(0, PsEventType.InputGap, PsEventType.InputDropped, PsEventType.TrackingLost,
        PsEventType.TrackingFound, PsEventType.CommandRefused, PsEventType.ActorAdded,
        PsEventType.ActorRemoved, PsEventType.PlayerJoined, PsEventType.PlayerLeft,
        PsEventType.PlayerPossessed, PsEventType.CalibrationStep, PsEventType.Calibrated,
        PsEventType.MenuChanged, PsEventType.Recentered, PsEventType.Spawned, PsEventType.Respawned,
        PsEventType.ModeChanged, PsEventType.Turned, PsEventType.Jumped, PsEventType.Landed,
        PsEventType.Footstep, PsEventType.Contact, PsEventType.Overlapped, PsEventType.Squeezed,
        PsEventType.Freed, PsEventType.PushedBack, PsEventType.Crouched, PsEventType.Uncrouched,
        PsEventType.EdgeGuarded, PsEventType.Teleported, PsEventType.TeleportRefused,
        PsEventType.Bounced, PsEventType.Sat, PsEventType.Stood, PsEventType.Vaulted,
        PsEventType.HandContact, PsEventType.HandReturned, PsEventType.HandGripped,
        PsEventType.HandReleased, PsEventType.Haptic, PsEventType.EventsDropped,
        PsEventType.Knocked, PsEventType.ItemAdded, PsEventType.ItemRemoved, PsEventType.ItemLost,
        PsEventType.ItemPickedUp, PsEventType.ItemDropped, PsEventType.ItemManipulated,
        PsEventType.ItemReleased, PsEventType.ItemStuck, PsEventType.ItemAttached,
        PsEventType.ItemDetached, PsEventType.ItemActivated, PsEventType.ItemTriggered,
        PsEventType.ItemAction, PsEventType.ItemLogicChanged, PsEventType.ItemDetent,
        PsEventType.ItemRefused, PsEventType.ButtonPressed, PsEventType.ButtonReleased,
        PsEventType.RouterConnected, PsEventType.RouterStatus, PsEventType.RouterAsked,
        PsEventType.RouterDelivered, PsEventType.RouterRefused, PsEventType.StackSnapped,
        PsEventType.StackRefused, PsEventType.StackLoadChanged, PsEventType.StackCrushed,
        PsEventType.Hurt, PsEventType.Died, PsEventType.SentryArming, PsEventType.SentryAttacking,
        PsEventType.SentryHit, PsEventType.SentrySearching, PsEventType.DroneBlocked,
        PsEventType.DroneLost, PsEventType.DroneReturned, PsEventType.NarrativeStarted,
        PsEventType.NarrativeLine, PsEventType.NarrativeAudio, PsEventType.NarrativeEvent,
        PsEventType.NarrativeEnded, PsEventType.NarrativeRefused, PsEventType.RopeChanged,
        PsEventType.ActionStarted, PsEventType.ActionFinished, PsEventType.ActionCancelled,
        PsEventType.ActionRefused, PsEventType.ActionState, PsEventType.Dawn, PsEventType.Dusk);
  }

  static void Views() {
    CountFrom(0, PsMode.Waiting, PsMode.Walking, PsMode.Falling, PsMode.Floating, PsMode.Climbing,
        PsMode.Vaulting, PsMode.Seated, PsMode.Roped);
    CountFrom(0, PsHandPose.Open, PsHandPose.Fist, PsHandPose.Point, PsHandPose.ThumbsUp,
        PsHandPose.Holding);
    CountFrom(0, PsCalibrationStep.None, PsCalibrationStep.HoldStill, PsCalibrationStep.TouchFloor);
    CountFrom(0, PsMenuItemKind.Action, PsMenuItemKind.Switch, PsMenuItemKind.Slider);
    CountFrom(0, PsComponentState.Resting, PsComponentState.Attached, PsComponentState.Held,
        PsComponentState.Manipulated);
    CountFrom(0, PsSentryMode.Searching, PsSentryMode.Arming, PsSentryMode.Attacking);
    CountFrom(0, PsDroneMode.Idle, PsDroneMode.Following, PsDroneMode.Blocked,
        PsDroneMode.Detouring);
    CountFrom(0, PsRopeMode.None, PsRopeMode.ClimbStart, PsRopeMode.IdleLeft, PsRopeMode.IdleRight,
        PsRopeMode.LeftSwingUp, PsRopeMode.RightSwingUp, PsRopeMode.LeftSwingDown,
        PsRopeMode.RightSwingDown);
    CountFrom(0, PsDebugShapeKind.Sphere, PsDebugShapeKind.Box, PsDebugShapeKind.Capsule,
        PsDebugShapeKind.Cylinder, PsDebugShapeKind.Line, PsDebugShapeKind.Mesh);
    CountFrom(0, PsDrawn.All, PsDrawn.Fixed, PsDrawn.Moving);
  }

  public static void Check() {
    ResultsAndButtons();
    ValuesAndCommands();
    Events();
    Views();
  }
}
