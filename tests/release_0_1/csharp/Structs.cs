// Every struct of 0.1's bindings, field by field.
using System;
using System.Linq;
using System.Reflection;
using Playspace;

static class Structs {
  static string Spell(Type type) {
    if (type == typeof(int)) return "int";
    if (type == typeof(uint)) return "uint";
    if (type == typeof(long)) return "long";
    if (type == typeof(ulong)) return "ulong";
    if (type == typeof(float)) return "float";
    return type == typeof(double) ? "double" : type.Name;
  }

  // A struct that begins with Size may have more fields at its end.
  static void Has<T>(params string[] expected) where T : struct {
    string[] fields = typeof(T).GetFields(BindingFlags.Public | BindingFlags.Instance)
        .Where(field => !field.IsInitOnly).OrderBy(field => field.MetadataToken)
        .Select(field => $"{Spell(field.FieldType)} {field.Name}").ToArray();
    int count = expected[0] == "uint Size" ? expected.Length : fields.Length;
    Host.Check(fields.Take(count).SequenceEqual(expected),
        $"0.1's fields in {typeof(T)}, which has {string.Join(", ", fields)}");
  }

  static void Values() {
    Has<PsVec3>("double X", "double Y", "double Z");
    Has<PsQuat>("double X", "double Y", "double Z", "double W");
    Has<PsTransform>("PsVec3 Position", "PsQuat Rotation");
    Has<PsVec3f>("float X", "float Y", "float Z");
    Has<PsQuatf>("float X", "float Y", "float Z", "float W");
    Has<PsVec3List>("IntPtr Items", "uint Count");
    Has<PsVec3fList>("IntPtr Items", "uint Count");
    Has<PsIndexList>("IntPtr Items", "uint Count");
    Has<PsIntList>("IntPtr Items", "uint Count");
    Has<PsTextList>("IntPtr Items", "uint Count");
    Has<PsOptionalDouble>("PsBool Present", "double Value");
    Has<PsOptionalVec3>("PsBool Present", "PsVec3 Value");
    Has<PsTriangles>("PsVec3List Vertices", "PsIndexList Indices");
    Has<PsPreferences>("PsBool Seated", "double HeightOffset", "PsBool LeftHanded",
        "PsTurnStyle Turn", "PsMoveDirection Direction", "double Speed");
    Has<PsProfile>("PsTrackingSpace Space", "double FloorHeight", "double EyeHeight",
        "double SeatedEyeHeight", "PsBool Assumed", "PsPreferences Preferences");
    Has<PsOptionalProfile>("PsBool Present", "PsProfile Value");
    Has<PsDevicePose>("PsTracking Tracking", "PsVec3f Position", "PsQuatf Orientation",
        "PsBool HasLinearVelocity", "PsBool HasAngularVelocity", "PsVec3f LinearVelocity",
        "PsVec3f AngularVelocity");
    Has<PsController>("PsDevicePose Pose", "PsDevicePose Aim", "float Grip", "float Trigger",
        "float StickX", "float StickY", "PsButtons Buttons");
    Has<PsSpaceChange>("PsBool Announced", "long TimeNs", "PsBool HasPose", "PsVec3f Position",
        "PsQuatf Orientation");
    Has<PsFrame>("uint Size", "long TimeNs", "int Player", "PsDevicePose Head",
        "PsController HandsLeft", "PsController HandsRight", "PsSpaceChange SpaceChange");
    Has<PsSceneOptions>("uint Size", "PsOptionalVec3 Spawn", "PsTextList Settings");
    Has<PsNamedMesh>("PsText Name", "PsTriangles Triangles");
    Has<PsNamedMeshList>("IntPtr Items", "uint Count");
    Has<PsRecordingHeader>("uint Size", "PsText Device", "PsText Source",
        "PsOptionalProfile Profile");
    Has<PsProbe>("uint Size", "PsProbeKind Kind", "PsVec3 Extent", "PsTransform From",
        "PsVec3 Move", "uint Layers", "PsBool Items", "PsText Ignore");
    Has<PsProbeHit>("uint Size", "double Distance", "PsVec3 Point", "PsVec3 Normal", "PsText Actor",
        "PsText Tag", "PsText Item", "PsText Component");
    Has<PsFunctionStatus>("PsBool On", "PsBool Available");
    Has<PsLink>("PsLinkBy By", "PsText Target", "PsText Function");
  }

  static void Commands() {
    Has<PsShape>("PsShapeKind Kind", "PsVec3 Extent", "PsVec3List Vertices", "PsIndexList Indices");
    Has<PsAddActor>("uint Size", "PsCommandType Type", "PsText Name", "PsShape Shape",
        "PsTransform Pose", "PsText Tag", "uint Layers", "PsBool Climbable");
    Has<PsMoveActor>("uint Size", "PsCommandType Type", "PsText Name", "PsTransform Pose");
    Has<PsRemoveActor>("uint Size", "PsCommandType Type", "PsText Name");
    Has<PsSetSetting>("uint Size", "PsCommandType Type", "PsText Path", "double Value");
    Has<PsSetGravity>("uint Size", "PsCommandType Type", "PsVec3 Gravity");
    Has<PsSeekMovers>("uint Size", "PsCommandType Type", "double Seconds", "PsText Actor");
    Has<PsJoin>("uint Size", "PsCommandType Type", "int Player", "PsOptionalProfile Profile",
        "PsText Spawn");
    Has<PsLeave>("uint Size", "PsCommandType Type", "int Player");
    Has<PsPossess>("uint Size", "PsCommandType Type", "int Player", "PsText Pawn");
    Has<PsTeleport>("uint Size", "PsCommandType Type", "int Player", "PsVec3 Feet",
        "PsOptionalDouble HeadingDegrees", "PsVec3 Velocity", "PsVec3 Lean", "PsVec3 Up");
    Has<PsImpulse>("uint Size", "PsCommandType Type", "int Player", "PsVec3 Velocity");
    Has<PsSetSpeedScale>("uint Size", "PsCommandType Type", "int Player", "double Scale");
    Has<PsAllowLocomotion>("uint Size", "PsCommandType Type", "int Player", "PsLocomotion Kind",
        "PsBool Allowed");
    Has<PsSit>("uint Size", "PsCommandType Type", "int Player", "PsText Seat");
    Has<PsLeaveSeat>("uint Size", "PsCommandType Type", "int Player");
    Has<PsMenuChoice>("uint Size", "PsCommandType Type", "int Player", "PsMenuKey Key",
        "double Value");
    Has<PsComponentSetting>("PsText Name", "PsText Logic", "PsVec3 Values");
    Has<PsComponentSettingList>("IntPtr Items", "uint Count");
    Has<PsPutItem>("uint Size", "PsCommandType Type", "PsText Name", "PsText Kind",
        "PsTransform Pose", "PsVec3 Velocity", "PsVec3 Spin", "PsComponentSettingList Components",
        "PsText AttachedTo", "PsText Point", "PsVec3 Crush", "PsBool Crushed");
    Has<PsRemoveItem>("uint Size", "PsCommandType Type", "PsText Name");
    Has<PsGiveItem>("uint Size", "PsCommandType Type", "int Player", "PsSide Hand", "PsText Item",
        "PsText Component", "PsBool Sticky");
    Has<PsRequestItem>("uint Size", "PsCommandType Type", "PsText Item", "PsText Component",
        "int ByPlayer", "PsSide Hand");
    Has<PsSetFlag>("uint Size", "PsCommandType Type", "PsText Name", "PsBool On");
    Has<PsFunctionDefault>("PsText Name", "PsFunctionStatus Status");
    Has<PsFunctionDefaultList>("IntPtr Items", "uint Count");
    Has<PsAddTarget>("uint Size", "PsCommandType Type", "PsText Name", "PsText Nickname",
        "PsFunctionDefaultList Functions", "PsBool Asks");
    Has<PsRemoveTarget>("uint Size", "PsCommandType Type", "PsText Name");
    Has<PsOptionalWish>("PsBool Present", "PsWish Value");
    Has<PsSetStatus>("uint Size", "PsCommandType Type", "PsText Target", "PsText Function",
        "PsOptionalWish On", "PsOptionalWish Available");
    Has<PsSetRemote>("uint Size", "PsCommandType Type", "PsText Name", "PsLink Link");
    Has<PsCallFunction>("uint Size", "PsCommandType Type", "PsText Remote", "int FunctionId",
        "PsWish Wish", "int ByPlayer");
    Has<PsAnswerCall>("uint Size", "PsCommandType Type", "int Id", "PsBool Accept",
        "PsText Reason");
    Has<PsHurt>("uint Size", "PsCommandType Type", "int Player", "double Damage");
    Has<PsAimSentry>("uint Size", "PsCommandType Type", "PsText Name", "double HeadingDegrees");
    Has<PsFollowPlayer>("uint Size", "PsCommandType Type", "PsText Drone", "int Player",
        "PsBool Follows");
    Has<PsMoveDrone>("uint Size", "PsCommandType Type", "PsText Name", "PsVec3 Position");
    Has<PsStartSequence>("uint Size", "PsCommandType Type", "int Player", "PsText Sequence",
        "int Line");
    Has<PsStopSequence>("uint Size", "PsCommandType Type");
    Has<PsTakeRope>("uint Size", "PsCommandType Type", "int Player", "PsText Rope");
    Has<PsRequestAction>("uint Size", "PsCommandType Type", "int Player", "PsText Action");
    Has<PsFinishAction>("uint Size", "PsCommandType Type", "int Player", "PsBool Played");
    Has<PsSetActionState>("uint Size", "PsCommandType Type", "int Player", "PsText State",
        "PsText Action");
    Has<PsSetStat>("uint Size", "PsCommandType Type", "int Player", "PsText Stat", "double Value");
    Has<PsSetTimeOfDay>("uint Size", "PsCommandType Type", "double Hours");
  }

  static void Views() {
    Has<PsEvent>("uint Size", "long Tick", "double Time", "PsEventType Type", "int Player",
        "int Hand", "PsVec3 Position", "double Value", "PsText Actor", "PsText Tag",
        "PsText Detail");
    Has<PsVelocity>("PsVec3 Linear", "PsVec3 Angular");
    Has<PsHandView>("PsBool Tracked", "PsTransform Ghost", "PsTransform Solid",
        "PsVelocity Velocity", "PsHandPose Pose", "double Curls0", "double Curls1", "double Curls2",
        "double Curls3", "double Curls4");
    Has<PsSkeleton>("PsTransform Neck", "PsTransform Torso", "PsTransform Hips",
        "PsTransform FeetLeft", "PsTransform FeetRight");
    Has<PsTeleportAim>("PsVec3List Arc", "PsBool Valid", "PsVec3 Landing", "PsVec3 Facing");
    Has<PsOptionalTeleportAim>("PsBool Present", "PsTeleportAim Value");
    Has<PsPlayerView>("uint Size", "int Player", "PsText Pawn", "PsMode Mode", "PsBool Grounded",
        "PsTransform Rig", "PsVec3 Feet", "PsVec3 Up", "double Height", "PsVelocity BodyVelocity",
        "PsTransform Head", "PsVelocity HeadVelocity", "double Fade", "PsHandView HandsLeft",
        "PsHandView HandsRight", "PsSkeleton Skeleton", "PsOptionalTeleportAim Teleport",
        "PsCalibrationStep Calibration", "PsOptionalProfile Profile", "double Health");
    Has<PsMenuItem>("uint Size", "PsMenuKey Key", "PsMenuItemKind Kind", "PsText Label",
        "double Value", "double Min", "double Max");
    Has<PsComponentView>("PsText Name", "PsText Logic", "PsComponentState State",
        "PsTransform Pose", "double Value", "PsVec3 Values", "int Player", "int Hand");
    Has<PsComponentViewList>("IntPtr Items", "uint Count");
    Has<PsItemView>("uint Size", "PsText Name", "PsText Kind", "PsTransform Pose",
        "PsVelocity Velocity", "PsBool Asleep", "PsText Parent", "PsComponentViewList Components");
    Has<PsGrabView>("uint Size", "PsText Item", "PsText Component");
    Has<PsSupportView>("PsText Item", "double Share");
    Has<PsSupportViewList>("IntPtr Items", "uint Count");
    Has<PsBoxView>("uint Size", "PsSupportViewList RestsOn", "double Load", "PsVec3 Crush",
        "PsBool Crushed");
    Has<PsCrushMesh>("uint Size", "PsVec3fList Vertices", "PsVec3fList Normals",
        "PsIndexList Indices", "ulong Revision");
    Has<PsSnapPreview>("uint Size", "PsTransform Pose", "PsText Onto");
    Has<PsStackSummary>("uint Size", "int Boxes", "double Height", "double Mass",
        "PsVec3 CentreOfMass", "PsTextList Crushed");
    Has<PsFunctionView>("uint Size", "int Id", "int TargetId", "PsFunctionStatus Status");
    Has<PsOptionalFunctionStatus>("PsBool Present", "PsFunctionStatus Value");
    Has<PsRemoteView>("uint Size", "int Id", "int FunctionId", "PsOptionalFunctionStatus Status",
        "PsText Refusal", "PsTransform Pose", "double Depth", "PsBool Down");
    Has<PsSentryView>("uint Size", "PsSentryMode Mode", "PsTransform Base", "double SweepRadius",
        "PsTransform Eye", "PsVec3 Gaze", "double SightRadius", "PsText Target");
    Has<PsDroneView>("uint Size", "PsDroneMode Mode", "PsTransform Pose", "PsVec3 Velocity",
        "int Player");
    Has<PsLineView>("uint Size", "PsText Sequence", "int Line", "int Player", "PsText Subtitle",
        "PsText Audio", "double Seconds");
    Has<PsRopeView>("uint Size", "PsRopeMode Mode", "PsText Rope", "double Progress");
    Has<PsStatView>("PsText Name", "double Value");
    Has<PsStatViewList>("IntPtr Items", "uint Count");
    Has<PsActionsView>("uint Size", "PsText State", "double Seconds", "PsText Action",
        "PsText Focus", "PsStatViewList Stats");
    Has<PsDayView>("uint Size", "double Hours", "PsVec3 Sun");
    Has<PsDebugShape>("uint Size", "PsDebugShapeKind Kind", "PsText Label", "uint Color",
        "PsTransform Pose", "PsVec3 Extent", "PsTriangles Mesh");
    Has<PsSystemCost>("uint Size", "PsText System", "long LastNs", "long MeanNs", "long WorstNs");
    Has<PsFieldDifference>("uint Size", "PsText Field", "PsText First", "PsText Second");
  }

  static void Handles() {
    Has<PsScene>("ulong Id");
    Has<PsWorld>("ulong Id");
    Has<PsSnapshot>("ulong Id");
    Has<PsFlight>("ulong Id");
    Has<PsRecorder>("ulong Id");
    Has<PsReplay>("ulong Id");
  }

  public static void Check() {
    Values();
    Commands();
    Views();
    Handles();
  }
}
