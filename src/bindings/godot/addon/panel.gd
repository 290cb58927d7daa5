@tool
class_name PlayspacePanel
extends PlayspaceBinding
## A rectangle that faces +Z, which a hand points at or touches as a mouse would.

@export_custom(PROPERTY_HINT_NONE, "suffix:m") var size: Vector2 = Vector2.ONE
## From how far it can be pointed at. At 0 it has to be touched.
@export_range(0.0, 100.0, 0.1, "suffix:m") var reach: float = 10.0
## If this is set, the panel shows it, and gives its controls the mouse's events.
@export var viewport: SubViewport

## The hand that is the mouse: the last to come or to press. -1 for none.
var _hand: int = -1
var _screen: MeshInstance3D


func _entries(thing: String, place: Dictionary) -> Dictionary:
	var panel: Dictionary = {name = thing, width = size.x, height = size.y, reach = reach}
	return {panels = panel.merged(place)} if scene_name.is_empty() else {}


func _begin(playspace: Playspace) -> void:
	_hand = -1
	if viewport == null or _screen != null:
		return
	for type: String in ["enter", "leave", "press", "release"]:
		playspace.connect("panel_" + type, _on_event)
	var quad: QuadMesh = QuadMesh.new()
	quad.size = size
	var material: StandardMaterial3D = StandardMaterial3D.new()
	material.shading_mode = BaseMaterial3D.SHADING_MODE_UNSHADED
	material.albedo_texture = viewport.get_texture()
	_screen = MeshInstance3D.new()
	_screen.mesh = quad
	_screen.material_override = material
	add_child(_screen, false, INTERNAL_MODE_BACK)


func _follow(playspace: Playspace) -> void:
	if _hand < 0:
		return
	var view: Dictionary = playspace.get_pointer(0, _hand)
	if view.get("panel") == bound_name:
		var motion: InputEventMouseMotion = InputEventMouseMotion.new()
		motion.button_mask = MOUSE_BUTTON_MASK_LEFT if view["pressed"] else 0
		_push(motion, view["x"], view["y"])


func _on_event(event: Dictionary) -> void:
	if event["actor"] != bound_name or event["player"] != 0:
		return
	var type: String = event["type"]
	if type == "panel.press" or (type == "panel.enter" and _hand < 0):
		if _hand < 0:
			viewport.notify_mouse_entered()
		_hand = event["hand"]
	if event["hand"] != _hand or type == "panel.enter":
		return
	if type == "panel.leave":
		_hand = -1
		viewport.notify_mouse_exited()
		return
	var button: InputEventMouseButton = InputEventMouseButton.new()
	button.button_index = MOUSE_BUTTON_LEFT
	button.pressed = type == "panel.press"
	# A release that is no click happens off the panel, where no control takes it for one.
	var is_off: bool = not button.pressed and event["value"] == 0
	var x: float = -1.0 if is_off else event["panel_x"]
	_push(InputEventMouseMotion.new(), x, event["panel_y"])
	_push(button, x, event["panel_y"])


func _push(event: InputEventMouse, x: float, y: float) -> void:
	event.position = Vector2(x, y) * Vector2(viewport.size)
	event.global_position = event.position
	viewport.push_input(event)
