// Every struct of 0.1, with each field as (type, name, default).
#include "pin_struct.h"

namespace playspace::release_0_1 {
namespace {

// A macro's argument cannot hold a bare comma.
using Float3 = std::array<float, 3>;
using Float4 = std::array<float, 4>;
using Double5 = std::array<double, 5>;
using TwoControllers = std::array<Controller, 2>;
using TwoTransforms = std::array<Transform, 2>;
using TwoHands = std::array<HandView, 2>;

TEST(Release01Structs, Values) {
  PIN_STRUCT(Vector3, (double, x, 0), (double, y, 0), (double, z, 0));
  PIN_STRUCT(Quaternion, (double, x, 0), (double, y, 0), (double, z, 0), (double, w, 1));
  PIN_STRUCT(Transform, (Vector3, position), (Quaternion, rotation));
  PIN_STRUCT(Error, (std::string, message));
  PIN_STRUCT(DevicePose, (Tracking, tracking, Tracking::kLost), (Float3, position),
             (Float4, orientation, 0, 0, 0, 1), (bool, has_linear_velocity, false),
             (bool, has_angular_velocity, false), (Float3, linear_velocity),
             (Float3, angular_velocity));
  PIN_STRUCT(Controller, (DevicePose, pose), (DevicePose, aim), (float, grip, 0),
             (float, trigger, 0), (float, stick_x, 0), (float, stick_y, 0),
             (std::uint32_t, buttons, 0));
  PIN_STRUCT(SpaceChange, (bool, announced, false), (std::int64_t, time_ns, 0),
             (bool, has_pose, false), (Float3, position), (Float4, orientation, 0, 0, 0, 1));
  PIN_STRUCT(Frame, (std::int64_t, time_ns, 0), (int, player, 0), (DevicePose, head),
             (TwoControllers, hands), (SpaceChange, space_change));
  PIN_STRUCT(Advance, (std::int64_t, time_ns, 0), (bool, one_tick, false));
  PIN_STRUCT(Preferences, (bool, seated, false), (double, height_offset, 0),
             (bool, left_handed, false), (TurnStyle, turn, TurnStyle::kSceneDefault),
             (MoveDirection, direction, MoveDirection::kSceneDefault), (double, speed, 1));
  PIN_STRUCT(Profile, (TrackingSpace, space, TrackingSpace::kFloorLevel), (double, floor_height, 0),
             (double, eye_height, 1.65), (double, seated_eye_height, 1.2), (bool, assumed, false),
             (Preferences, preferences));
  PIN_STRUCT(Duration, (std::int64_t, ns, 0));
}

TEST(Release01Structs, Scenes) {
  PIN_STRUCT(SceneOptions, (std::optional<Vector3>, spawn), (std::vector<std::string>, settings));
  PIN_STRUCT(NamedMesh, (std::string, name), (Triangles, triangles));
  PIN_STRUCT(Triangles, (std::vector<Vector3>, vertices), (std::vector<std::uint32_t>, indices));
  PIN_STRUCT(DebugShape, (DebugShape::Kind, kind, DebugShape::Kind::kSphere), (std::string, label),
             (std::uint32_t, color, 0), (Transform, pose), (Vector3, size),
             (std::shared_ptr<const Triangles>, mesh));
  PIN_STRUCT(Probe, (Probe::Kind, kind, Probe::Kind::kRay), (Vector3, size), (Transform, from),
             (Vector3, move), (std::uint32_t, layers, 0xffffffff), (bool, items, true),
             (std::string, ignore));
  PIN_STRUCT(ProbeHit, (double, distance, 0), (Vector3, point), (Vector3, normal),
             (std::string, actor), (std::string, tag), (std::string, item),
             (std::string, component));
  PIN_STRUCT(SystemCost, (std::string_view, system), (std::int64_t, last_ns, 0),
             (std::int64_t, mean_ns, 0), (std::int64_t, worst_ns, 0));
  PIN_STRUCT(Event, (std::int64_t, tick, 0), (double, time, 0),
             (EventType, type, EventType::kInputGap), (int, player, -1), (int, hand, -1),
             (Vector3, position), (double, value, 0), (std::string, actor), (std::string, tag),
             (std::string, detail));
  PIN_STRUCT(FieldDifference, (std::string, field), (std::string, first), (std::string, second));
}

TEST(Release01Structs, Players) {
  PIN_STRUCT(Velocity, (Vector3, linear), (Vector3, angular));
  PIN_STRUCT(HandView, (bool, tracked, false), (Transform, ghost), (Transform, solid),
             (Velocity, velocity), (HandPose, pose, HandPose::kOpen), (Double5, curls));
  PIN_STRUCT(Skeleton, (Transform, neck), (Transform, torso), (Transform, hips),
             (TwoTransforms, feet));
  PIN_STRUCT(TeleportAim, (std::vector<Vector3>, arc), (bool, valid, false), (Vector3, landing),
             (Vector3, facing));
  PIN_STRUCT(PlayerView, (int, player, 0), (std::string, pawn), (Mode, mode, Mode::kWaiting),
             (bool, grounded, false), (Transform, rig), (Vector3, feet), (Vector3, up, 0, 1, 0),
             (double, height, 0), (Velocity, body_velocity), (Transform, head),
             (Velocity, head_velocity), (double, fade, 0), (TwoHands, hands), (Skeleton, skeleton),
             (std::optional<TeleportAim>, teleport),
             (CalibrationStep, calibration, CalibrationStep::kNone),
             (std::optional<Profile>, profile), (double, health, 0));
  PIN_STRUCT(MenuItem, (MenuKey, key, MenuKey::kRecenter),
             (MenuItem::Kind, kind, MenuItem::Kind::kAction), (std::string_view, label),
             (double, value, 0), (double, min, 0), (double, max, 0));
}

TEST(Release01Structs, Items) {
  PIN_STRUCT(ComponentView, (std::string, name), (std::string, logic),
             (ComponentState, state, ComponentState::kResting), (Transform, pose),
             (double, value, 0), (Vector3, values), (int, player, -1), (int, hand, -1));
  PIN_STRUCT(ItemView, (std::string, name), (std::string, kind), (Transform, pose),
             (Velocity, velocity), (bool, asleep, false), (std::string, parent),
             (std::vector<ComponentView>, components));
  PIN_STRUCT(GrabView, (std::string, item), (std::string, component));
  PIN_STRUCT(SupportView, (std::string, item), (double, share, 0));
  PIN_STRUCT(BoxView, (std::vector<SupportView>, rests_on), (double, load, 0), (Vector3, crush),
             (bool, crushed, false));
  PIN_STRUCT(CrushMesh, (std::span<const Float3>, vertices), (std::span<const Float3>, normals),
             (std::span<const std::uint32_t>, indices), (std::uint64_t, revision, 0));
  PIN_STRUCT(SnapPreview, (Transform, pose), (std::string, onto));
  PIN_STRUCT(StackSummary, (int, boxes, 0), (double, height, 0), (double, mass, 0),
             (Vector3, centre_of_mass), (std::vector<std::string>, crushed));
  PIN_STRUCT(FunctionStatus, (bool, on, false), (bool, available, true));
  PIN_STRUCT(Link, (Link::By, by, Link::By::kActorName), (std::string, target),
             (std::string, function));
  PIN_STRUCT(FunctionView, (int, id, 0), (int, target_id, 0), (FunctionStatus, status));
  PIN_STRUCT(RemoteView, (int, id, 0), (int, function_id, 0),
             (std::optional<FunctionStatus>, status), (std::string, refusal), (Transform, pose),
             (double, depth, 0), (bool, down, false));
}

TEST(Release01Structs, AgentsAndStory) {
  PIN_STRUCT(SentryView, (SentryMode, mode, SentryMode::kSearching), (Transform, base),
             (double, sweep_radius, 0), (Transform, eye), (Vector3, gaze),
             (double, sight_radius, 0), (std::string, target));
  PIN_STRUCT(DroneView, (DroneMode, mode, DroneMode::kIdle), (Transform, pose), (Vector3, velocity),
             (int, player, 0));
  PIN_STRUCT(LineView, (std::string, sequence), (int, line, 0), (int, player, 0),
             (std::string, subtitle), (std::string, audio), (double, seconds, 0));
  PIN_STRUCT(RopeView, (RopeMode, mode, RopeMode::kNone), (std::string, rope),
             (double, progress, 0));
  PIN_STRUCT(StatView, (std::string, name), (double, value, 0));
  PIN_STRUCT(ActionsView, (std::string, state), (double, seconds, 0), (std::string, action),
             (std::string, focus), (std::vector<StatView>, stats));
  PIN_STRUCT(DayView, (double, hours, 0), (Vector3, sun));
}

TEST(Release01Structs, Recordings) {
  PIN_STRUCT(RecordingHeader, (std::string, device), (std::string, source),
             (std::optional<Profile>, profile));
  PIN_STRUCT(ReadOptions, (Path, mapping), (Progress, progress));
  PIN_STRUCT(RecordingInfo, (std::string, format), (RecordingHeader, header),
             (std::int64_t, frames, 0), (std::int64_t, commands, 0), (int, players, 0),
             (double, seconds, 0), (double, rate_hz, 0), (double, longest_gap_seconds, 0),
             (double, head_height_min, 0), (double, head_height_median, 0),
             (double, head_height_max, 0), (std::int64_t, trigger_presses, 0),
             (std::vector<std::string>, notes), (std::vector<std::string>, losses));
  PIN_STRUCT(NarrativeOptions, (Path, scene), (Path, audio));
  PIN_STRUCT(SequenceSummary, (std::string, name), (int, lines, 0), (double, seconds, 0));
  PIN_STRUCT(NarrativeSummary, (std::vector<SequenceSummary>, sequences),
             (std::vector<std::string>, notes));
  PIN_STRUCT(ExploreOptions, (SceneOptions, scene), (std::vector<Path>, motion),
             (std::uint64_t, seed, 1), (std::int64_t, ticks, 200'000), (int, jobs, 0),
             (double, trap_area, 64), (Path, out), (Path, report), (Progress, progress));
  PIN_STRUCT(Finding, (Finding::Kind, kind, Finding::Kind::kInvariant), (std::string, name),
             (std::string, text), (Vector3, position), (double, seconds, 0));
  PIN_STRUCT(Exploration, (std::int64_t, ticks, 0), (std::int64_t, places, 0),
             (std::vector<Mode>, modes), (std::vector<Finding>, findings),
             (std::vector<std::string>, notes));
}

TEST(Release01Structs, Runs) {
  PIN_STRUCT(RunOptions, (SceneOptions, scene), (Path, mapping), (Path, trace), (Path, events),
             (Path, report), (Progress, progress));
  PIN_STRUCT(EventCount, (EventType, type, EventType::kInputGap), (std::int64_t, count, 0));
  PIN_STRUCT(Failure, (std::int64_t, tick, 0), (std::string, text));
  PIN_STRUCT(PeakAndTotal, (double, peak, 0), (double, total, 0));
  PIN_STRUCT(ComfortMoment, (std::int64_t, tick, 0), (double, metres, 0), (double, degrees, 0));
  PIN_STRUCT(Comfort, (int, player, 0), (std::string, cause), (PeakAndTotal, translation),
             (PeakAndTotal, acceleration), (PeakAndTotal, rotation),
             (std::vector<ComfortMoment>, worst));
  PIN_STRUCT(RunSummary, (std::int64_t, ticks, 0), (double, seconds, 0), (std::uint64_t, hash, 0),
             (std::vector<PlayerView>, players), (std::vector<EventCount>, events),
             (std::int64_t, broken_ticks, 0), (std::vector<Failure>, broken_invariants),
             (int, expectations, 0), (std::vector<Failure>, unmet_expectations),
             (std::vector<Comfort>, comfort), (std::vector<std::string>, notes),
             (std::vector<std::string>, losses));
  PIN_STRUCT(TimeRange, (double, from, 0), (double, to, std::numeric_limits<double>::infinity()));
  PIN_STRUCT(Divergence, (std::int64_t, tick, 0), (double, time, 0), (std::string, reason),
             (std::vector<FieldDifference>, fields), (std::vector<FieldDifference>, scene));
  PIN_STRUCT(VerifyOptions, (std::vector<std::string>, settings),
             (std::optional<double>, tolerance), (bool, bless, false), (Progress, progress));
  PIN_STRUCT(Verdict, (RunSummary, run), (std::optional<Divergence>, divergence),
             (bool, blessed, false));
  PIN_STRUCT(DiffOptions, (std::optional<double>, tolerance), (Path, report), (Path, scene));
}

TEST(Release01Structs, SuitesAndBenchmarks) {
  PIN_STRUCT(CaseResult, (Path, folder),
             (CaseResult::Outcome, outcome, CaseResult::Outcome::kError), (std::string, account),
             (double, seconds, 0), (std::optional<Verdict>, verdict));
  PIN_STRUCT(Shard, (int, index, 1), (int, count, 1));
  PIN_STRUCT(SuiteOptions, (VerifyOptions, verify), (int, jobs, 0), (Shard, shard), (Path, junit),
             (Path, report), (std::function<void(const CaseResult&)>, on_result));
  PIN_STRUCT(BenchOptions, (SceneOptions, scene), (Path, mapping), (std::optional<int>, passes),
             (Clock, clock), (std::function<std::int64_t()>, allocations), (Path, trace_events),
             (Path, against), (double, threshold_percent, 10), (Progress, progress));
  PIN_STRUCT(SystemShare, (std::string, system), (double, share, 0));
  PIN_STRUCT(SlowTick, (std::int64_t, tick, 0), (double, us, 0), (std::string, system));
  PIN_STRUCT(FigureChange, (std::string, figure), (double, old_us, 0), (double, new_us, 0),
             (double, noise_us, 0), (bool, slower, false));
  PIN_STRUCT(Benchmark, (std::uint64_t, scene_hash, 0), (std::uint64_t, input_hash, 0),
             (std::int64_t, ticks, 0), (int, passes, 0), (double, mean_us, 0),
             (double, median_us, 0), (double, p99_us, 0), (double, worst_us, 0),
             (double, mean_noise_us, 0), (double, p99_noise_us, 0), (double, times_real_time, 0),
             (std::optional<std::int64_t>, warm_up_allocations),
             (std::optional<std::int64_t>, allocations), (std::vector<SystemShare>, systems),
             (std::vector<SlowTick>, slowest), (std::vector<FigureChange>, against),
             (std::vector<std::string>, notes), (std::vector<std::string>, losses));
}

TEST(Release01Structs, CommandsForActorsAndPlayers) {
  PIN_STRUCT(Shape, (Shape::Kind, kind, Shape::Kind::kBox), (Vector3, size, 1, 1, 1),
             (std::vector<Vector3>, vertices), (std::vector<std::uint32_t>, indices));
  PIN_STRUCT(AddActor, (std::string, name), (Shape, shape), (Transform, pose), (std::string, tag),
             (std::uint32_t, layers, 1), (bool, climbable, false));
  PIN_STRUCT(MoveActor, (std::string, name), (Transform, pose));
  PIN_STRUCT(RemoveActor, (std::string, name));
  PIN_STRUCT(SetSetting, (std::string, path), (double, value, 0));
  PIN_STRUCT(SetGravity, (Vector3, gravity));
  PIN_STRUCT(SeekMovers, (double, seconds, 0), (std::string, actor));
  PIN_STRUCT(Join, (int, player, 0), (std::optional<Profile>, profile), (std::string, spawn));
  PIN_STRUCT(Leave, (int, player, 0));
  PIN_STRUCT(Possess, (int, player, 0), (std::string, pawn));
  PIN_STRUCT(Teleport, (int, player, 0), (Vector3, feet), (std::optional<double>, heading_degrees),
             (Vector3, velocity), (Vector3, lean), (Vector3, up));
  PIN_STRUCT(Impulse, (int, player, 0), (Vector3, velocity));
  PIN_STRUCT(SetSpeedScale, (int, player, 0), (double, scale, 1));
  PIN_STRUCT(AllowLocomotion, (int, player, 0), (Locomotion, kind, Locomotion::kWalk),
             (bool, allowed, true));
  PIN_STRUCT(Sit, (int, player, 0), (std::string, seat));
  PIN_STRUCT(LeaveSeat, (int, player, 0));
  PIN_STRUCT(MenuChoice, (int, player, 0), (MenuKey, key, MenuKey::kRecenter), (double, value, 0));
}

TEST(Release01Structs, CommandsForItemsAndTheRest) {
  PIN_STRUCT(ComponentSetting, (std::string, name), (std::string, logic), (Vector3, values));
  PIN_STRUCT(PutItem, (std::string, name), (std::string, kind), (Transform, pose),
             (Vector3, velocity), (Vector3, spin), (std::vector<ComponentSetting>, components),
             (std::string, attached_to), (std::string, point), (Vector3, crush),
             (bool, crushed, false));
  PIN_STRUCT(RemoveItem, (std::string, name));
  PIN_STRUCT(GiveItem, (int, player, 0), (Side, hand, kRight), (std::string, item),
             (std::string, component), (bool, sticky, false));
  PIN_STRUCT(RequestItem, (std::string, item), (std::string, component), (int, by_player, -1),
             (Side, hand, kRight));
  PIN_STRUCT(SetFlag, (std::string, name), (bool, on, true));
  PIN_STRUCT(FunctionDefault, (std::string, name), (FunctionStatus, status));
  PIN_STRUCT(AddTarget, (std::string, name), (std::string, nickname),
             (std::vector<FunctionDefault>, functions), (bool, asks, false));
  PIN_STRUCT(RemoveTarget, (std::string, name));
  PIN_STRUCT(SetStatus, (std::string, target), (std::string, function), (std::optional<Wish>, on),
             (std::optional<Wish>, available));
  PIN_STRUCT(SetRemote, (std::string, name), (Link, link));
  PIN_STRUCT(CallFunction, (std::string, remote), (int, function_id, 0), (Wish, wish, Wish::kOn),
             (int, by_player, -1));
  PIN_STRUCT(AnswerCall, (int, id, 0), (bool, accept, true), (std::string, reason));
  PIN_STRUCT(Hurt, (int, player, 0), (double, damage, 0));
  PIN_STRUCT(AimSentry, (std::string, name), (double, heading_degrees, 0));
  PIN_STRUCT(FollowPlayer, (std::string, drone), (int, player, 0), (bool, follows, true));
  PIN_STRUCT(MoveDrone, (std::string, name), (Vector3, position));
  PIN_STRUCT(StartSequence, (int, player, 0), (std::string, sequence), (int, line, 0));
  static_assert(std::is_aggregate_v<StopSequence>);
  PIN_STRUCT(TakeRope, (int, player, 0), (std::string, rope));
  PIN_STRUCT(RequestAction, (int, player, 0), (std::string, action));
  PIN_STRUCT(FinishAction, (int, player, 0), (bool, played, true));
  PIN_STRUCT(SetActionState, (int, player, 0), (std::string, state), (std::string, action));
  PIN_STRUCT(SetStat, (int, player, 0), (std::string, stat), (double, value, 0));
  PIN_STRUCT(SetTimeOfDay, (double, hours, 12));
}

}  // namespace
}  // namespace playspace::release_0_1
