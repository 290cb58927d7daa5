extends Node
## Makes frames from the mouse and keys, for when there is no headset.
##
## While a mouse button is down, that hand reaches for what is in the middle of the view, grips, and
## then keeps its place in the view. So looking down climbs, and a flick of the mouse throws.

const _STANDING: float = 1.65
const _CROUCHING: float = 0.95
const _CROUCH_SPEED: float = 1.5
const _RADIANS_PER_PIXEL: float = 0.003
## Longer than an arm, to reach the floor without bending.
const _REACH: float = 2.2
## How far a hand goes when nothing is in reach.
const _ARM: float = 0.9
const _RUN_UP: float = 0.6
const _HAND_SPEED: float = 5.0
## From the middle of the hand to what it grips.
const _PALM: float = 0.06
const _FINGER: float = 0.09
## The right hand's places in the head's frame.
const _RESTING: Vector3 = Vector3(0.22, -0.28, -0.45)
const _CARRYING: Vector3 = Vector3(0.18, -0.18, -0.65)
## Low enough not to hide what it points at.
const _POINTING: Vector3 = Vector3(0, -0.1, -0.5)
## From the floor under the head, for a player who faces -Z.
const _HIP: Vector3 = Vector3(0.25, 0.9, 0.05)
## How long a hand keeps still after its grip changes, so that it neither misses nor spoils a throw.
const _PAUSE: float = 0.06


class Hand:
	var place: Vector3
	## The places that it has still to go to.
	var path: Array[Vector3] = []
	var wanted: bool = false
	var gripping: bool = false
	var carries: bool = false
	var pause: float = 0.0


var _playspace: Playspace
var _look: Vector3 = Vector3.ZERO
var _height: float = _STANDING
var _hands: Array[Hand] = [Hand.new(), Hand.new()]


func _init(playspace: Playspace) -> void:
	_playspace = playspace
	for side: int in 2:
		_hands[side].place = _mirrored(_RESTING, side)


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and _has_mouse():
		var move: Vector2 = (event as InputEventMouseMotion).screen_relative * _RADIANS_PER_PIXEL
		_look = Vector3(clampf(_look.x - move.y, -1.5, 1.5), _look.y - move.x, 0)
	elif event is InputEventMouseButton:
		var button: MouseButton = (event as InputEventMouseButton).button_index
		if button <= MOUSE_BUTTON_RIGHT:
			Input.mouse_mode = Input.MOUSE_MODE_CAPTURED
			_want(button - MOUSE_BUTTON_LEFT, event.is_pressed())
	elif event.is_action_pressed(&"ui_cancel"):
		Input.mouse_mode = Input.MOUSE_MODE_VISIBLE


func read(delta: float) -> Dictionary:
	_height = move_toward(_height, _CROUCHING if _held(KEY_C) else _STANDING, _CROUCH_SPEED * delta)
	var head: Transform3D = Transform3D(Basis.from_euler(_look), Vector3(0, _height, 0))
	var controllers: Array[Dictionary] = []
	for side: int in 2:
		_move(side, head, delta)
		var pose: Dictionary = _tracked(head.translated_local(_hands[side].place))
		controllers.append({pose = pose, grip = int(_hands[side].gripping), trigger = _held(KEY_F)})
	if _held(KEY_Q):
		controllers[0]["trigger"] = 0
	controllers[0]["buttons"] = _held(KEY_SHIFT) << 2
	controllers[0]["stick_x"] = _held(KEY_D) - _held(KEY_A)
	controllers[0]["stick_y"] = _held(KEY_W) - _held(KEY_S)
	controllers[1].merge({stick_y = _held(KEY_T), buttons = _held(KEY_SPACE) | _held(KEY_E) << 1})
	return {head = _tracked(head), hands = controllers}


func _want(side: int, wanted: bool) -> void:
	var hand: Hand = _hands[side]
	var player: Dictionary = _playspace.get_player()
	hand.wanted = wanted
	if not wanted or player.is_empty():
		hand.gripping = false
		hand.pause = _PAUSE
		hand.path = [_mirrored(_RESTING, side)]
		return
	if _is_posed(side):
		hand.carries = true
		return
	var head: Transform3D = player["head"]
	var hit: Dictionary = _playspace.cast({from = head, move = -head.basis.z * _REACH})
	hand.carries = hit.get("item", "") != ""
	# It comes along the line of sight, since a button has to be entered through its face.
	var distance: float = hit.get("distance", _ARM)
	hand.path = [Vector3.FORWARD * maxf(distance - _RUN_UP, 0)]
	hand.path.append(Vector3.FORWARD * (distance - _FINGER))
	if not hit.is_empty():
		var palm: Vector3 = hit["point"] + hit["normal"] * _PALM
		hand.path.append(head.inverse() * palm)


func _move(side: int, head: Transform3D, delta: float) -> void:
	var hand: Hand = _hands[side]
	hand.pause -= delta
	if hand.pause > 0:
		return
	if _is_posed(side):
		var hip: Vector3 = head.inverse() * _HIP.rotated(Vector3.UP, _look.y)
		hand.place = hand.place.move_toward(_POINTING if _held(KEY_Q) else hip, _HAND_SPEED * delta)
		hand.gripping = hand.wanted
		hand.path = [_RESTING]
		return
	if hand.wanted and not hand.gripping and hand.path.is_empty():
		hand.gripping = true
		hand.pause = _PAUSE
		return
	if hand.gripping and hand.carries:
		if _playspace.get_player()["hands"][side]["pose"] == "holding":
			hand.path = [_mirrored(_CARRYING, side)]
	if not hand.path.is_empty():
		hand.place = hand.place.move_toward(hand.path[0], _HAND_SPEED * delta)
		if hand.place == hand.path[0]:
			hand.path.pop_front()


## Whether a key keeps the hand in a place, where it grips without reaching.
static func _is_posed(side: int) -> bool:
	return side == 1 and _held(KEY_Q) + _held(KEY_H) > 0


## With no screen there is no pointer to capture, and a test's mouse events still count.
static func _has_mouse() -> bool:
	var can_capture: bool = DisplayServer.has_feature(DisplayServer.FEATURE_MOUSE)
	return Input.mouse_mode == Input.MOUSE_MODE_CAPTURED or not can_capture


static func _held(key: Key) -> int:
	return int(Input.is_physical_key_pressed(key))


static func _mirrored(right: Vector3, side: int) -> Vector3:
	return right if side == 1 else right * Vector3(-1, 1, 1)


static func _tracked(pose: Transform3D) -> Dictionary:
	var orientation: Quaternion = pose.basis.get_rotation_quaternion()
	return {tracking = "tracked", position = pose.origin, orientation = orientation}
