extends Node
## The player's side: reads the headset or the pretend player, and places the origin and the hands.

signal sticks_clicked

const Headset := preload("headset.gd")
const PretendPlayer := preload("pretend_player.gd")

const _HAND_SIZE: Vector3 = Vector3(0.04, 0.08, 0.1)

var _origin: XROrigin3D
var _camera: Camera3D
var _hands: Array[Node3D] = []
## Only one of these two is set.
var _headset: Headset
var _pretend: PretendPlayer


## Finds or makes whatever is null.
func _init(playspace: Playspace, level: Node, origin: XROrigin3D, hands: Array[Node3D]) -> void:
	playspace.add_child(self, false, INTERNAL_MODE_BACK)
	_origin = origin if origin != null else _first_or_new(level, "XROrigin3D", self)
	_origin.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	_origin.global_transform = playspace.global_transform.orthonormalized()
	_origin.current = true
	_camera = _first_or_new(_origin, "XRCamera3D", _origin)
	_camera.make_current()
	for hand: Node3D in hands:
		_hands.append(hand if hand != null else _new_hand())
	var interface: XRInterface = XRServer.primary_interface
	if interface == null:
		interface = XRServer.find_interface("OpenXR")
	if interface != null and interface.is_initialized():
		_headset = Headset.new(interface, get_viewport())
		_headset.sticks_clicked.connect(sticks_clicked.emit)
	else:
		_pretend = PretendPlayer.new(playspace)
		add_child(_pretend)


func has_headset() -> bool:
	return _headset != null


func device_name() -> String:
	return _headset.device_name() if has_headset() else "mouse and keys"


func frame_duration_ns(delta: float) -> int:
	return _headset.frame_duration_ns(delta) if has_headset() else roundi(delta * 1e9)


func read_frame(time_ns: int, delta: float) -> Dictionary:
	var frame: Dictionary = _headset.read(time_ns) if has_headset() else _pretend.read(delta)
	frame["time_ns"] = time_ns
	return frame


## `player` is empty until they have joined.
func draw(player: Dictionary) -> void:
	if player.is_empty():
		return
	_origin.global_transform = player["rig"]
	# With a headset, Godot places the camera itself, from a later prediction.
	if not has_headset():
		_camera.global_transform = player["head"]
	for side: int in 2:
		var hand: Dictionary = player["hands"][side]
		if is_instance_valid(_hands[side]):
			_hands[side].visible = hand["tracked"]
			PlayspaceBinding.put(_hands[side], hand["solid"])


func pulse(side: int, amplitude: float) -> void:
	if has_headset():
		_headset.pulse(side, amplitude)


func _new_hand() -> Node3D:
	var box: BoxMesh = BoxMesh.new()
	box.size = _HAND_SIZE
	var hand: MeshInstance3D = MeshInstance3D.new()
	hand.mesh = box
	hand.visible = false
	hand.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
	add_child(hand)
	return hand


static func _first_or_new(under: Node, type: String, parent: Node) -> Node:
	var found: Array[Node] = under.find_children("*", type, true, false)
	if found.is_empty():
		found.append(ClassDB.instantiate(type))
		parent.add_child(found[0])
	return found[0]
