@tool
class_name PlayspaceButton
extends PlayspaceBinding
## The face of a button, which looks along +Z and is pushed in by a fingertip or an item.

signal pressed

@export_range(0.002, 1.0, 0.001, "suffix:m") var radius: float = 0.03
## The scene file's target, and its function, that a press calls. Leave both empty to use only
## [signal pressed].
@export var target: String = ""
@export var function: String = ""


func _entries(thing: String, place: Dictionary) -> Dictionary:
	if not scene_name.is_empty():
		return {}
	var button: Dictionary = {name = thing, radius = radius, target = target, function = function}
	button.merge(place)
	if not (target + function).is_empty():
		return {buttons = button}
	button.merge({target = thing, function = "press"}, true)
	return {buttons = button, targets = {name = thing, functions = {name = "press"}}}


func _follow(playspace: Playspace) -> void:
	var view: Dictionary = playspace.get_remote(bound_name)
	if not view.is_empty():
		put(self, view["pose"])


func _begin(playspace: Playspace) -> void:
	if not playspace.button_pressed.is_connected(_on_button_pressed):
		playspace.button_pressed.connect(_on_button_pressed)


func _on_button_pressed(event: Dictionary) -> void:
	if event["actor"] == bound_name:
		pressed.emit()
