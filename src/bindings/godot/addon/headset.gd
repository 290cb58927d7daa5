extends RefCounted
## Reads Godot's XR trackers as frames, by the names in its default action map.

signal sticks_clicked

const _HANDS: Array[StringName] = [&"left_hand", &"right_hand"]
## In the order of the bits of Controller::buttons.
const _BUTTONS: Array[StringName] = [
	&"ax_button", &"by_button", &"primary_click", &"menu_button",
	&"ax_touch", &"by_touch", &"primary_touch", &"trigger_touch",
]
const _HAND_TRACKERS: Array[StringName] = [&"/user/hand_tracker/left", &"/user/hand_tracker/right"]
## Undoes the turn that Godot gives OpenXR's joints, to fit its humanoid skeleton.
const _TO_OPENXR_JOINT: Quaternion = Quaternion(0, sqrt(0.5), -sqrt(0.5), 0)
const _CONTROLLER_HELD: int = 1 << 9
const _STICK_CLICK: int = 1 << 2
const _PULSE_SECONDS: float = 0.03
const _LONGEST_FRAME_NS: int = 250_000_000

var _interface: XRInterface
var _openxr: OpenXRAPIExtension
var _displayed_ns: int = 0
var _recentered: bool = false
var _sticks_down: bool = false


func _init(interface: XRInterface, viewport: Viewport) -> void:
	_interface = interface
	viewport.use_xr = true
	DisplayServer.window_set_vsync_mode(DisplayServer.VSYNC_DISABLED)
	if interface is OpenXRInterface:
		_openxr = OpenXRAPIExtension.new()
		(interface as OpenXRInterface).pose_recentered.connect(_on_recentered)
	if XRServer.world_scale != 1.0:
		push_warning("Playspace: the origin's world_scale should be 1, since real motion is 1:1")


func device_name() -> String:
	var system: Dictionary = _interface.get_system_info()
	return system.get("OpenXRSystemName", _interface.get_name())


## The poses are predicted for the runtime's display times, which are steadier than Godot's clock.
func frame_duration_ns(delta: float) -> int:
	var before_ns: int = _displayed_ns
	_displayed_ns = _openxr.get_predicted_display_time() if _openxr != null else 0
	var duration_ns: int = _displayed_ns - before_ns
	if duration_ns <= 0 or duration_ns > _LONGEST_FRAME_NS:
		return roundi(delta * 1e9)
	return roundi(duration_ns * Engine.time_scale)


func read(time_ns: int) -> Dictionary:
	var hands: Array[Dictionary] = [_controller(_HANDS[0]), _controller(_HANDS[1])]
	var frame: Dictionary = {head = _pose(XRServer.get_tracker(&"head"), &"default"), hands = hands}
	frame["joints"] = [_joints(0, hands[0]), _joints(1, hands[1])]
	if _recentered:
		frame["space_change"] = {announced = true, time_ns = time_ns}
	_recentered = false
	var were_down: bool = _sticks_down
	_sticks_down = hands[0]["buttons"] & hands[1]["buttons"] & _STICK_CLICK != 0
	if _sticks_down and not were_down:
		sticks_clicked.emit()
	return frame


func pulse(side: int, amplitude: float) -> void:
	_interface.trigger_haptic_pulse("haptic", _HANDS[side], 0.0, amplitude, _PULSE_SECONDS, 0.0)


func _on_recentered() -> void:
	_recentered = true


static func _controller(hand: StringName) -> Dictionary:
	var tracker: XRPositionalTracker = XRServer.get_tracker(hand)
	if tracker == null:
		return {buttons = 0}
	var buttons: int = 0
	for bit: int in _BUTTONS.size():
		buttons |= 1 << bit if tracker.get_input(_BUTTONS[bit]) else 0
	var stick: Vector2 = type_convert(tracker.get_input(&"primary"), TYPE_VECTOR2)
	return {
		pose = _pose(tracker, &"grip"),
		aim = _pose(tracker, &"aim"),
		grip = type_convert(tracker.get_input(&"grip"), TYPE_FLOAT),
		trigger = type_convert(tracker.get_input(&"trigger"), TYPE_FLOAT),
		stick_x = stick.x,
		stick_y = stick.y,
		buttons = buttons,
	}


## Also marks the controller as held, unless the hand is bare.
static func _joints(side: int, controller: Dictionary) -> Array[Dictionary]:
	var joints: Array[Dictionary] = []
	var tracker: XRHandTracker = XRServer.get_tracker(_HAND_TRACKERS[side])
	if tracker == null or not tracker.has_tracking_data:
		return joints
	var sure: int = XRHandTracker.HAND_JOINT_FLAG_POSITION_TRACKED
	if tracker.get_hand_joint_flags(XRHandTracker.HAND_JOINT_PALM) & sure == 0:
		return joints
	for joint: int in XRHandTracker.HAND_JOINT_MAX:
		var pose: Transform3D = (
			XRServer.get_reference_frame() * tracker.get_hand_joint_transform(joint)
		)
		joints.append({
			position = pose.origin,
			orientation = pose.basis.get_rotation_quaternion() * _TO_OPENXR_JOINT,
			radius = tracker.get_hand_joint_radius(joint),
		})
	if _holds_controller(tracker, XRServer.get_tracker(_HANDS[side])):
		controller["buttons"] |= _CONTROLLER_HELD
	return joints


static func _holds_controller(hand: XRHandTracker, controller: XRPositionalTracker) -> bool:
	if hand.hand_tracking_source != XRHandTracker.HAND_TRACKING_SOURCE_UNKNOWN:
		return hand.hand_tracking_source == XRHandTracker.HAND_TRACKING_SOURCE_CONTROLLER
	return not _pose(controller, &"grip").is_empty() and "hand_interaction" not in controller.profile


static func _pose(tracker: XRPositionalTracker, pose_name: StringName) -> Dictionary:
	var pose: XRPose = tracker.get_pose(pose_name) if tracker != null else null
	if pose == null or not pose.has_tracking_data:
		return {}
	var transform: Transform3D = pose.get_adjusted_transform()
	var sure: bool = pose.tracking_confidence == XRPose.XR_TRACKING_CONFIDENCE_HIGH
	return {
		tracking = "tracked" if sure else "inferred",
		position = transform.origin,
		orientation = transform.basis.get_rotation_quaternion(),
	}
