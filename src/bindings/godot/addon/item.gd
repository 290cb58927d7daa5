@tool
class_name PlayspaceItem
extends PlayspaceBinding
## An item of a kind that the scene file describes, such as a pallet or a lever.
##
## A child that has a component's name follows that component. A [PlayspaceCrushMesh] shows dents.

## One of the scene file's item_kinds. It is needed unless [member scene_name] is set.
@export var kind: String = ""


func _follow(playspace: Playspace) -> void:
	var view: Dictionary = playspace._native.item_at(bound_name, playspace.display_ns)
	if view.is_empty():
		return
	put(self, view["pose"])
	var components: Array = view["components"]
	for component: Dictionary in components.slice(1):
		var child: Node = find_child(component["name"], true, false)
		if child is Node3D:
			put(child as Node3D, component["pose"])
	for child: Node in get_children():
		if child is PlayspaceCrushMesh:
			(child as PlayspaceCrushMesh)._follow(playspace, bound_name)
