@tool
class_name PlayspaceVolume
extends PlayspaceBinding
## A box that tells of the pawns and the items that come into it.

## The event's "other" is the pawn's or the item's name, and its "detail" says which it is.
signal entered(event: Dictionary)
signal left(event: Dictionary)

@export var size: Vector3 = Vector3.ONE


func _entries(thing: String, place: Dictionary) -> Dictionary:
	return {volumes = {name = thing, size = size}.merged(place)} if scene_name.is_empty() else {}


func _begin(playspace: Playspace) -> void:
	if not playspace.volume_entered.is_connected(_on_crossed):
		playspace.volume_entered.connect(_on_crossed)
		playspace.volume_left.connect(_on_crossed)


# It stays where the level has it. Under a mover, it moves with that.
func _follow(_playspace: Playspace) -> void:
	pass


func _on_crossed(event: Dictionary) -> void:
	if event["actor"] == bound_name:
		(entered if event["type"] == "volume.entered" else left).emit(event)
