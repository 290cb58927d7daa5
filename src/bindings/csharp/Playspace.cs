// Playspace for C# and Unity. Put this file among the project's scripts, and the library
// playspace_c among its plug-ins. It needs no unsafe code.
//
// src/bindings/csharp/generate.cs writes it from include/playspace/c.h, which explains every call. A C
// function whose first argument is a handle is a method of that handle here. Sizes are filled in,
// a failure is a PsException, and PS_NOTHING is false.
//
// The calls of a frame make no garbage, once each name has been seen.
using System;
using System.Collections.Generic;
using System.IO;
using System.Runtime.InteropServices;
using System.Text;

namespace Playspace {

public sealed class PsException : Exception {
  public readonly PsResult Result;
  public PsException(PsResult result, string message) : this(result, message, null) {}
  // `inner` is what a host's stream threw.
  public PsException(PsResult result, string message, Exception inner) : base(message, inner) {
    Result = result;
  }
}

// C's one-byte bool. With it every struct is passed as it lies, and makes no garbage.
public struct PsBool {
  byte value;
  public static implicit operator bool(PsBool flag) => flag.value != 0;
  public static implicit operator PsBool(bool flag) => new PsBool { value = (byte)(flag ? 1 : 0) };
  public override string ToString() => (value != 0).ToString();
}

// UTF-8 in native memory. Read the library's before the same call is made again.
public struct PsText {
  internal IntPtr bytes;
  public PsText(PsPins pins, string text) { bytes = pins.Pin(text ?? ""); }
  public static implicit operator string(PsText text) => text.ToString();
  public override string ToString() => Texts.Read(bytes);
}

// Holds text and arrays still while structs point at them. Dispose of it after the call. It can then
// be used again, and keeps its memory for that.
public sealed class PsPins : IDisposable {
  readonly List<GCHandle> pinned = new List<GCHandle>();
  readonly List<byte[]> buffers = new List<byte[]>();
  int buffersUsed;

  internal IntPtr Pin(Array array) {
    pinned.Add(GCHandle.Alloc(array, GCHandleType.Pinned));
    return pinned[pinned.Count - 1].AddrOfPinnedObject();
  }

  internal IntPtr Pin(string text) {
    if (buffersUsed == buffers.Count) buffers.Add(null);
    buffers[buffersUsed] = Texts.Encode(text, buffers[buffersUsed]);
    return Pin(buffers[buffersUsed++]);
  }

  public void Dispose() {
    foreach (GCHandle handle in pinned) handle.Free();
    pinned.Clear();
    buffersUsed = 0;
  }
}

// Converts text in buffers that each thread reuses.
static class Texts {
  const int MostKept = 1 << 16;

  [ThreadStatic] static Dictionary<ArraySegment<byte>, string> seen;
  [ThreadStatic] static byte[] reading;
  [ThreadStatic] static byte[][] arguments;

  sealed class SameBytes : IEqualityComparer<ArraySegment<byte>> {
    public bool Equals(ArraySegment<byte> a, ArraySegment<byte> b) {
      int same = 0;
      while (same < a.Count && same < b.Count && a.Array[same] == b.Array[same]) ++same;
      return same == a.Count && same == b.Count;
    }

    public int GetHashCode(ArraySegment<byte> bytes) {
      int hash = 0;
      for (int i = 0; i < bytes.Count; ++i) hash = unchecked(hash * 31 + bytes.Array[i]);
      return hash;
    }
  }

  // Returns `buffer`, or a larger one, with the text and a zero in it.
  public static byte[] Encode(string text, byte[] buffer) {
    int most = Encoding.UTF8.GetMaxByteCount(text.Length) + 1;
    if (buffer == null || buffer.Length < most) buffer = new byte[Math.Max(most, 64)];
    buffer[Encoding.UTF8.GetBytes(text, 0, text.Length, buffer, 0)] = 0;
    return buffer;
  }

  // For the parameter at that place. It lasts until the thread's next call.
  public static byte[] Argument(string text, int place) {
    if (text == null) return null;
    if (arguments == null) arguments = new byte[8][];
    return arguments[place] = Encode(text, arguments[place]);
  }

  // Text that has been read before gives the same string again.
  public static string Read(IntPtr bytes) {
    int length = 0;
    while (bytes != IntPtr.Zero && Marshal.ReadByte(bytes, length) != 0) ++length;
    if (length == 0) return "";
    if (reading == null || reading.Length < length) reading = new byte[Math.Max(length, 256)];
    Marshal.Copy(bytes, reading, 0, length);
    if (seen == null || seen.Count == MostKept)
      seen = new Dictionary<ArraySegment<byte>, string>(new SameBytes());
    string text;
    if (seen.TryGetValue(new ArraySegment<byte>(reading, 0, length), out text)) return text;
    var key = new byte[length];
    Array.Copy(reading, key, length);
    return seen[new ArraySegment<byte>(key)] = Encoding.UTF8.GetString(key);
  }
}

// Reads a struct from native memory. Marshal.PtrToStructure would box it.
static class Struct<T> where T : struct {
  public static readonly int Size = Marshal.SizeOf<T>();
  [ThreadStatic] static T[] value;
  [ThreadStatic] static byte[] bytes;

  public static T Read(IntPtr address) {
    if (value == null) value = new T[1];
    if (bytes == null) bytes = new byte[Size];
    Marshal.Copy(address, bytes, 0, Size);
    GCHandle pin = GCHandle.Alloc(value, GCHandleType.Pinned);
    Marshal.Copy(bytes, 0, pin.AddrOfPinnedObject(), Size);
    pin.Free();
    return value[0];
  }
}

static partial class Native {
  const string Library = "playspace_c";
  const CallingConvention Cdecl = CallingConvention.Cdecl;

  [DllImport(Library, CallingConvention = Cdecl)]
  static extern IntPtr ps_last_error();

  public static bool Check(PsResult result) {
    if (result >= 0) return result == PsResult.Ok;
    throw new PsException(result, Texts.Read(ps_last_error()), Callbacks.TakeThrown());
  }

  public static uint SizeOf<T>() where T : struct => (uint)Struct<T>.Size;

  public static T At<T>(IntPtr items, uint count, int index) where T : struct {
    if (index < 0 || index >= count) throw new IndexOutOfRangeException();
    return Struct<T>.Read(new IntPtr(items.ToInt64() + (long)index * Struct<T>.Size));
  }
}

// Returns nanoseconds from any start. Any method or lambda will do.
[UnmanagedFunctionPointer(CallingConvention.Cdecl)]
public delegate long PsClock(IntPtr user);

public partial struct PsWorld {
  public void MeasureCosts(PsClock clock, IntPtr user) {
    IntPtr id = Callbacks.SetClock(this, clock, user);
    Native.Check(Native.ps_world_measure_costs(this, clock == null ? null : Callbacks.Clock, id));
  }

  public void SaveTo(Stream stream) {
    IntPtr user = Callbacks.Keep(stream);
    PsResult result = Native.ps_world_save_to(this, Callbacks.Write, user);
    Callbacks.Release(user);
    Native.Check(result);
  }
}

public partial struct PsSource {
  public static PsSource InMemory(string name, byte[] bytes) {
    var source = new PsSource();
    Native.Check(Native.ps_source_in_memory(Texts.Argument(name, 0), bytes, (ulong)bytes.Length, ref source));
    return source;
  }

  // `open` returns a stream that can seek, or null if there is no such file. The source closes it.
  public static PsSource InHost(string path, Func<string, Stream> open) {
    var source = new PsSource();
    Native.Check(Native.ps_source_in_host(Texts.Argument(path, 0), Callbacks.SizeOf, Callbacks.Read,
                                          Callbacks.Release, Callbacks.Keep(new HostFiles(open)), ref source));
    return source;
  }
}

public partial struct PsRecorder {
  // Close the recorder before the stream.
  public static PsRecorder CreateTo(Stream stream, PsRecordingHeader header) {
    header.Size = Native.SizeOf<PsRecordingHeader>();
    var recorder = new PsRecorder();
    Native.Check(Native.ps_recorder_create_to(Callbacks.Write, Callbacks.Release, Callbacks.Keep(stream),
                                              ref header, ref recorder));
    return recorder;
  }
}

public partial struct PsRules {
  // `run` is called after each tick. Whatever it throws is the rules' failure.
  public static PsRules Create(Action<PsWorld> run, PsRuleSettingList settings) {
    var rules = new PsRules();
    Native.Check(Native.ps_rules_create(Callbacks.RunRules, Callbacks.Release, Callbacks.Keep(run),
                                        settings, ref rules));
    return rules;
  }

  // Does what `playspace verify` does, with these rules, and returns its exit status.
  public int Verify(string[] paths, PsVerifyOptions options, TextWriter output, TextWriter errors) {
    options.Size = Native.SizeOf<PsVerifyOptions>();
    int status = 0;
    using (var pins = new PsPins()) {
      var texts = new PsTextList(pins, Array.ConvertAll(paths, path => new PsText(pins, path)));
      IntPtr user = Callbacks.Keep(new[] { output, errors });
      PsResult result = Native.ps_verify(texts, this, ref options, Callbacks.Print, user, ref status);
      Callbacks.Release(user);
      Native.Check(result);
    }
    Exception unprinted = Callbacks.TakeThrown();
    if (unprinted != null) throw new IOException("the results could not be printed", unprinted);
    return status;
  }
}

// Keeps the last file open, since it is read a piece at a time.
sealed class HostFiles {
  readonly Func<string, Stream> open;
  string path;
  Stream stream;

  public HostFiles(Func<string, Stream> open) { this.open = open; }

  public Stream Open(string wanted) {
    if (stream != null && wanted == path) return stream;
    Close();
    return stream = open(path = wanted);
  }

  public void Close() {
    if (stream != null) stream.Dispose();
    stream = null;
  }
}

#if !UNITY_5_3_OR_NEWER
// Stands in for Unity's, which tells IL2CPP that native code calls the method.
static class AOT {
  public sealed class MonoPInvokeCallbackAttribute : Attribute {
    public MonoPInvokeCallbackAttribute(Type type) {}
  }
}
#endif

// All that the library calls. IL2CPP allows only static methods with that attribute, so each finds
// the host's object through `user`. No exception may pass through the library.
static class Callbacks {
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate long SizeOfCall(IntPtr user, IntPtr path);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate byte ReadCall(IntPtr user, IntPtr path, ulong offset, IntPtr bytes, ulong count);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate byte WriteCall(IntPtr user, IntPtr bytes, ulong count);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate void ReleaseCall(IntPtr user);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate IntPtr RunRulesCall(IntPtr user, PsWorld world);
  [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
  public delegate void PrintCall(IntPtr user, IntPtr text, byte isError);

  // These fields keep the delegates from being collected.
  public static readonly PsClock Clock = OnClock;
  public static readonly SizeOfCall SizeOf = OnSizeOf;
  public static readonly ReadCall Read = OnRead;
  public static readonly WriteCall Write = OnWrite;
  public static readonly ReleaseCall Release = OnRelease;
  public static readonly RunRulesCall RunRules = OnRunRules;
  public static readonly PrintCall Print = OnPrint;

  // By the id of their world.
  static readonly Dictionary<long, KeyValuePair<PsClock, IntPtr>> clocks =
      new Dictionary<long, KeyValuePair<PsClock, IntPtr>>();
  [ThreadStatic] static Exception thrown;
  [ThreadStatic] static byte[] piece;
  [ThreadStatic] static PsPins failure;

  static byte[] Piece => piece ?? (piece = new byte[1 << 16]);

  public static IntPtr Keep(object kept) => GCHandle.ToIntPtr(GCHandle.Alloc(kept));
  static T Kept<T>(IntPtr user) => (T)GCHandle.FromIntPtr(user).Target;

  public static Exception TakeThrown() {
    Exception taken = thrown;
    thrown = null;
    return taken;
  }

  // Returns the `user` for Clock.
  public static IntPtr SetClock(PsWorld world, PsClock clock, IntPtr user) {
    lock (clocks) {
      clocks.Remove((long)world.Id);
      if (clock != null) clocks.Add((long)world.Id, new KeyValuePair<PsClock, IntPtr>(clock, user));
    }
    return new IntPtr((long)world.Id);
  }

  [AOT.MonoPInvokeCallback(typeof(PsClock))]
  static long OnClock(IntPtr world) {
    try {
      KeyValuePair<PsClock, IntPtr> clock;
      lock (clocks) clock = clocks[world.ToInt64()];
      return clock.Key(clock.Value);
    } catch (Exception) {
      return 0;
    }
  }

  [AOT.MonoPInvokeCallback(typeof(SizeOfCall))]
  static long OnSizeOf(IntPtr user, IntPtr path) {
    try {
      HostFiles files = Kept<HostFiles>(user);
      lock (files) return files.Open(Texts.Read(path))?.Length ?? -1;
    } catch (Exception error) {
      thrown = error;
      return -1;
    }
  }

  [AOT.MonoPInvokeCallback(typeof(ReadCall))]
  static byte OnRead(IntPtr user, IntPtr path, ulong offset, IntPtr bytes, ulong count) {
    try {
      HostFiles files = Kept<HostFiles>(user);
      lock (files) {
        Stream stream = files.Open(Texts.Read(path));
        stream.Position = (long)offset;
        for (long done = 0; done < (long)count;) {
          int got = stream.Read(Piece, 0, (int)Math.Min(Piece.Length, (long)count - done));
          if (got == 0) throw new EndOfStreamException();
          Marshal.Copy(Piece, 0, new IntPtr(bytes.ToInt64() + done), got);
          done += got;
        }
      }
      return 1;
    } catch (Exception error) {
      thrown = error;
      return 0;
    }
  }

  [AOT.MonoPInvokeCallback(typeof(WriteCall))]
  static byte OnWrite(IntPtr user, IntPtr bytes, ulong count) {
    try {
      for (long done = 0; done < (long)count; done += Piece.Length) {
        int size = (int)Math.Min(Piece.Length, (long)count - done);
        Marshal.Copy(new IntPtr(bytes.ToInt64() + done), Piece, 0, size);
        Kept<Stream>(user).Write(Piece, 0, size);
      }
      return 1;
    } catch (Exception error) {
      thrown = error;
      return 0;
    }
  }

  [AOT.MonoPInvokeCallback(typeof(RunRulesCall))]
  static IntPtr OnRunRules(IntPtr user, PsWorld world) {
    try {
      Kept<Action<PsWorld>>(user)(world);
      return IntPtr.Zero;
    } catch (Exception error) {
      (failure ?? (failure = new PsPins())).Dispose();
      return failure.Pin(error.GetType().Name + ": " + error.Message);
    }
  }

  [AOT.MonoPInvokeCallback(typeof(PrintCall))]
  static void OnPrint(IntPtr user, IntPtr text, byte isError) {
    try {
      Kept<TextWriter[]>(user)[isError != 0 ? 1 : 0].Write(Texts.Read(text));
    } catch (Exception error) {
      thrown = error;
    }
  }

  [AOT.MonoPInvokeCallback(typeof(ReleaseCall))]
  static void OnRelease(IntPtr user) {
    try {
      (Kept<object>(user) as HostFiles)?.Close();
    } catch (Exception error) {
      thrown = error;
    }
    GCHandle.FromIntPtr(user).Free();
  }
}

static partial class Native {
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_rules_create(Callbacks.RunRulesCall run, Callbacks.ReleaseCall release,
      IntPtr user, PsRuleSettingList settings, ref PsRules rules);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_verify(PsTextList paths, PsRules rules, ref PsVerifyOptions options,
      Callbacks.PrintCall print, IntPtr user, ref int status);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_measure_costs(PsWorld world, PsClock clock, IntPtr user);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_save_to(PsWorld world, Callbacks.WriteCall write, IntPtr user);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_source_in_memory(byte[] name, byte[] bytes, ulong count, ref PsSource source);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_source_in_host(byte[] path, Callbacks.SizeOfCall sizeOf,
      Callbacks.ReadCall read, Callbacks.ReleaseCall release, IntPtr user, ref PsSource source);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_recorder_create_to(Callbacks.WriteCall write,
      Callbacks.ReleaseCall release, IntPtr user, ref PsRecordingHeader header, ref PsRecorder recorder);
}

public enum PsEngine : int {
  Unity,
  Unreal,
  Godot,
}

public enum PsQuantity : int {
  Length,
  Direction,
  Spin,
  Size,
}

public enum PsTrackingSpace : int {
  FloorLevel,
  EyeLevel,
}

public enum PsTurnStyle : int {
  SceneDefault,
  Snap,
  Smooth,
}

public enum PsMoveDirection : int {
  SceneDefault,
  Head,
  Hand,
}

public enum PsSide : int {
  Left,
  Right,
}

public enum PsTracking : int {
  Lost,
  Inferred,
  Tracked,
}

[Flags] public enum PsButtons : uint {
  Primary = 1 << 0,
  Secondary = 1 << 1,
  StickClick = 1 << 2,
  Menu = 1 << 3,
  PrimaryTouch = 1 << 4,
  SecondaryTouch = 1 << 5,
  StickTouch = 1 << 6,
  TriggerTouch = 1 << 7,
  ThumbrestTouch = 1 << 8,
  ControllerHeld = 1 << 9,
}

public enum PsProbeKind : int {
  Ray,
  Sphere,
  Capsule,
  Box,
}

public enum PsDebugShapeKind : int {
  Sphere,
  Box,
  Capsule,
  Cylinder,
  Line,
  Mesh,
}

public enum PsDrawn : int {
  All,
  Fixed,
  Moving,
}

public enum PsCommandType : int {
  AddActor = 1,
  MoveActor = 2,
  RemoveActor = 3,
  SetSetting = 4,
  SetGravity = 5,
  Join = 6,
  Leave = 7,
  Possess = 8,
  Teleport = 9,
  Impulse = 10,
  SetSpeedScale = 11,
  AllowLocomotion = 12,
  Sit = 13,
  LeaveSeat = 14,
  MenuChoice = 15,
  SeekMovers = 16,
  PutItem = 17,
  RemoveItem = 18,
  GiveItem = 19,
  RequestItem = 20,
  SetFlag = 21,
  AddTarget = 22,
  RemoveTarget = 23,
  SetStatus = 24,
  SetRemote = 25,
  CallFunction = 26,
  AnswerCall = 27,
  Hurt = 28,
  AimSentry = 29,
  FollowPlayer = 30,
  MoveDrone = 31,
  StartSequence = 32,
  StopSequence = 33,
  TakeRope = 34,
  RequestAction = 35,
  FinishAction = 36,
  SetActionState = 37,
  SetStat = 38,
  SetTimeOfDay = 39,
  AddItemKinds = 40,
  ItemImpulse = 41,
  SetCounter = 42,
  SetJoint = 43,
  SetValue = 44,
  RaiseEvent = 45,
  FromRules = 46,
  SetVelocity = 47,
  SetCustomLocomotion = 48,
  StowItem = 49,
}

public enum PsShapeKind : int {
  Box,
  Ramp,
  Mesh,
  Sphere,
  Capsule,
  Hull,
}

public enum PsLocomotion : int {
  Walk,
  Turn,
  Jump,
  Teleport,
  Climb,
  Thrust,
  Sprint,
  ArmWalk,
  AirGrip,
}

public enum PsMenuKey : int {
  Calibrate,
  Recenter,
  Seated,
  HeightOffset,
  LeftHanded,
  SmoothTurn,
  HandDirected,
  Speed,
}

public enum PsWish : int {
  On,
  Off,
  Flip,
}

public enum PsLinkBy : int {
  OwnActor,
  Pawn,
  ActorName,
  FunctionName,
  Nickname,
  Manual,
}

public enum PsEventType : int {
  InputGap = 0,
  InputDropped = 1,
  TrackingLost = 2,
  TrackingFound = 3,
  CommandRefused = 4,
  ActorAdded = 5,
  ActorRemoved = 6,
  PlayerJoined = 7,
  PlayerLeft = 8,
  PlayerPossessed = 9,
  CalibrationStep = 10,
  Calibrated = 11,
  MenuChanged = 12,
  Recentered = 13,
  Spawned = 14,
  Respawned = 15,
  ModeChanged = 16,
  Turned = 17,
  Jumped = 18,
  Landed = 19,
  Footstep = 20,
  Contact = 21,
  Overlapped = 22,
  Squeezed = 23,
  Freed = 24,
  PushedBack = 25,
  Crouched = 26,
  Uncrouched = 27,
  EdgeGuarded = 28,
  Teleported = 29,
  TeleportRefused = 30,
  Bounced = 31,
  Sat = 32,
  Stood = 33,
  Vaulted = 34,
  HandContact = 35,
  HandReturned = 36,
  HandGripped = 37,
  HandReleased = 38,
  Haptic = 39,
  EventsDropped = 40,
  Knocked = 41,
  ItemAdded = 42,
  ItemRemoved = 43,
  ItemLost = 44,
  ItemPickedUp = 45,
  ItemDropped = 46,
  ItemManipulated = 47,
  ItemReleased = 48,
  ItemStuck = 49,
  ItemAttached = 50,
  ItemDetached = 51,
  ItemActivated = 52,
  ItemTriggered = 53,
  ItemAction = 54,
  ItemLogicChanged = 55,
  ItemDetent = 56,
  ItemRefused = 57,
  ButtonPressed = 58,
  ButtonReleased = 59,
  RouterConnected = 60,
  RouterStatus = 61,
  RouterAsked = 62,
  RouterDelivered = 63,
  RouterRefused = 64,
  StackSnapped = 65,
  StackRefused = 66,
  StackLoadChanged = 67,
  StackCrushed = 68,
  Hurt = 69,
  Died = 70,
  SentryArming = 71,
  SentryAttacking = 72,
  SentryHit = 73,
  SentrySearching = 74,
  DroneBlocked = 75,
  DroneLost = 76,
  DroneReturned = 77,
  NarrativeStarted = 78,
  NarrativeLine = 79,
  NarrativeAudio = 80,
  NarrativeEvent = 81,
  NarrativeEnded = 82,
  NarrativeRefused = 83,
  RopeChanged = 84,
  ActionStarted = 85,
  ActionFinished = 86,
  ActionCancelled = 87,
  ActionRefused = 88,
  ActionState = 89,
  Dawn = 90,
  Dusk = 91,
  ItemImpact = 92,
  ItemGripAdded = 93,
  ItemGripRemoved = 94,
  ItemCounted = 95,
  JointBroken = 96,
  StackUnstable = 97,
  StackFell = 98,
  GameEvent = 99,
  RulesFailed = 100,
  Sprint = 101,
  ArmWalk = 102,
  AirGrip = 103,
  Vignette = 104,
  VolumeEntered = 105,
  VolumeLeft = 106,
  PanelEnter = 107,
  PanelLeave = 108,
  PanelPress = 109,
  PanelRelease = 110,
  ItemStowed = 111,
  ItemUnstowed = 112,
  ItemPulled = 113,
}

public enum PsSentryMode : int {
  Searching,
  Arming,
  Attacking,
}

public enum PsDroneMode : int {
  Idle,
  Following,
  Blocked,
  Detouring,
}

public enum PsMode : int {
  Waiting,
  Walking,
  Falling,
  Floating,
  Climbing,
  Vaulting,
  Seated,
  Roped,
  Custom,
}

public enum PsHandPose : int {
  Open,
  Fist,
  Point,
  ThumbsUp,
  Holding,
}

public enum PsCalibrationStep : int {
  None,
  HoldStill,
  TouchFloor,
}

public enum PsMenuItemKind : int {
  Action,
  Switch,
  Slider,
}

public enum PsComponentState : int {
  Resting,
  Attached,
  Held,
  Manipulated,
}

public enum PsRopeMode : int {
  None,
  ClimbStart,
  IdleLeft,
  IdleRight,
  LeftSwingUp,
  RightSwingUp,
  LeftSwingDown,
  RightSwingDown,
}

public enum PsResult : int {
  Ok = 0,
  Nothing = 1,
  ErrorHandle = -1,
  ErrorArgument = -2,
  ErrorRefused = -3,
  ErrorSystem = -4,
}

public struct PsVec3 {
  public double X;
  public double Y;
  public double Z;
}

public struct PsQuat {
  public double X;
  public double Y;
  public double Z;
  public double W;
}

public struct PsTransform {
  public PsVec3 Position;
  public PsQuat Rotation;
}

public struct PsVec3f {
  public float X;
  public float Y;
  public float Z;
}

public struct PsQuatf {
  public float X;
  public float Y;
  public float Z;
  public float W;
}

public struct PsVec3List {
  public IntPtr Items;
  public uint Count;
  public PsVec3List(PsPins pins, params PsVec3[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsVec3 this[int index] => Native.At<PsVec3>(Items, Count, index);
}

public struct PsVec3fList {
  public IntPtr Items;
  public uint Count;
  public PsVec3fList(PsPins pins, params PsVec3f[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsVec3f this[int index] => Native.At<PsVec3f>(Items, Count, index);
}

public struct PsIndexList {
  public IntPtr Items;
  public uint Count;
  public PsIndexList(PsPins pins, params uint[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public uint this[int index] => Native.At<uint>(Items, Count, index);
}

public struct PsIntList {
  public IntPtr Items;
  public uint Count;
  public PsIntList(PsPins pins, params int[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public int this[int index] => Native.At<int>(Items, Count, index);
}

public struct PsByteList {
  public IntPtr Items;
  public uint Count;
  public PsByteList(PsPins pins, params byte[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public byte this[int index] => Native.At<byte>(Items, Count, index);
  public byte[] ToArray() {
    var bytes = new byte[Count];
    if (Count > 0) Marshal.Copy(Items, bytes, 0, bytes.Length);
    return bytes;
  }
}

public struct PsPacketList {
  public IntPtr Items;
  public uint Count;
  public PsPacketList(PsPins pins, params PsByteList[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsByteList this[int index] => Native.At<PsByteList>(Items, Count, index);
}

public struct PsTextList {
  public IntPtr Items;
  public uint Count;
  public PsTextList(PsPins pins, params PsText[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsText this[int index] => Native.At<PsText>(Items, Count, index);
}

public struct PsOptionalDouble {
  public PsBool Present;
  public double Value;
}

public struct PsOptionalVec3 {
  public PsBool Present;
  public PsVec3 Value;
}

public struct PsTriangles {
  public PsVec3List Vertices;
  public PsIndexList Indices;
}

public struct PsPreferences {
  public PsBool Seated;
  public double HeightOffset;
  public PsBool LeftHanded;
  public PsTurnStyle Turn;
  public PsMoveDirection Direction;
  public double Speed;
}

public struct PsProfile {
  public PsTrackingSpace Space;
  public double FloorHeight;
  public double EyeHeight;
  public double SeatedEyeHeight;
  public PsBool Assumed;
  public PsPreferences Preferences;
}

public struct PsOptionalProfile {
  public PsBool Present;
  public PsProfile Value;
}

public struct PsDevicePose {
  public PsTracking Tracking;
  public PsVec3f Position;
  public PsQuatf Orientation;
  public PsBool HasLinearVelocity;
  public PsBool HasAngularVelocity;
  public PsVec3f LinearVelocity;
  public PsVec3f AngularVelocity;
}

public struct PsController {
  public PsDevicePose Pose;
  public PsDevicePose Aim;
  public float Grip;
  public float Trigger;
  public float StickX;
  public float StickY;
  public PsButtons Buttons;
}

public struct PsHandJoint {
  public PsVec3f Position;
  public PsQuatf Orientation;
  public float Radius;
}

public struct PsHandJointList {
  public IntPtr Items;
  public uint Count;
  public PsHandJointList(PsPins pins, params PsHandJoint[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsHandJoint this[int index] => Native.At<PsHandJoint>(Items, Count, index);
}

public struct PsSpaceChange {
  public PsBool Announced;
  public long TimeNs;
  public PsBool HasPose;
  public PsVec3f Position;
  public PsQuatf Orientation;
}

public struct PsFrame {
  public uint Size;
  public long TimeNs;
  public int Player;
  public PsDevicePose Head;
  public PsController HandsLeft, HandsRight;
  public PsSpaceChange SpaceChange;
  public PsHandJointList JointsLeft, JointsRight;
}

public struct PsSceneOptions {
  public uint Size;
  public PsOptionalVec3 Spawn;
  public PsTextList Settings;
  public int DefaultRevision;
}

public struct PsNamedMesh {
  public PsText Name;
  public PsTriangles Triangles;
}

public struct PsNamedMeshList {
  public IntPtr Items;
  public uint Count;
  public PsNamedMeshList(PsPins pins, params PsNamedMesh[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsNamedMesh this[int index] => Native.At<PsNamedMesh>(Items, Count, index);
}

public struct PsRuleSetting {
  public PsText Name;
  public double Value;
  public double Min;
  public double Max;
}

public struct PsRuleSettingList {
  public IntPtr Items;
  public uint Count;
  public PsRuleSettingList(PsPins pins, params PsRuleSetting[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsRuleSetting this[int index] => Native.At<PsRuleSetting>(Items, Count, index);
}

public struct PsVerifyOptions {
  public uint Size;
  public PsTextList Settings;
  public PsOptionalDouble Tolerance;
  public PsBool Bless;
  public PsText Scene;
  public PsOptionalDouble Anchor;
  public PsBool CheckRules;
}

public struct PsRecordingHeader {
  public uint Size;
  public PsText Device;
  public PsText Source;
  public PsOptionalProfile Profile;
  public int Revision;
}

public struct PsProbe {
  public uint Size;
  public PsProbeKind Kind;
  public PsVec3 Extent;
  public PsTransform From;
  public PsVec3 Move;
  public uint Layers;
  public PsBool Items;
  public PsText Ignore;
  public PsBool Pawns;
  public int IgnorePlayer;
  public static PsProbe Init() {
    var probe = new PsProbe { Size = Native.SizeOf<PsProbe>() };
    Native.Check(Native.ps_probe_init(ref probe));
    return probe;
  }
}

public struct PsProbeHit {
  public uint Size;
  public double Distance;
  public PsVec3 Point;
  public PsVec3 Normal;
  public PsText Actor;
  public PsText Tag;
  public PsText Item;
  public PsText Component;
  public PsText Pawn;
  public int Player;
}

public struct PsDebugShape {
  public uint Size;
  public PsDebugShapeKind Kind;
  public PsText Label;
  public uint Color;
  public PsTransform Pose;
  public PsVec3 Extent;
  public PsTriangles Mesh;
}

public struct PsSystemCost {
  public uint Size;
  public PsText System;
  public long LastNs;
  public long MeanNs;
  public long WorstNs;
}

public struct PsFieldDifference {
  public uint Size;
  public PsText Field;
  public PsText First;
  public PsText Second;
}

public struct PsShape {
  public PsShapeKind Kind;
  public PsVec3 Extent;
  public PsVec3List Vertices;
  public PsIndexList Indices;
}

public struct PsAddActor {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsShape Shape;
  public PsTransform Pose;
  public PsText Tag;
  public uint Layers;
  public PsBool Climbable;
  public static PsAddActor Init() {
    var command = new PsAddActor();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAddActor>(),
                                        PsCommandType.AddActor));
    return command;
  }
}

public struct PsOptionalInt64 {
  public PsBool Present;
  public long Value;
}

public struct PsMoveActor {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsTransform Pose;
  public PsOptionalInt64 TimeNs;
  public static PsMoveActor Init() {
    var command = new PsMoveActor();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsMoveActor>(),
                                        PsCommandType.MoveActor));
    return command;
  }
}

public struct PsRemoveActor {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public static PsRemoveActor Init() {
    var command = new PsRemoveActor();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRemoveActor>(),
                                        PsCommandType.RemoveActor));
    return command;
  }
}

public struct PsSetGravity {
  public uint Size;
  public PsCommandType Type;
  public PsVec3 Gravity;
  public static PsSetGravity Init() {
    var command = new PsSetGravity();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetGravity>(),
                                        PsCommandType.SetGravity));
    return command;
  }
}

public struct PsSeekMovers {
  public uint Size;
  public PsCommandType Type;
  public double Seconds;
  public PsText Actor;
  public static PsSeekMovers Init() {
    var command = new PsSeekMovers();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSeekMovers>(),
                                        PsCommandType.SeekMovers));
    return command;
  }
}

public struct PsSetSetting {
  public uint Size;
  public PsCommandType Type;
  public PsText Path;
  public double Value;
  public static PsSetSetting Init() {
    var command = new PsSetSetting();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetSetting>(),
                                        PsCommandType.SetSetting));
    return command;
  }
}

public struct PsJoin {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsOptionalProfile Profile;
  public PsText Spawn;
  public static PsJoin Init() {
    var command = new PsJoin();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsJoin>(),
                                        PsCommandType.Join));
    return command;
  }
}

public struct PsLeave {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public static PsLeave Init() {
    var command = new PsLeave();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsLeave>(),
                                        PsCommandType.Leave));
    return command;
  }
}

public struct PsPossess {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Pawn;
  public static PsPossess Init() {
    var command = new PsPossess();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsPossess>(),
                                        PsCommandType.Possess));
    return command;
  }
}

public struct PsTeleport {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsVec3 Feet;
  public PsOptionalDouble HeadingDegrees;
  public PsVec3 Velocity;
  public PsVec3 Lean;
  public PsVec3 Up;
  public static PsTeleport Init() {
    var command = new PsTeleport();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsTeleport>(),
                                        PsCommandType.Teleport));
    return command;
  }
}

public struct PsImpulse {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsVec3 Velocity;
  public static PsImpulse Init() {
    var command = new PsImpulse();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsImpulse>(),
                                        PsCommandType.Impulse));
    return command;
  }
}

public struct PsSetSpeedScale {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public double Scale;
  public static PsSetSpeedScale Init() {
    var command = new PsSetSpeedScale();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetSpeedScale>(),
                                        PsCommandType.SetSpeedScale));
    return command;
  }
}

public struct PsAllowLocomotion {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsLocomotion Kind;
  public PsBool Allowed;
  public static PsAllowLocomotion Init() {
    var command = new PsAllowLocomotion();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAllowLocomotion>(),
                                        PsCommandType.AllowLocomotion));
    return command;
  }
}

public struct PsSit {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Seat;
  public static PsSit Init() {
    var command = new PsSit();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSit>(),
                                        PsCommandType.Sit));
    return command;
  }
}

public struct PsLeaveSeat {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public static PsLeaveSeat Init() {
    var command = new PsLeaveSeat();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsLeaveSeat>(),
                                        PsCommandType.LeaveSeat));
    return command;
  }
}

public struct PsMenuChoice {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsMenuKey Key;
  public double Value;
  public static PsMenuChoice Init() {
    var command = new PsMenuChoice();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsMenuChoice>(),
                                        PsCommandType.MenuChoice));
    return command;
  }
}

public struct PsSetVelocity {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsVec3 Velocity;
  public static PsSetVelocity Init() {
    var command = new PsSetVelocity();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetVelocity>(),
                                        PsCommandType.SetVelocity));
    return command;
  }
}

public struct PsSetCustomLocomotion {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsBool Custom;
  public static PsSetCustomLocomotion Init() {
    var command = new PsSetCustomLocomotion();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetCustomLocomotion>(),
                                        PsCommandType.SetCustomLocomotion));
    return command;
  }
}

public struct PsComponentSetting {
  public PsText Name;
  public PsText Logic;
  public PsVec3 Values;
}

public struct PsComponentSettingList {
  public IntPtr Items;
  public uint Count;
  public PsComponentSettingList(PsPins pins, params PsComponentSetting[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsComponentSetting this[int index] => Native.At<PsComponentSetting>(Items, Count, index);
}

public struct PsPutItem {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsText Kind;
  public PsTransform Pose;
  public PsVec3 Velocity;
  public PsVec3 Spin;
  public PsComponentSettingList Components;
  public PsText AttachedTo;
  public PsText Point;
  public PsVec3 Crush;
  public PsBool Crushed;
  public static PsPutItem Init() {
    var command = new PsPutItem();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsPutItem>(),
                                        PsCommandType.PutItem));
    return command;
  }
}

public struct PsRemoveItem {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public static PsRemoveItem Init() {
    var command = new PsRemoveItem();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRemoveItem>(),
                                        PsCommandType.RemoveItem));
    return command;
  }
}

public struct PsGiveItem {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsSide Hand;
  public PsText Item;
  public PsText Component;
  public PsBool Sticky;
  public static PsGiveItem Init() {
    var command = new PsGiveItem();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsGiveItem>(),
                                        PsCommandType.GiveItem));
    return command;
  }
}

public struct PsRequestItem {
  public uint Size;
  public PsCommandType Type;
  public PsText Item;
  public PsText Component;
  public int ByPlayer;
  public PsSide Hand;
  public static PsRequestItem Init() {
    var command = new PsRequestItem();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRequestItem>(),
                                        PsCommandType.RequestItem));
    return command;
  }
}

public struct PsAddItemKinds {
  public uint Size;
  public PsCommandType Type;
  public PsText Text;
  public static PsAddItemKinds Init() {
    var command = new PsAddItemKinds();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAddItemKinds>(),
                                        PsCommandType.AddItemKinds));
    return command;
  }
}

public struct PsItemImpulse {
  public uint Size;
  public PsCommandType Type;
  public PsText Item;
  public PsVec3 Impulse;
  public PsOptionalVec3 Point;
  public PsText Component;
  public static PsItemImpulse Init() {
    var command = new PsItemImpulse();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsItemImpulse>(),
                                        PsCommandType.ItemImpulse));
    return command;
  }
}

public struct PsSetCounter {
  public uint Size;
  public PsCommandType Type;
  public PsText Item;
  public PsText Counter;
  public int Count;
  public static PsSetCounter Init() {
    var command = new PsSetCounter();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetCounter>(),
                                        PsCommandType.SetCounter));
    return command;
  }
}

public struct PsSetJoint {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsBool Broken;
  public static PsSetJoint Init() {
    var command = new PsSetJoint();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetJoint>(),
                                        PsCommandType.SetJoint));
    return command;
  }
}

public struct PsStowItem {
  public uint Size;
  public PsCommandType Type;
  public PsText Item;
  public PsText Point;
  public int Player;
  public static PsStowItem Init() {
    var command = new PsStowItem();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsStowItem>(),
                                        PsCommandType.StowItem));
    return command;
  }
}

public struct PsSetFlag {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsBool On;
  public static PsSetFlag Init() {
    var command = new PsSetFlag();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetFlag>(),
                                        PsCommandType.SetFlag));
    return command;
  }
}

public struct PsFunctionStatus {
  public PsBool On;
  public PsBool Available;
}

public struct PsFunctionDefault {
  public PsText Name;
  public PsFunctionStatus Status;
}

public struct PsFunctionDefaultList {
  public IntPtr Items;
  public uint Count;
  public PsFunctionDefaultList(PsPins pins, params PsFunctionDefault[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsFunctionDefault this[int index] => Native.At<PsFunctionDefault>(Items, Count, index);
}

public struct PsAddTarget {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsText Nickname;
  public PsFunctionDefaultList Functions;
  public PsBool Asks;
  public static PsAddTarget Init() {
    var command = new PsAddTarget();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAddTarget>(),
                                        PsCommandType.AddTarget));
    return command;
  }
}

public struct PsRemoveTarget {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public static PsRemoveTarget Init() {
    var command = new PsRemoveTarget();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRemoveTarget>(),
                                        PsCommandType.RemoveTarget));
    return command;
  }
}

public struct PsOptionalWish {
  public PsBool Present;
  public PsWish Value;
}

public struct PsSetStatus {
  public uint Size;
  public PsCommandType Type;
  public PsText Target;
  public PsText Function;
  public PsOptionalWish On;
  public PsOptionalWish Available;
  public static PsSetStatus Init() {
    var command = new PsSetStatus();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetStatus>(),
                                        PsCommandType.SetStatus));
    return command;
  }
}

public struct PsLink {
  public PsLinkBy By;
  public PsText Target;
  public PsText Function;
}

public struct PsSetRemote {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsLink Link;
  public static PsSetRemote Init() {
    var command = new PsSetRemote();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetRemote>(),
                                        PsCommandType.SetRemote));
    return command;
  }
}

public struct PsCallFunction {
  public uint Size;
  public PsCommandType Type;
  public PsText Remote;
  public int FunctionId;
  public PsWish Wish;
  public int ByPlayer;
  public static PsCallFunction Init() {
    var command = new PsCallFunction();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsCallFunction>(),
                                        PsCommandType.CallFunction));
    return command;
  }
}

public struct PsAnswerCall {
  public uint Size;
  public PsCommandType Type;
  public int Id;
  public PsBool Accept;
  public PsText Reason;
  public static PsAnswerCall Init() {
    var command = new PsAnswerCall();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAnswerCall>(),
                                        PsCommandType.AnswerCall));
    return command;
  }
}

public struct PsHurt {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public double Damage;
  public static PsHurt Init() {
    var command = new PsHurt();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsHurt>(),
                                        PsCommandType.Hurt));
    return command;
  }
}

public struct PsAimSentry {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public double HeadingDegrees;
  public static PsAimSentry Init() {
    var command = new PsAimSentry();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsAimSentry>(),
                                        PsCommandType.AimSentry));
    return command;
  }
}

public struct PsFollowPlayer {
  public uint Size;
  public PsCommandType Type;
  public PsText Drone;
  public int Player;
  public PsBool Follows;
  public static PsFollowPlayer Init() {
    var command = new PsFollowPlayer();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsFollowPlayer>(),
                                        PsCommandType.FollowPlayer));
    return command;
  }
}

public struct PsMoveDrone {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public PsVec3 Position;
  public static PsMoveDrone Init() {
    var command = new PsMoveDrone();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsMoveDrone>(),
                                        PsCommandType.MoveDrone));
    return command;
  }
}

public struct PsStartSequence {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Sequence;
  public int Line;
  public static PsStartSequence Init() {
    var command = new PsStartSequence();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsStartSequence>(),
                                        PsCommandType.StartSequence));
    return command;
  }
}

public struct PsStopSequence {
  public uint Size;
  public PsCommandType Type;
  public static PsStopSequence Init() {
    var command = new PsStopSequence();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsStopSequence>(),
                                        PsCommandType.StopSequence));
    return command;
  }
}

public struct PsTakeRope {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Rope;
  public static PsTakeRope Init() {
    var command = new PsTakeRope();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsTakeRope>(),
                                        PsCommandType.TakeRope));
    return command;
  }
}

public struct PsRequestAction {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Action;
  public static PsRequestAction Init() {
    var command = new PsRequestAction();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRequestAction>(),
                                        PsCommandType.RequestAction));
    return command;
  }
}

public struct PsFinishAction {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsBool Played;
  public static PsFinishAction Init() {
    var command = new PsFinishAction();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsFinishAction>(),
                                        PsCommandType.FinishAction));
    return command;
  }
}

public struct PsSetActionState {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText State;
  public PsText Action;
  public static PsSetActionState Init() {
    var command = new PsSetActionState();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetActionState>(),
                                        PsCommandType.SetActionState));
    return command;
  }
}

public struct PsSetStat {
  public uint Size;
  public PsCommandType Type;
  public int Player;
  public PsText Stat;
  public double Value;
  public static PsSetStat Init() {
    var command = new PsSetStat();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetStat>(),
                                        PsCommandType.SetStat));
    return command;
  }
}

public struct PsSetTimeOfDay {
  public uint Size;
  public PsCommandType Type;
  public double Hours;
  public static PsSetTimeOfDay Init() {
    var command = new PsSetTimeOfDay();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetTimeOfDay>(),
                                        PsCommandType.SetTimeOfDay));
    return command;
  }
}

public struct PsSetValue {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public double Number;
  public PsVec3 Vector;
  public PsText Text;
  public static PsSetValue Init() {
    var command = new PsSetValue();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsSetValue>(),
                                        PsCommandType.SetValue));
    return command;
  }
}

public struct PsRaiseEvent {
  public uint Size;
  public PsCommandType Type;
  public PsText Name;
  public int ByPlayer;
  public PsVec3 Position;
  public double Value;
  public PsText Actor;
  public static PsRaiseEvent Init() {
    var command = new PsRaiseEvent();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsRaiseEvent>(),
                                        PsCommandType.RaiseEvent));
    return command;
  }
}

public struct PsFromRules {
  public uint Size;
  public PsCommandType Type;
  public static PsFromRules Init() {
    var command = new PsFromRules();
    Native.Check(Native.ps_command_init(ref command, Native.SizeOf<PsFromRules>(),
                                        PsCommandType.FromRules));
    return command;
  }
}

public struct PsSentryView {
  public uint Size;
  public PsSentryMode Mode;
  public PsTransform Base;
  public double SweepRadius;
  public PsTransform Eye;
  public PsVec3 Gaze;
  public double SightRadius;
  public PsText Target;
}

public struct PsDroneView {
  public uint Size;
  public PsDroneMode Mode;
  public PsTransform Pose;
  public PsVec3 Velocity;
  public int Player;
}

public struct PsValueView {
  public uint Size;
  public double Number;
  public PsVec3 Vector;
  public PsText Text;
}

public struct PsVelocity {
  public PsVec3 Linear;
  public PsVec3 Angular;
}

public struct PsHandView {
  public PsBool Tracked;
  public PsTransform Ghost;
  public PsTransform Solid;
  public PsVelocity Velocity;
  public PsHandPose Pose;
  public double Curls0, Curls1, Curls2, Curls3, Curls4;
}

public struct PsSkeleton {
  public PsTransform Neck;
  public PsTransform Torso;
  public PsTransform Hips;
  public PsTransform FeetLeft, FeetRight;
}

public struct PsTeleportAim {
  public PsVec3List Arc;
  public PsBool Valid;
  public PsVec3 Landing;
  public PsVec3 Facing;
}

public struct PsOptionalTeleportAim {
  public PsBool Present;
  public PsTeleportAim Value;
}

public struct PsPlayerView {
  public uint Size;
  public int Player;
  public PsText Pawn;
  public PsMode Mode;
  public PsBool Grounded;
  public PsTransform Rig;
  public PsVec3 Feet;
  public PsVec3 Up;
  public double Height;
  public PsVelocity BodyVelocity;
  public PsTransform Head;
  public PsVelocity HeadVelocity;
  public double Fade;
  public PsHandView HandsLeft, HandsRight;
  public PsSkeleton Skeleton;
  public PsOptionalTeleportAim Teleport;
  public PsCalibrationStep Calibration;
  public PsOptionalProfile Profile;
  public double Health;
}

public struct PsMenuItem {
  public uint Size;
  public PsMenuKey Key;
  public PsMenuItemKind Kind;
  public PsText Label;
  public double Value;
  public double Min;
  public double Max;
}

public struct PsMovementView {
  public uint Size;
  public PsVec3 Velocity;
  public PsVec3 FrameVelocity;
  public PsVec3 Gravity;
  public double Vignette;
  public PsBool Sprinting;
  public double ArmSpeed;
  public int AirHand;
}

public struct PsControlsView {
  public uint Size;
  public double Grip;
  public double Trigger;
  public double StickX;
  public double StickY;
  public uint Held;
  public uint Pressed;
  public PsTransform Aim;
}

public struct PsComponentView {
  public PsText Name;
  public PsText Logic;
  public PsComponentState State;
  public PsTransform Pose;
  public double Value;
  public PsVec3 Values;
  public int Player;
  public int Hand;
}

public struct PsCounterView {
  public PsText Name;
  public int Count;
}

public struct PsComponentViewList {
  public IntPtr Items;
  public uint Count;
  public PsComponentViewList(PsPins pins, params PsComponentView[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsComponentView this[int index] => Native.At<PsComponentView>(Items, Count, index);
}

public struct PsCounterViewList {
  public IntPtr Items;
  public uint Count;
  public PsCounterViewList(PsPins pins, params PsCounterView[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsCounterView this[int index] => Native.At<PsCounterView>(Items, Count, index);
}

public struct PsItemView {
  public uint Size;
  public PsText Name;
  public PsText Kind;
  public PsTransform Pose;
  public PsVelocity Velocity;
  public PsBool Asleep;
  public PsText Parent;
  public PsComponentViewList Components;
  public PsCounterViewList Counters;
  public PsText StowedIn;
}

public struct PsJointView {
  public uint Size;
  public PsBool Broken;
  public double Value;
  public PsVec3 Force;
}

public struct PsGrabView {
  public uint Size;
  public PsText Item;
  public PsText Component;
  public PsBool AtDistance;
}

public struct PsStowPointView {
  public uint Size;
  public PsTransform Pose;
  public PsText Item;
  public PsText WouldTake;
}

public struct PsPointerView {
  public uint Size;
  public PsText Panel;
  public PsBool ByFingertip;
  public PsBool Pressed;
  public double X;
  public double Y;
  public PsVec3 Point;
}

public struct PsFunctionView {
  public uint Size;
  public int Id;
  public int TargetId;
  public PsFunctionStatus Status;
}

public struct PsOptionalFunctionStatus {
  public PsBool Present;
  public PsFunctionStatus Value;
}

public struct PsRemoteView {
  public uint Size;
  public int Id;
  public int FunctionId;
  public PsOptionalFunctionStatus Status;
  public PsText Refusal;
  public PsTransform Pose;
  public double Depth;
  public PsBool Down;
}

public struct PsSupportView {
  public PsText Item;
  public double Share;
}

public struct PsSupportViewList {
  public IntPtr Items;
  public uint Count;
  public PsSupportViewList(PsPins pins, params PsSupportView[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsSupportView this[int index] => Native.At<PsSupportView>(Items, Count, index);
}

public struct PsBoxView {
  public uint Size;
  public PsSupportViewList RestsOn;
  public double Load;
  public PsVec3 Crush;
  public PsBool Crushed;
  public double Limit;
}

public struct PsCrushMesh {
  public uint Size;
  public PsVec3fList Vertices;
  public PsVec3fList Normals;
  public PsIndexList Indices;
  public ulong Revision;
}

public struct PsSnapPreview {
  public uint Size;
  public PsTransform Pose;
  public PsText Onto;
}

public struct PsBoxLoad {
  public PsText Item;
  public double Load;
  public double Limit;
}

public struct PsBoxLoadList {
  public IntPtr Items;
  public uint Count;
  public PsBoxLoadList(PsPins pins, params PsBoxLoad[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsBoxLoad this[int index] => Native.At<PsBoxLoad>(Items, Count, index);
}

public struct PsStackSummary {
  public uint Size;
  public int Boxes;
  public double Height;
  public double Mass;
  public PsVec3 CentreOfMass;
  public PsTextList Crushed;
  public PsText Base;
  public double TippingMargin;
  public double TippingAngle;
  public PsText TipsFirst;
  public PsBoxLoadList Loads;
  public double LoadRatio;
  public double Overhang;
  public double Interlock;
}

public struct PsLineView {
  public uint Size;
  public PsText Sequence;
  public int Line;
  public int Player;
  public PsText Subtitle;
  public PsText Audio;
  public double Seconds;
}

public struct PsRopeView {
  public uint Size;
  public PsRopeMode Mode;
  public PsText Rope;
  public double Progress;
}

public struct PsStatView {
  public PsText Name;
  public double Value;
}

public struct PsStatViewList {
  public IntPtr Items;
  public uint Count;
  public PsStatViewList(PsPins pins, params PsStatView[] items) {
    Items = pins.Pin(items);
    Count = (uint)items.Length;
  }
  public PsStatView this[int index] => Native.At<PsStatView>(Items, Count, index);
}

public struct PsActionsView {
  public uint Size;
  public PsText State;
  public double Seconds;
  public PsText Action;
  public PsText Focus;
  public PsStatViewList Stats;
}

public struct PsDayView {
  public uint Size;
  public double Hours;
  public PsVec3 Sun;
}

public struct PsEvent {
  public uint Size;
  public long Tick;
  public double Time;
  public PsEventType Type;
  public int Player;
  public int Hand;
  public PsVec3 Position;
  public double Value;
  public PsText Actor;
  public PsText Tag;
  public PsText Detail;
  public PsVec3 Normal;
  public double Impulse;
  public PsText Component;
  public PsText Other;
  public int OtherPlayer;
  public double PanelX;
  public double PanelY;
}

public struct PsVolumeView {
  public uint Size;
  public PsTransform Pose;
  public PsVec3 Extent;
  public PsIntList Players;
  public PsTextList Items;
}

public partial struct PsScene : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public static PsScene Load(string file, PsSceneOptions options) {
    options.Size = Native.SizeOf<PsSceneOptions>();
    var scene = new PsScene();
    Native.Check(Native.ps_scene_load(Texts.Argument(file, 0), ref options, ref scene));
    return scene;
  }
  public static PsScene LoadFrom(PsSource source, PsSceneOptions options) {
    options.Size = Native.SizeOf<PsSceneOptions>();
    var scene = new PsScene();
    Native.Check(Native.ps_scene_load_from(source, ref options, ref scene));
    return scene;
  }
  public static PsScene Build(string text, PsNamedMeshList meshes, PsSceneOptions options) {
    options.Size = Native.SizeOf<PsSceneOptions>();
    var scene = new PsScene();
    Native.Check(Native.ps_scene_build(Texts.Argument(text, 0), meshes, ref options, ref scene));
    return scene;
  }
  public ulong Hash() {
    var hash = new ulong();
    Native.Check(Native.ps_scene_hash(this, ref hash));
    return hash;
  }
  public int TickRate() {
    var rate = new int();
    Native.Check(Native.ps_scene_tick_rate(this, ref rate));
    return rate;
  }
  public int Revision() {
    var revision = new int();
    Native.Check(Native.ps_scene_revision(this, ref revision));
    return revision;
  }
  public PsTextList Notes() {
    var notes = new PsTextList();
    Native.Check(Native.ps_scene_notes(this, ref notes));
    return notes;
  }
  public void Export(string folder) {
    Native.Check(Native.ps_scene_export(this, Texts.Argument(folder, 1)));
  }
  public void Destroy() {
    Native.Check(Native.ps_scene_destroy(this));
  }
  public PsScene WithRules(PsRules rules) {
    var ruled = new PsScene();
    Native.Check(Native.ps_scene_with_rules(this, rules, ref ruled));
    return ruled;
  }
}

public partial struct PsWorld : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public double RuleSetting(string name) {
    var value = new double();
    Native.Check(Native.ps_world_rule_setting(this, Texts.Argument(name, 1), ref value));
    return value;
  }
  public static PsWorld Create(PsScene scene, PsRecorder recorder) {
    var world = new PsWorld();
    Native.Check(Native.ps_world_create(scene, recorder, ref world));
    return world;
  }
  public void Push(PsFrame frame) {
    frame.Size = Native.SizeOf<PsFrame>();
    Native.Check(Native.ps_world_push(this, ref frame));
  }
  public void SubmitPrepared(PsAddActor command, PsPreparedShape prepared) {
    command.Size = Native.SizeOf<PsAddActor>();
    command.Type = PsCommandType.AddActor;
    Native.Check(Native.ps_world_submit_prepared(this, ref command, prepared));
  }
  public int AdvanceTo(long timeNs) {
    var ticks = new int();
    Native.Check(Native.ps_world_advance_to(this, timeNs, ref ticks));
    return ticks;
  }
  public bool Tick(long timeNs) {
    return Native.Check(Native.ps_world_tick(this, timeNs));
  }
  public void Step(PsPacketList packets) {
    Native.Check(Native.ps_world_step(this, packets));
  }
  public long LastTick() {
    var tick = new long();
    Native.Check(Native.ps_world_last_tick(this, ref tick));
    return tick;
  }
  public double Time() {
    var seconds = new double();
    Native.Check(Native.ps_world_time(this, ref seconds));
    return seconds;
  }
  public double TickSeconds() {
    var seconds = new double();
    Native.Check(Native.ps_world_tick_seconds(this, ref seconds));
    return seconds;
  }
  public void Destroy() {
    Callbacks.SetClock(this, null, IntPtr.Zero);
    Native.Check(Native.ps_world_destroy(this));
  }
  public uint Events(PsEvent[] events) {
    if (events.Length > 0) events[0].Size = Native.SizeOf<PsEvent>();
    var count = new uint();
    Native.Check(Native.ps_world_events(this, events, (uint)events.Length, ref count));
    return count;
  }
  public uint Menu(int player, PsMenuItem[] items) {
    if (items.Length > 0) items[0].Size = Native.SizeOf<PsMenuItem>();
    var count = new uint();
    Native.Check(Native.ps_world_menu(this, player, items, (uint)items.Length, ref count));
    return count;
  }
  public uint DebugShapes(PsDrawn which, PsDebugShape[] shapes) {
    if (shapes.Length > 0) shapes[0].Size = Native.SizeOf<PsDebugShape>();
    var count = new uint();
    Native.Check(Native.ps_world_debug_shapes(this, which, shapes, (uint)shapes.Length, ref count));
    return count;
  }
  public uint Costs(PsSystemCost[] costs) {
    if (costs.Length > 0) costs[0].Size = Native.SizeOf<PsSystemCost>();
    var count = new uint();
    Native.Check(Native.ps_world_costs(this, costs, (uint)costs.Length, ref count));
    return count;
  }
  public PsIntList Players() {
    var players = new PsIntList();
    Native.Check(Native.ps_world_players(this, ref players));
    return players;
  }
  public bool Player(int player, out PsPlayerView view) {
    view = new PsPlayerView { Size = Native.SizeOf<PsPlayerView>() };
    return Native.Check(Native.ps_world_player(this, player, ref view));
  }
  public bool ActorPose(string name, out PsTransform pose) {
    pose = new PsTransform();
    return Native.Check(Native.ps_world_actor_pose(this, Texts.Argument(name, 1), ref pose));
  }
  public PsTextList Items() {
    var names = new PsTextList();
    Native.Check(Native.ps_world_items(this, ref names));
    return names;
  }
  public bool Sentry(string name, out PsSentryView view) {
    view = new PsSentryView { Size = Native.SizeOf<PsSentryView>() };
    return Native.Check(Native.ps_world_sentry(this, Texts.Argument(name, 1), ref view));
  }
  public bool Drone(string name, out PsDroneView view) {
    view = new PsDroneView { Size = Native.SizeOf<PsDroneView>() };
    return Native.Check(Native.ps_world_drone(this, Texts.Argument(name, 1), ref view));
  }
  public PsValueView Value(string name) {
    var view = new PsValueView { Size = Native.SizeOf<PsValueView>() };
    Native.Check(Native.ps_world_value(this, Texts.Argument(name, 1), ref view));
    return view;
  }
  public bool Movement(int player, out PsMovementView view) {
    view = new PsMovementView { Size = Native.SizeOf<PsMovementView>() };
    return Native.Check(Native.ps_world_movement(this, player, ref view));
  }
  public bool Controls(int player, PsSide hand, out PsControlsView view) {
    view = new PsControlsView { Size = Native.SizeOf<PsControlsView>() };
    return Native.Check(Native.ps_world_controls(this, player, hand, ref view));
  }
  public bool Item(string name, out PsItemView view) {
    view = new PsItemView { Size = Native.SizeOf<PsItemView>() };
    return Native.Check(Native.ps_world_item(this, Texts.Argument(name, 1), ref view));
  }
  public bool WouldGrab(int player, PsSide hand, out PsGrabView view) {
    view = new PsGrabView { Size = Native.SizeOf<PsGrabView>() };
    return Native.Check(Native.ps_world_would_grab(this, player, hand, ref view));
  }
  public bool Holster(int player, string name, out PsStowPointView view) {
    view = new PsStowPointView { Size = Native.SizeOf<PsStowPointView>() };
    return Native.Check(Native.ps_world_holster(this, player, Texts.Argument(name, 2), ref view));
  }
  public bool SnapZone(string name, out PsStowPointView view) {
    view = new PsStowPointView { Size = Native.SizeOf<PsStowPointView>() };
    return Native.Check(Native.ps_world_snap_zone(this, Texts.Argument(name, 1), ref view));
  }
  public bool Joint(string name, out PsJointView view) {
    view = new PsJointView { Size = Native.SizeOf<PsJointView>() };
    return Native.Check(Native.ps_world_joint(this, Texts.Argument(name, 1), ref view));
  }
  public bool Pointer(int player, PsSide hand, out PsPointerView view) {
    view = new PsPointerView { Size = Native.SizeOf<PsPointerView>() };
    return Native.Check(Native.ps_world_pointer(this, player, hand, ref view));
  }
  public bool Remote(string name, out PsRemoteView view) {
    view = new PsRemoteView { Size = Native.SizeOf<PsRemoteView>() };
    return Native.Check(Native.ps_world_remote(this, Texts.Argument(name, 1), ref view));
  }
  public bool Function(string target, string name, out PsFunctionView view) {
    view = new PsFunctionView { Size = Native.SizeOf<PsFunctionView>() };
    return Native.Check(Native.ps_world_function(this, Texts.Argument(target, 1), Texts.Argument(name, 2), ref view));
  }
  public bool Box(string item, out PsBoxView view) {
    view = new PsBoxView { Size = Native.SizeOf<PsBoxView>() };
    return Native.Check(Native.ps_world_box(this, Texts.Argument(item, 1), ref view));
  }
  public bool BoxMesh(string item, out PsCrushMesh mesh) {
    mesh = new PsCrushMesh { Size = Native.SizeOf<PsCrushMesh>() };
    return Native.Check(Native.ps_world_box_mesh(this, Texts.Argument(item, 1), ref mesh));
  }
  public bool WouldSnap(string item, out PsSnapPreview preview) {
    preview = new PsSnapPreview { Size = Native.SizeOf<PsSnapPreview>() };
    return Native.Check(Native.ps_world_would_snap(this, Texts.Argument(item, 1), ref preview));
  }
  public bool Stack(string item, out PsStackSummary summary) {
    summary = new PsStackSummary { Size = Native.SizeOf<PsStackSummary>() };
    return Native.Check(Native.ps_world_stack(this, Texts.Argument(item, 1), ref summary));
  }
  public bool WouldStack(string item, out PsStackSummary summary) {
    summary = new PsStackSummary { Size = Native.SizeOf<PsStackSummary>() };
    return Native.Check(Native.ps_world_would_stack(this, Texts.Argument(item, 1), ref summary));
  }
  public bool Line(out PsLineView view) {
    view = new PsLineView { Size = Native.SizeOf<PsLineView>() };
    return Native.Check(Native.ps_world_line(this, ref view));
  }
  public PsRopeView Rope(int player) {
    var view = new PsRopeView { Size = Native.SizeOf<PsRopeView>() };
    Native.Check(Native.ps_world_rope(this, player, ref view));
    return view;
  }
  public bool Actions(int player, out PsActionsView view) {
    view = new PsActionsView { Size = Native.SizeOf<PsActionsView>() };
    return Native.Check(Native.ps_world_actions(this, player, ref view));
  }
  public bool Day(out PsDayView view) {
    view = new PsDayView { Size = Native.SizeOf<PsDayView>() };
    return Native.Check(Native.ps_world_day(this, ref view));
  }
  public bool Volume(string name, out PsVolumeView view) {
    view = new PsVolumeView { Size = Native.SizeOf<PsVolumeView>() };
    return Native.Check(Native.ps_world_volume(this, Texts.Argument(name, 1), ref view));
  }
  public bool Cast(PsProbe probe, out PsProbeHit hit) {
    probe.Size = Native.SizeOf<PsProbe>();
    hit = new PsProbeHit { Size = Native.SizeOf<PsProbeHit>() };
    return Native.Check(Native.ps_world_cast(this, ref probe, ref hit));
  }
  public ulong Hash() {
    var hash = new ulong();
    Native.Check(Native.ps_world_hash(this, ref hash));
    return hash;
  }
  public PsTextList CheckInvariants() {
    var broken = new PsTextList();
    Native.Check(Native.ps_world_check_invariants(this, ref broken));
    return broken;
  }
  public bool PlayerAt(int player, long displayNs, out PsPlayerView view) {
    view = new PsPlayerView { Size = Native.SizeOf<PsPlayerView>() };
    return Native.Check(Native.ps_world_player_at(this, player, displayNs, ref view));
  }
  public bool ItemAt(string name, long displayNs, out PsItemView view) {
    view = new PsItemView { Size = Native.SizeOf<PsItemView>() };
    return Native.Check(Native.ps_world_item_at(this, Texts.Argument(name, 1), displayNs, ref view));
  }
  public bool ActorPoseAt(string name, long displayNs, out PsTransform pose) {
    pose = new PsTransform();
    return Native.Check(Native.ps_world_actor_pose_at(this, Texts.Argument(name, 1), displayNs, ref pose));
  }
  public PsSnapshot TakeSnapshot() {
    var snapshot = new PsSnapshot();
    Native.Check(Native.ps_world_take_snapshot(this, ref snapshot));
    return snapshot;
  }
  public void Restore(PsSnapshot snapshot) {
    Native.Check(Native.ps_world_restore(this, snapshot));
  }
  public void Confirm(long lastTick) {
    Native.Check(Native.ps_world_confirm(this, lastTick));
  }
  public void Save(string file) {
    Native.Check(Native.ps_world_save(this, Texts.Argument(file, 1)));
  }
  public void Load(string file) {
    Native.Check(Native.ps_world_load(this, Texts.Argument(file, 1)));
  }
  public void LoadFrom(PsSource source) {
    Native.Check(Native.ps_world_load_from(this, source));
  }
  public void SubmitEncoded(PsByteList bytes) {
    Native.Check(Native.ps_world_submit_encoded(this, bytes));
  }
  public void KeepFlight(double seconds) {
    Native.Check(Native.ps_world_keep_flight(this, seconds));
  }
  public PsFlight TakeFlight() {
    var flight = new PsFlight();
    Native.Check(Native.ps_world_take_flight(this, ref flight));
    return flight;
  }
  public void Submit(PsAddActor command) {
    command.Size = Native.SizeOf<PsAddActor>();
    command.Type = PsCommandType.AddActor;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsMoveActor command) {
    command.Size = Native.SizeOf<PsMoveActor>();
    command.Type = PsCommandType.MoveActor;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRemoveActor command) {
    command.Size = Native.SizeOf<PsRemoveActor>();
    command.Type = PsCommandType.RemoveActor;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetGravity command) {
    command.Size = Native.SizeOf<PsSetGravity>();
    command.Type = PsCommandType.SetGravity;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSeekMovers command) {
    command.Size = Native.SizeOf<PsSeekMovers>();
    command.Type = PsCommandType.SeekMovers;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetSetting command) {
    command.Size = Native.SizeOf<PsSetSetting>();
    command.Type = PsCommandType.SetSetting;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsJoin command) {
    command.Size = Native.SizeOf<PsJoin>();
    command.Type = PsCommandType.Join;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsLeave command) {
    command.Size = Native.SizeOf<PsLeave>();
    command.Type = PsCommandType.Leave;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsPossess command) {
    command.Size = Native.SizeOf<PsPossess>();
    command.Type = PsCommandType.Possess;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsTeleport command) {
    command.Size = Native.SizeOf<PsTeleport>();
    command.Type = PsCommandType.Teleport;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsImpulse command) {
    command.Size = Native.SizeOf<PsImpulse>();
    command.Type = PsCommandType.Impulse;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetSpeedScale command) {
    command.Size = Native.SizeOf<PsSetSpeedScale>();
    command.Type = PsCommandType.SetSpeedScale;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsAllowLocomotion command) {
    command.Size = Native.SizeOf<PsAllowLocomotion>();
    command.Type = PsCommandType.AllowLocomotion;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSit command) {
    command.Size = Native.SizeOf<PsSit>();
    command.Type = PsCommandType.Sit;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsLeaveSeat command) {
    command.Size = Native.SizeOf<PsLeaveSeat>();
    command.Type = PsCommandType.LeaveSeat;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsMenuChoice command) {
    command.Size = Native.SizeOf<PsMenuChoice>();
    command.Type = PsCommandType.MenuChoice;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetVelocity command) {
    command.Size = Native.SizeOf<PsSetVelocity>();
    command.Type = PsCommandType.SetVelocity;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetCustomLocomotion command) {
    command.Size = Native.SizeOf<PsSetCustomLocomotion>();
    command.Type = PsCommandType.SetCustomLocomotion;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsPutItem command) {
    command.Size = Native.SizeOf<PsPutItem>();
    command.Type = PsCommandType.PutItem;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRemoveItem command) {
    command.Size = Native.SizeOf<PsRemoveItem>();
    command.Type = PsCommandType.RemoveItem;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsGiveItem command) {
    command.Size = Native.SizeOf<PsGiveItem>();
    command.Type = PsCommandType.GiveItem;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRequestItem command) {
    command.Size = Native.SizeOf<PsRequestItem>();
    command.Type = PsCommandType.RequestItem;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsAddItemKinds command) {
    command.Size = Native.SizeOf<PsAddItemKinds>();
    command.Type = PsCommandType.AddItemKinds;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsItemImpulse command) {
    command.Size = Native.SizeOf<PsItemImpulse>();
    command.Type = PsCommandType.ItemImpulse;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetCounter command) {
    command.Size = Native.SizeOf<PsSetCounter>();
    command.Type = PsCommandType.SetCounter;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetJoint command) {
    command.Size = Native.SizeOf<PsSetJoint>();
    command.Type = PsCommandType.SetJoint;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsStowItem command) {
    command.Size = Native.SizeOf<PsStowItem>();
    command.Type = PsCommandType.StowItem;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetFlag command) {
    command.Size = Native.SizeOf<PsSetFlag>();
    command.Type = PsCommandType.SetFlag;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsAddTarget command) {
    command.Size = Native.SizeOf<PsAddTarget>();
    command.Type = PsCommandType.AddTarget;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRemoveTarget command) {
    command.Size = Native.SizeOf<PsRemoveTarget>();
    command.Type = PsCommandType.RemoveTarget;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetStatus command) {
    command.Size = Native.SizeOf<PsSetStatus>();
    command.Type = PsCommandType.SetStatus;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetRemote command) {
    command.Size = Native.SizeOf<PsSetRemote>();
    command.Type = PsCommandType.SetRemote;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsCallFunction command) {
    command.Size = Native.SizeOf<PsCallFunction>();
    command.Type = PsCommandType.CallFunction;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsAnswerCall command) {
    command.Size = Native.SizeOf<PsAnswerCall>();
    command.Type = PsCommandType.AnswerCall;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsHurt command) {
    command.Size = Native.SizeOf<PsHurt>();
    command.Type = PsCommandType.Hurt;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsAimSentry command) {
    command.Size = Native.SizeOf<PsAimSentry>();
    command.Type = PsCommandType.AimSentry;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsFollowPlayer command) {
    command.Size = Native.SizeOf<PsFollowPlayer>();
    command.Type = PsCommandType.FollowPlayer;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsMoveDrone command) {
    command.Size = Native.SizeOf<PsMoveDrone>();
    command.Type = PsCommandType.MoveDrone;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsStartSequence command) {
    command.Size = Native.SizeOf<PsStartSequence>();
    command.Type = PsCommandType.StartSequence;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsStopSequence command) {
    command.Size = Native.SizeOf<PsStopSequence>();
    command.Type = PsCommandType.StopSequence;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsTakeRope command) {
    command.Size = Native.SizeOf<PsTakeRope>();
    command.Type = PsCommandType.TakeRope;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRequestAction command) {
    command.Size = Native.SizeOf<PsRequestAction>();
    command.Type = PsCommandType.RequestAction;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsFinishAction command) {
    command.Size = Native.SizeOf<PsFinishAction>();
    command.Type = PsCommandType.FinishAction;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetActionState command) {
    command.Size = Native.SizeOf<PsSetActionState>();
    command.Type = PsCommandType.SetActionState;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetStat command) {
    command.Size = Native.SizeOf<PsSetStat>();
    command.Type = PsCommandType.SetStat;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetTimeOfDay command) {
    command.Size = Native.SizeOf<PsSetTimeOfDay>();
    command.Type = PsCommandType.SetTimeOfDay;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsSetValue command) {
    command.Size = Native.SizeOf<PsSetValue>();
    command.Type = PsCommandType.SetValue;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsRaiseEvent command) {
    command.Size = Native.SizeOf<PsRaiseEvent>();
    command.Type = PsCommandType.RaiseEvent;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
  public void Submit(PsFromRules command) {
    command.Size = Native.SizeOf<PsFromRules>();
    command.Type = PsCommandType.FromRules;
    Native.Check(Native.ps_world_submit(this, ref command));
  }
}

public partial struct PsSnapshot : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public uint Diff(PsSnapshot other, PsFieldDifference[] fields) {
    if (fields.Length > 0) fields[0].Size = Native.SizeOf<PsFieldDifference>();
    var count = new uint();
    Native.Check(Native.ps_snapshot_diff(this, other, fields, (uint)fields.Length, ref count));
    return count;
  }
  public void Destroy() {
    Native.Check(Native.ps_snapshot_destroy(this));
  }
  public PsByteList Encode() {
    var bytes = new PsByteList();
    Native.Check(Native.ps_snapshot_encode(this, ref bytes));
    return bytes;
  }
  public static PsSnapshot Decode(PsByteList bytes, PsScene scene) {
    var snapshot = new PsSnapshot();
    Native.Check(Native.ps_snapshot_decode(bytes, scene, ref snapshot));
    return snapshot;
  }
}

public partial struct PsFlight : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public void Save(string folder) {
    Native.Check(Native.ps_flight_save(this, Texts.Argument(folder, 1)));
  }
  public void Destroy() {
    Native.Check(Native.ps_flight_destroy(this));
  }
}

public partial struct PsRecorder : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public static PsRecorder Create(string file, PsRecordingHeader header) {
    header.Size = Native.SizeOf<PsRecordingHeader>();
    var recorder = new PsRecorder();
    Native.Check(Native.ps_recorder_create(Texts.Argument(file, 0), ref header, ref recorder));
    return recorder;
  }
  public void Status() {
    Native.Check(Native.ps_recorder_status(this));
  }
  public void Close() {
    Native.Check(Native.ps_recorder_close(this));
  }
  public void Destroy() {
    Native.Check(Native.ps_recorder_destroy(this));
  }
}

public partial struct PsReplay : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public static PsReplay Open(string file) {
    var replay = new PsReplay();
    Native.Check(Native.ps_replay_open(Texts.Argument(file, 0), ref replay));
    return replay;
  }
  public static PsReplay OpenFrom(PsSource source) {
    var replay = new PsReplay();
    Native.Check(Native.ps_replay_open_from(source, ref replay));
    return replay;
  }
  public bool Tick(PsWorld world) {
    return Native.Check(Native.ps_replay_tick(this, world));
  }
  public PsTextList Losses() {
    var losses = new PsTextList();
    Native.Check(Native.ps_replay_losses(this, ref losses));
    return losses;
  }
  public void Destroy() {
    Native.Check(Native.ps_replay_destroy(this));
  }
}

public partial struct PsPreparedShape : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public static PsPreparedShape Create(PsShape shape) {
    var prepared = new PsPreparedShape();
    Native.Check(Native.ps_prepared_shape_create(shape, ref prepared));
    return prepared;
  }
  public void Destroy() {
    Native.Check(Native.ps_prepared_shape_destroy(this));
  }
}

public partial struct PsSource : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public void Destroy() {
    Native.Check(Native.ps_source_destroy(this));
  }
}

public partial struct PsRules : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public void Destroy() {
    Native.Check(Native.ps_rules_destroy(this));
  }
}

public partial struct PsTickPacker : IDisposable {
  public ulong Id;
  public void Dispose() { if (Id != 0) Destroy(); Id = 0; }
  public static PsTickPacker Create(int player) {
    var packer = new PsTickPacker();
    Native.Check(Native.ps_tick_packer_create(player, ref packer));
    return packer;
  }
  public void Push(PsFrame frame) {
    frame.Size = Native.SizeOf<PsFrame>();
    Native.Check(Native.ps_tick_packer_push(this, ref frame));
  }
  public PsByteList Pack(long timeNs) {
    var packet = new PsByteList();
    Native.Check(Native.ps_tick_packer_pack(this, timeNs, ref packet));
    return packet;
  }
  public void Destroy() {
    Native.Check(Native.ps_tick_packer_destroy(this));
  }
}

public static class Ps {
  public static double Sin(double x) {
    var result = new double();
    Native.Check(Native.ps_sin(x, ref result));
    return result;
  }
  public static double Cos(double x) {
    var result = new double();
    Native.Check(Native.ps_cos(x, ref result));
    return result;
  }
  public static double Tan(double x) {
    var result = new double();
    Native.Check(Native.ps_tan(x, ref result));
    return result;
  }
  public static double Atan2(double y, double x) {
    var result = new double();
    Native.Check(Native.ps_atan2(y, x, ref result));
    return result;
  }
  public static double Asin(double x) {
    var result = new double();
    Native.Check(Native.ps_asin(x, ref result));
    return result;
  }
  public static double Acos(double x) {
    var result = new double();
    Native.Check(Native.ps_acos(x, ref result));
    return result;
  }
  public static double Exp(double x) {
    var result = new double();
    Native.Check(Native.ps_exp(x, ref result));
    return result;
  }
  public static double Log(double x) {
    var result = new double();
    Native.Check(Native.ps_log(x, ref result));
    return result;
  }
  public static double Pow(double x, double y) {
    var result = new double();
    Native.Check(Native.ps_pow(x, y, ref result));
    return result;
  }
  public static double RandomAt(long seed, long index) {
    var result = new double();
    Native.Check(Native.ps_random_at(seed, index, ref result));
    return result;
  }
  public static PsText EventName(PsEventType type) {
    var name = new PsText();
    Native.Check(Native.ps_event_name(type, ref name));
    return name;
  }
  public static PsByteList FrameEncode(PsFrame frame) {
    frame.Size = Native.SizeOf<PsFrame>();
    var bytes = new PsByteList();
    Native.Check(Native.ps_frame_encode(ref frame, ref bytes));
    return bytes;
  }
  public static PsFrame FrameDecode(PsByteList bytes) {
    var frame = new PsFrame { Size = Native.SizeOf<PsFrame>() };
    Native.Check(Native.ps_frame_decode(bytes, ref frame));
    return frame;
  }
  public static PsFrame TickUnpack(PsByteList packet) {
    var frame = new PsFrame { Size = Native.SizeOf<PsFrame>() };
    Native.Check(Native.ps_tick_unpack(packet, ref frame));
    return frame;
  }
  public static void ProfileSave(PsProfile profile, string file) {
    Native.Check(Native.ps_profile_save(profile, Texts.Argument(file, 1)));
  }
  public static PsProfile ProfileLoad(string file) {
    var profile = new PsProfile();
    Native.Check(Native.ps_profile_load(Texts.Argument(file, 0), ref profile));
    return profile;
  }
  public static PsVec3 Vec3FromEngine(PsEngine engine, PsQuantity quantity, PsVec3 theirs) {
    var ours = new PsVec3();
    Native.Check(Native.ps_vec3_from_engine(engine, quantity, theirs, ref ours));
    return ours;
  }
  public static PsVec3 Vec3ToEngine(PsEngine engine, PsQuantity quantity, PsVec3 ours) {
    var theirs = new PsVec3();
    Native.Check(Native.ps_vec3_to_engine(engine, quantity, ours, ref theirs));
    return theirs;
  }
  public static PsTransform TransformFromEngine(PsEngine engine, PsTransform theirs) {
    var ours = new PsTransform();
    Native.Check(Native.ps_transform_from_engine(engine, theirs, ref ours));
    return ours;
  }
  public static PsTransform TransformToEngine(PsEngine engine, PsTransform ours) {
    var theirs = new PsTransform();
    Native.Check(Native.ps_transform_to_engine(engine, ours, ref theirs));
    return theirs;
  }
  public static PsByteList CommandEncode(PsAddActor command) {
    command.Size = Native.SizeOf<PsAddActor>();
    command.Type = PsCommandType.AddActor;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAddActor command) {
    command = new PsAddActor { Size = Native.SizeOf<PsAddActor>() };
    command.Type = PsCommandType.AddActor;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsMoveActor command) {
    command.Size = Native.SizeOf<PsMoveActor>();
    command.Type = PsCommandType.MoveActor;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsMoveActor command) {
    command = new PsMoveActor { Size = Native.SizeOf<PsMoveActor>() };
    command.Type = PsCommandType.MoveActor;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRemoveActor command) {
    command.Size = Native.SizeOf<PsRemoveActor>();
    command.Type = PsCommandType.RemoveActor;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRemoveActor command) {
    command = new PsRemoveActor { Size = Native.SizeOf<PsRemoveActor>() };
    command.Type = PsCommandType.RemoveActor;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetGravity command) {
    command.Size = Native.SizeOf<PsSetGravity>();
    command.Type = PsCommandType.SetGravity;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetGravity command) {
    command = new PsSetGravity { Size = Native.SizeOf<PsSetGravity>() };
    command.Type = PsCommandType.SetGravity;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSeekMovers command) {
    command.Size = Native.SizeOf<PsSeekMovers>();
    command.Type = PsCommandType.SeekMovers;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSeekMovers command) {
    command = new PsSeekMovers { Size = Native.SizeOf<PsSeekMovers>() };
    command.Type = PsCommandType.SeekMovers;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetSetting command) {
    command.Size = Native.SizeOf<PsSetSetting>();
    command.Type = PsCommandType.SetSetting;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetSetting command) {
    command = new PsSetSetting { Size = Native.SizeOf<PsSetSetting>() };
    command.Type = PsCommandType.SetSetting;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsJoin command) {
    command.Size = Native.SizeOf<PsJoin>();
    command.Type = PsCommandType.Join;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsJoin command) {
    command = new PsJoin { Size = Native.SizeOf<PsJoin>() };
    command.Type = PsCommandType.Join;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsLeave command) {
    command.Size = Native.SizeOf<PsLeave>();
    command.Type = PsCommandType.Leave;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsLeave command) {
    command = new PsLeave { Size = Native.SizeOf<PsLeave>() };
    command.Type = PsCommandType.Leave;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsPossess command) {
    command.Size = Native.SizeOf<PsPossess>();
    command.Type = PsCommandType.Possess;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsPossess command) {
    command = new PsPossess { Size = Native.SizeOf<PsPossess>() };
    command.Type = PsCommandType.Possess;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsTeleport command) {
    command.Size = Native.SizeOf<PsTeleport>();
    command.Type = PsCommandType.Teleport;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsTeleport command) {
    command = new PsTeleport { Size = Native.SizeOf<PsTeleport>() };
    command.Type = PsCommandType.Teleport;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsImpulse command) {
    command.Size = Native.SizeOf<PsImpulse>();
    command.Type = PsCommandType.Impulse;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsImpulse command) {
    command = new PsImpulse { Size = Native.SizeOf<PsImpulse>() };
    command.Type = PsCommandType.Impulse;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetSpeedScale command) {
    command.Size = Native.SizeOf<PsSetSpeedScale>();
    command.Type = PsCommandType.SetSpeedScale;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetSpeedScale command) {
    command = new PsSetSpeedScale { Size = Native.SizeOf<PsSetSpeedScale>() };
    command.Type = PsCommandType.SetSpeedScale;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsAllowLocomotion command) {
    command.Size = Native.SizeOf<PsAllowLocomotion>();
    command.Type = PsCommandType.AllowLocomotion;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAllowLocomotion command) {
    command = new PsAllowLocomotion { Size = Native.SizeOf<PsAllowLocomotion>() };
    command.Type = PsCommandType.AllowLocomotion;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSit command) {
    command.Size = Native.SizeOf<PsSit>();
    command.Type = PsCommandType.Sit;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSit command) {
    command = new PsSit { Size = Native.SizeOf<PsSit>() };
    command.Type = PsCommandType.Sit;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsLeaveSeat command) {
    command.Size = Native.SizeOf<PsLeaveSeat>();
    command.Type = PsCommandType.LeaveSeat;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsLeaveSeat command) {
    command = new PsLeaveSeat { Size = Native.SizeOf<PsLeaveSeat>() };
    command.Type = PsCommandType.LeaveSeat;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsMenuChoice command) {
    command.Size = Native.SizeOf<PsMenuChoice>();
    command.Type = PsCommandType.MenuChoice;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsMenuChoice command) {
    command = new PsMenuChoice { Size = Native.SizeOf<PsMenuChoice>() };
    command.Type = PsCommandType.MenuChoice;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetVelocity command) {
    command.Size = Native.SizeOf<PsSetVelocity>();
    command.Type = PsCommandType.SetVelocity;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetVelocity command) {
    command = new PsSetVelocity { Size = Native.SizeOf<PsSetVelocity>() };
    command.Type = PsCommandType.SetVelocity;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetCustomLocomotion command) {
    command.Size = Native.SizeOf<PsSetCustomLocomotion>();
    command.Type = PsCommandType.SetCustomLocomotion;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetCustomLocomotion command) {
    command = new PsSetCustomLocomotion { Size = Native.SizeOf<PsSetCustomLocomotion>() };
    command.Type = PsCommandType.SetCustomLocomotion;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsPutItem command) {
    command.Size = Native.SizeOf<PsPutItem>();
    command.Type = PsCommandType.PutItem;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsPutItem command) {
    command = new PsPutItem { Size = Native.SizeOf<PsPutItem>() };
    command.Type = PsCommandType.PutItem;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRemoveItem command) {
    command.Size = Native.SizeOf<PsRemoveItem>();
    command.Type = PsCommandType.RemoveItem;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRemoveItem command) {
    command = new PsRemoveItem { Size = Native.SizeOf<PsRemoveItem>() };
    command.Type = PsCommandType.RemoveItem;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsGiveItem command) {
    command.Size = Native.SizeOf<PsGiveItem>();
    command.Type = PsCommandType.GiveItem;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsGiveItem command) {
    command = new PsGiveItem { Size = Native.SizeOf<PsGiveItem>() };
    command.Type = PsCommandType.GiveItem;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRequestItem command) {
    command.Size = Native.SizeOf<PsRequestItem>();
    command.Type = PsCommandType.RequestItem;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRequestItem command) {
    command = new PsRequestItem { Size = Native.SizeOf<PsRequestItem>() };
    command.Type = PsCommandType.RequestItem;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsAddItemKinds command) {
    command.Size = Native.SizeOf<PsAddItemKinds>();
    command.Type = PsCommandType.AddItemKinds;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAddItemKinds command) {
    command = new PsAddItemKinds { Size = Native.SizeOf<PsAddItemKinds>() };
    command.Type = PsCommandType.AddItemKinds;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsItemImpulse command) {
    command.Size = Native.SizeOf<PsItemImpulse>();
    command.Type = PsCommandType.ItemImpulse;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsItemImpulse command) {
    command = new PsItemImpulse { Size = Native.SizeOf<PsItemImpulse>() };
    command.Type = PsCommandType.ItemImpulse;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetCounter command) {
    command.Size = Native.SizeOf<PsSetCounter>();
    command.Type = PsCommandType.SetCounter;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetCounter command) {
    command = new PsSetCounter { Size = Native.SizeOf<PsSetCounter>() };
    command.Type = PsCommandType.SetCounter;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetJoint command) {
    command.Size = Native.SizeOf<PsSetJoint>();
    command.Type = PsCommandType.SetJoint;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetJoint command) {
    command = new PsSetJoint { Size = Native.SizeOf<PsSetJoint>() };
    command.Type = PsCommandType.SetJoint;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsStowItem command) {
    command.Size = Native.SizeOf<PsStowItem>();
    command.Type = PsCommandType.StowItem;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsStowItem command) {
    command = new PsStowItem { Size = Native.SizeOf<PsStowItem>() };
    command.Type = PsCommandType.StowItem;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetFlag command) {
    command.Size = Native.SizeOf<PsSetFlag>();
    command.Type = PsCommandType.SetFlag;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetFlag command) {
    command = new PsSetFlag { Size = Native.SizeOf<PsSetFlag>() };
    command.Type = PsCommandType.SetFlag;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsAddTarget command) {
    command.Size = Native.SizeOf<PsAddTarget>();
    command.Type = PsCommandType.AddTarget;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAddTarget command) {
    command = new PsAddTarget { Size = Native.SizeOf<PsAddTarget>() };
    command.Type = PsCommandType.AddTarget;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRemoveTarget command) {
    command.Size = Native.SizeOf<PsRemoveTarget>();
    command.Type = PsCommandType.RemoveTarget;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRemoveTarget command) {
    command = new PsRemoveTarget { Size = Native.SizeOf<PsRemoveTarget>() };
    command.Type = PsCommandType.RemoveTarget;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetStatus command) {
    command.Size = Native.SizeOf<PsSetStatus>();
    command.Type = PsCommandType.SetStatus;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetStatus command) {
    command = new PsSetStatus { Size = Native.SizeOf<PsSetStatus>() };
    command.Type = PsCommandType.SetStatus;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetRemote command) {
    command.Size = Native.SizeOf<PsSetRemote>();
    command.Type = PsCommandType.SetRemote;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetRemote command) {
    command = new PsSetRemote { Size = Native.SizeOf<PsSetRemote>() };
    command.Type = PsCommandType.SetRemote;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsCallFunction command) {
    command.Size = Native.SizeOf<PsCallFunction>();
    command.Type = PsCommandType.CallFunction;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsCallFunction command) {
    command = new PsCallFunction { Size = Native.SizeOf<PsCallFunction>() };
    command.Type = PsCommandType.CallFunction;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsAnswerCall command) {
    command.Size = Native.SizeOf<PsAnswerCall>();
    command.Type = PsCommandType.AnswerCall;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAnswerCall command) {
    command = new PsAnswerCall { Size = Native.SizeOf<PsAnswerCall>() };
    command.Type = PsCommandType.AnswerCall;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsHurt command) {
    command.Size = Native.SizeOf<PsHurt>();
    command.Type = PsCommandType.Hurt;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsHurt command) {
    command = new PsHurt { Size = Native.SizeOf<PsHurt>() };
    command.Type = PsCommandType.Hurt;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsAimSentry command) {
    command.Size = Native.SizeOf<PsAimSentry>();
    command.Type = PsCommandType.AimSentry;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsAimSentry command) {
    command = new PsAimSentry { Size = Native.SizeOf<PsAimSentry>() };
    command.Type = PsCommandType.AimSentry;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsFollowPlayer command) {
    command.Size = Native.SizeOf<PsFollowPlayer>();
    command.Type = PsCommandType.FollowPlayer;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsFollowPlayer command) {
    command = new PsFollowPlayer { Size = Native.SizeOf<PsFollowPlayer>() };
    command.Type = PsCommandType.FollowPlayer;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsMoveDrone command) {
    command.Size = Native.SizeOf<PsMoveDrone>();
    command.Type = PsCommandType.MoveDrone;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsMoveDrone command) {
    command = new PsMoveDrone { Size = Native.SizeOf<PsMoveDrone>() };
    command.Type = PsCommandType.MoveDrone;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsStartSequence command) {
    command.Size = Native.SizeOf<PsStartSequence>();
    command.Type = PsCommandType.StartSequence;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsStartSequence command) {
    command = new PsStartSequence { Size = Native.SizeOf<PsStartSequence>() };
    command.Type = PsCommandType.StartSequence;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsStopSequence command) {
    command.Size = Native.SizeOf<PsStopSequence>();
    command.Type = PsCommandType.StopSequence;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsStopSequence command) {
    command = new PsStopSequence { Size = Native.SizeOf<PsStopSequence>() };
    command.Type = PsCommandType.StopSequence;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsTakeRope command) {
    command.Size = Native.SizeOf<PsTakeRope>();
    command.Type = PsCommandType.TakeRope;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsTakeRope command) {
    command = new PsTakeRope { Size = Native.SizeOf<PsTakeRope>() };
    command.Type = PsCommandType.TakeRope;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRequestAction command) {
    command.Size = Native.SizeOf<PsRequestAction>();
    command.Type = PsCommandType.RequestAction;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRequestAction command) {
    command = new PsRequestAction { Size = Native.SizeOf<PsRequestAction>() };
    command.Type = PsCommandType.RequestAction;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsFinishAction command) {
    command.Size = Native.SizeOf<PsFinishAction>();
    command.Type = PsCommandType.FinishAction;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsFinishAction command) {
    command = new PsFinishAction { Size = Native.SizeOf<PsFinishAction>() };
    command.Type = PsCommandType.FinishAction;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetActionState command) {
    command.Size = Native.SizeOf<PsSetActionState>();
    command.Type = PsCommandType.SetActionState;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetActionState command) {
    command = new PsSetActionState { Size = Native.SizeOf<PsSetActionState>() };
    command.Type = PsCommandType.SetActionState;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetStat command) {
    command.Size = Native.SizeOf<PsSetStat>();
    command.Type = PsCommandType.SetStat;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetStat command) {
    command = new PsSetStat { Size = Native.SizeOf<PsSetStat>() };
    command.Type = PsCommandType.SetStat;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetTimeOfDay command) {
    command.Size = Native.SizeOf<PsSetTimeOfDay>();
    command.Type = PsCommandType.SetTimeOfDay;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetTimeOfDay command) {
    command = new PsSetTimeOfDay { Size = Native.SizeOf<PsSetTimeOfDay>() };
    command.Type = PsCommandType.SetTimeOfDay;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsSetValue command) {
    command.Size = Native.SizeOf<PsSetValue>();
    command.Type = PsCommandType.SetValue;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsSetValue command) {
    command = new PsSetValue { Size = Native.SizeOf<PsSetValue>() };
    command.Type = PsCommandType.SetValue;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsRaiseEvent command) {
    command.Size = Native.SizeOf<PsRaiseEvent>();
    command.Type = PsCommandType.RaiseEvent;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsRaiseEvent command) {
    command = new PsRaiseEvent { Size = Native.SizeOf<PsRaiseEvent>() };
    command.Type = PsCommandType.RaiseEvent;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
  public static PsByteList CommandEncode(PsFromRules command) {
    command.Size = Native.SizeOf<PsFromRules>();
    command.Type = PsCommandType.FromRules;
    var bytes = new PsByteList();
    Native.Check(Native.ps_command_encode(ref command, ref bytes));
    return bytes;
  }
  public static bool CommandDecode(PsByteList bytes, out PsFromRules command) {
    command = new PsFromRules { Size = Native.SizeOf<PsFromRules>() };
    command.Type = PsCommandType.FromRules;
    return Native.Check(Native.ps_command_decode(bytes, ref command));
  }
}

static partial class Native {
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_source_destroy(PsSource source);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_probe_init(ref PsProbe probe);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_load(byte[] file, ref PsSceneOptions options, ref PsScene scene);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_load_from(PsSource source, ref PsSceneOptions options, ref PsScene scene);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_build(byte[] text, PsNamedMeshList meshes, ref PsSceneOptions options, ref PsScene scene);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_hash(PsScene scene, ref ulong hash);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_tick_rate(PsScene scene, ref int rate);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_revision(PsScene scene, ref int revision);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_notes(PsScene scene, ref PsTextList notes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_export(PsScene scene, byte[] folder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_destroy(PsScene scene);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_rules_destroy(PsRules rules);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_scene_with_rules(PsScene scene, PsRules rules, ref PsScene ruled);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_rule_setting(PsWorld world, byte[] name, ref double value);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_sin(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_cos(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tan(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_atan2(double y, double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_asin(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_acos(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_exp(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_log(double x, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_pow(double x, double y, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_random_at(long seed, long index, ref double result);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_prepared_shape_create(PsShape shape, ref PsPreparedShape prepared);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_prepared_shape_destroy(PsPreparedShape prepared);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_create(PsScene scene, PsRecorder recorder, ref PsWorld world);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_push(PsWorld world, ref PsFrame frame);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit_prepared(PsWorld world, ref PsAddActor command, PsPreparedShape prepared);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_advance_to(PsWorld world, long timeNs, ref int ticks);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_tick(PsWorld world, long timeNs);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_step(PsWorld world, PsPacketList packets);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_last_tick(PsWorld world, ref long tick);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_time(PsWorld world, ref double seconds);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_tick_seconds(PsWorld world, ref double seconds);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_destroy(PsWorld world);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_events(PsWorld world, [In, Out] PsEvent[] events, uint room, ref uint count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_menu(PsWorld world, int player, [In, Out] PsMenuItem[] items, uint room, ref uint count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_debug_shapes(PsWorld world, PsDrawn which, [In, Out] PsDebugShape[] shapes, uint room, ref uint count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_costs(PsWorld world, [In, Out] PsSystemCost[] costs, uint room, ref uint count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_snapshot_diff(PsSnapshot snapshot, PsSnapshot other, [In, Out] PsFieldDifference[] fields, uint room, ref uint count);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_players(PsWorld world, ref PsIntList players);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_player(PsWorld world, int player, ref PsPlayerView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_actor_pose(PsWorld world, byte[] name, ref PsTransform pose);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_items(PsWorld world, ref PsTextList names);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_sentry(PsWorld world, byte[] name, ref PsSentryView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_drone(PsWorld world, byte[] name, ref PsDroneView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_value(PsWorld world, byte[] name, ref PsValueView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_movement(PsWorld world, int player, ref PsMovementView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_controls(PsWorld world, int player, PsSide hand, ref PsControlsView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_item(PsWorld world, byte[] name, ref PsItemView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_would_grab(PsWorld world, int player, PsSide hand, ref PsGrabView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_holster(PsWorld world, int player, byte[] name, ref PsStowPointView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_snap_zone(PsWorld world, byte[] name, ref PsStowPointView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_joint(PsWorld world, byte[] name, ref PsJointView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_pointer(PsWorld world, int player, PsSide hand, ref PsPointerView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_remote(PsWorld world, byte[] name, ref PsRemoteView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_function(PsWorld world, byte[] target, byte[] name, ref PsFunctionView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_box(PsWorld world, byte[] item, ref PsBoxView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_box_mesh(PsWorld world, byte[] item, ref PsCrushMesh mesh);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_would_snap(PsWorld world, byte[] item, ref PsSnapPreview preview);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_stack(PsWorld world, byte[] item, ref PsStackSummary summary);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_would_stack(PsWorld world, byte[] item, ref PsStackSummary summary);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_line(PsWorld world, ref PsLineView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_rope(PsWorld world, int player, ref PsRopeView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_actions(PsWorld world, int player, ref PsActionsView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_day(PsWorld world, ref PsDayView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_volume(PsWorld world, byte[] name, ref PsVolumeView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_cast(PsWorld world, ref PsProbe probe, ref PsProbeHit hit);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_hash(PsWorld world, ref ulong hash);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_check_invariants(PsWorld world, ref PsTextList broken);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_event_name(PsEventType type, ref PsText name);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_player_at(PsWorld world, int player, long displayNs, ref PsPlayerView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_item_at(PsWorld world, byte[] name, long displayNs, ref PsItemView view);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_actor_pose_at(PsWorld world, byte[] name, long displayNs, ref PsTransform pose);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_take_snapshot(PsWorld world, ref PsSnapshot snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_restore(PsWorld world, PsSnapshot snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_confirm(PsWorld world, long lastTick);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_snapshot_destroy(PsSnapshot snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_save(PsWorld world, byte[] file);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_load(PsWorld world, byte[] file);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_load_from(PsWorld world, PsSource source);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_frame_encode(ref PsFrame frame, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_frame_decode(PsByteList bytes, ref PsFrame frame);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit_encoded(PsWorld world, PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_snapshot_encode(PsSnapshot snapshot, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_snapshot_decode(PsByteList bytes, PsScene scene, ref PsSnapshot snapshot);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tick_packer_create(int player, ref PsTickPacker packer);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tick_packer_push(PsTickPacker packer, ref PsFrame frame);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tick_packer_pack(PsTickPacker packer, long timeNs, ref PsByteList packet);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tick_packer_destroy(PsTickPacker packer);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_tick_unpack(PsByteList packet, ref PsFrame frame);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_keep_flight(PsWorld world, double seconds);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_take_flight(PsWorld world, ref PsFlight flight);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_flight_save(PsFlight flight, byte[] folder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_flight_destroy(PsFlight flight);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_recorder_create(byte[] file, ref PsRecordingHeader header, ref PsRecorder recorder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_recorder_status(PsRecorder recorder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_recorder_close(PsRecorder recorder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_recorder_destroy(PsRecorder recorder);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_replay_open(byte[] file, ref PsReplay replay);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_replay_open_from(PsSource source, ref PsReplay replay);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_replay_tick(PsReplay replay, PsWorld world);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_replay_losses(PsReplay replay, ref PsTextList losses);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_replay_destroy(PsReplay replay);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_profile_save(PsProfile profile, byte[] file);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_profile_load(byte[] file, ref PsProfile profile);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_vec3_from_engine(PsEngine engine, PsQuantity quantity, PsVec3 theirs, ref PsVec3 ours);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_vec3_to_engine(PsEngine engine, PsQuantity quantity, PsVec3 ours, ref PsVec3 theirs);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_transform_from_engine(PsEngine engine, PsTransform theirs, ref PsTransform ours);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_transform_to_engine(PsEngine engine, PsTransform ours, ref PsTransform theirs);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAddActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAddActor command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAddActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAddActor command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsMoveActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsMoveActor command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsMoveActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsMoveActor command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRemoveActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRemoveActor command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRemoveActor command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRemoveActor command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetGravity command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetGravity command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetGravity command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetGravity command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSeekMovers command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSeekMovers command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSeekMovers command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSeekMovers command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetSetting command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetSetting command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetSetting command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetSetting command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsJoin command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsJoin command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsJoin command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsJoin command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsLeave command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsLeave command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsLeave command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsLeave command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsPossess command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsPossess command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsPossess command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsPossess command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsTeleport command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsTeleport command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsTeleport command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsTeleport command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsImpulse command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsImpulse command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsImpulse command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsImpulse command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetSpeedScale command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetSpeedScale command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetSpeedScale command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetSpeedScale command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAllowLocomotion command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAllowLocomotion command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAllowLocomotion command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAllowLocomotion command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSit command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSit command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSit command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSit command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsLeaveSeat command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsLeaveSeat command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsLeaveSeat command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsLeaveSeat command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsMenuChoice command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsMenuChoice command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsMenuChoice command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsMenuChoice command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetVelocity command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetVelocity command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetVelocity command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetVelocity command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetCustomLocomotion command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetCustomLocomotion command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetCustomLocomotion command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetCustomLocomotion command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsPutItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsPutItem command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsPutItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsPutItem command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRemoveItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRemoveItem command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRemoveItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRemoveItem command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsGiveItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsGiveItem command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsGiveItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsGiveItem command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRequestItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRequestItem command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRequestItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRequestItem command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAddItemKinds command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAddItemKinds command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAddItemKinds command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAddItemKinds command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsItemImpulse command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsItemImpulse command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsItemImpulse command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsItemImpulse command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetCounter command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetCounter command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetCounter command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetCounter command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetJoint command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetJoint command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetJoint command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetJoint command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsStowItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsStowItem command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsStowItem command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsStowItem command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetFlag command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetFlag command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetFlag command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetFlag command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAddTarget command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAddTarget command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAddTarget command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAddTarget command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRemoveTarget command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRemoveTarget command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRemoveTarget command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRemoveTarget command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetStatus command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetStatus command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetStatus command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetStatus command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetRemote command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetRemote command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetRemote command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetRemote command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsCallFunction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsCallFunction command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsCallFunction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsCallFunction command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAnswerCall command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAnswerCall command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAnswerCall command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAnswerCall command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsHurt command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsHurt command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsHurt command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsHurt command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsAimSentry command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsAimSentry command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsAimSentry command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsAimSentry command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsFollowPlayer command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsFollowPlayer command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsFollowPlayer command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsFollowPlayer command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsMoveDrone command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsMoveDrone command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsMoveDrone command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsMoveDrone command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsStartSequence command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsStartSequence command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsStartSequence command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsStartSequence command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsStopSequence command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsStopSequence command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsStopSequence command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsStopSequence command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsTakeRope command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsTakeRope command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsTakeRope command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsTakeRope command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRequestAction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRequestAction command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRequestAction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRequestAction command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsFinishAction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsFinishAction command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsFinishAction command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsFinishAction command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetActionState command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetActionState command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetActionState command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetActionState command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetStat command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetStat command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetStat command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetStat command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetTimeOfDay command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetTimeOfDay command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetTimeOfDay command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetTimeOfDay command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsSetValue command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsSetValue command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsSetValue command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsSetValue command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsRaiseEvent command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsRaiseEvent command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsRaiseEvent command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsRaiseEvent command, uint size, PsCommandType type);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_world_submit(PsWorld world, ref PsFromRules command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_encode(ref PsFromRules command, ref PsByteList bytes);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_decode(PsByteList bytes, ref PsFromRules command);
  [DllImport(Library, CallingConvention = Cdecl)]
  public static extern PsResult ps_command_init(ref PsFromRules command, uint size, PsCommandType type);
}

}  // namespace Playspace
