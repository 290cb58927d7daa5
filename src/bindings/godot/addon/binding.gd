@tool
@abstract
class_name PlayspaceBinding
extends Node3D
## A node that is put wherever a thing of the world is. Give it the thing's looks as children.

## The name of a thing in the scene file, to follow that. If it is empty, the node adds the thing
## where it stands, named by its path.
@export var scene_name: String = ""

## The thing's name in commands and events, once the world has started.
var bound_name: String = ""


## Gives a node that pose in the world, and keeps its scale.
static func put(node: Node3D, pose: Transform3D) -> void:
	node.global_transform = pose.scaled_local(node.global_basis.get_scale().snappedf(1e-4))


## What it adds to the scene, by list. `place` has a position, a rotation and perhaps an actor.
func _entries(_thing: String, _place: Dictionary) -> Dictionary:
	return {}


## Called before the first tick that the node sees.
func _begin(_playspace: Playspace) -> void:
	pass


@abstract func _follow(playspace: Playspace) -> void
