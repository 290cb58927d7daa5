@tool
extends RefCounted
## Writes the text of a scene, on one line. Numbers are rounded, so that a level gives the same text
## on machines whose floats differ in their last bits.


## A dictionary is a message, an array repeats its field, and a StringName is an enum's value.
static func of(message: Dictionary) -> String:
	var words: PackedStringArray = []
	for field: String in message:
		var values: Array = message[field] if message[field] is Array else [message[field]]
		for value: Variant in values:
			words.append(field + ": " + _value(value))
	return " ".join(words)


## The fields that place something.
static func place(pose: Transform3D) -> Dictionary:
	return {position = pose.origin, rotation = (pose.basis.get_euler() * 180 / PI).snappedf(0.001)}


## The fields that give an actor or an item's component that shape, unless it is a mesh.
static func solid(shape: Dictionary) -> Dictionary:
	var kind: String = shape["kind"]
	if kind == "hull":
		var points: Array = []
		for point: Vector3 in shape["vertices"]:
			points.append({at = point})
		return {hull = points}
	var size: Vector3 = shape["size"]
	if kind == "box":
		return {box = size}
	if kind == "sphere":
		return {sphere = size.x / 2}
	# Rounding must not leave a capsule shorter than it is wide.
	return {kind: size.x / 2, "height": size.y + 1e-5}


static func _value(value: Variant) -> String:
	match typeof(value):
		TYPE_DICTIONARY:
			return "{ %s }" % of(value)
		TYPE_STRING:
			return '"%s"' % str(value).c_escape()
		TYPE_FLOAT:
			# Adding zero turns a negative zero into zero.
			return String.num(snappedf(value, 1e-5) + 0.0, 5)
		TYPE_VECTOR3:
			return "[%s, %s, %s]" % [_value(value[0]), _value(value[1]), _value(value[2])]
	return str(value)
