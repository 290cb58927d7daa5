@tool
class_name PlayspaceDrone
extends PlayspaceBinding
## A drone that follows the player. It faces along -Z.


func _entries(thing: String, _place: Dictionary) -> Dictionary:
	return {drones = {name = thing, position = global_position}} if scene_name.is_empty() else {}


func _follow(playspace: Playspace) -> void:
	var view: Dictionary = playspace.get_drone(bound_name)
	if not view.is_empty():
		put(self, view["pose"])
