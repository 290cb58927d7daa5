extends RefCounted
## Finds the bodies whose shapes have been added, removed, enabled or disabled, or whose layers have
## changed. Godot has no signal for that, so a few bodies are looked at in each frame.

const _BODIES_PER_FRAME: int = 64

## By the body's instance id, which stays safe to hold after the body is freed.
var _outlines: Dictionary[int, Array] = {}
var _to_look_at: Array[int] = []


func watch(body: CollisionObject3D) -> void:
	_outlines[body.get_instance_id()] = _outline_of(body)


func forget(node: Node) -> void:
	_outlines.erase(node.get_instance_id())


func find_changed() -> Array[Node]:
	if _to_look_at.is_empty():
		_to_look_at = _outlines.keys()
	var changed: Array[Node] = []
	for _turn: int in mini(_BODIES_PER_FRAME, _to_look_at.size()):
		var id: int = _to_look_at.pop_back()
		if _outlines.has(id):
			var body: CollisionObject3D = instance_from_id(id)
			if _outline_of(body) != _outlines[id]:
				changed.append(body)
	return changed


static func _outline_of(body: CollisionObject3D) -> Array:
	var outline: Array = [body.collision_layer]
	for holder: int in body.get_shape_owners():
		if not body.is_shape_owner_disabled(holder):
			for index: int in body.shape_owner_get_shape_count(holder):
				outline.append(body.shape_owner_get_shape(holder, index).get_instance_id())
	return outline
