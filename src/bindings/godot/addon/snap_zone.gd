@tool
class_name PlayspaceSnapZone
extends PlayspaceBinding
## A place in the level that keeps an item which is let go there.

@export_range(0.01, 1.0, 0.01, "suffix:m") var reach: float = 0.15
## The name of the item that starts in it, if any, such as "Hall/Torch".
@export var item: String = ""


func _entries(thing: String, place: Dictionary) -> Dictionary:
	var zone: Dictionary = {name = thing, reach = reach, item = item}
	return {snap_zones = zone.merged(place)} if scene_name.is_empty() else {}


func _follow(playspace: Playspace) -> void:
	var view: Dictionary = playspace.get_snap_zone(bound_name)
	if not view.is_empty():
		put(self, view["pose"])
