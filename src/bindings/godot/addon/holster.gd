@tool
class_name PlayspaceHolster
extends PlayspaceBinding
## A place on the player that keeps an item which is let go there.

@export_enum("BODY", "HEAD", "LEFT_WRIST", "RIGHT_WRIST") var on: String = "BODY"
## From that part. The body's origin is under the neck, at hip height.
@export var offset: Vector3 = Vector3(0.25, 0, 0)
@export_range(0.01, 1.0, 0.01, "suffix:m") var reach: float = 0.15


func _entries(thing: String, _place: Dictionary) -> Dictionary:
	var holster: Dictionary = {name = thing, on = StringName(on), position = offset, reach = reach}
	return {holsters = holster} if scene_name.is_empty() else {}


func _follow(playspace: Playspace) -> void:
	var view: Dictionary = playspace.get_holster(0, bound_name)
	if not view.is_empty():
		put(self, view["pose"])
