@tool
class_name PlayspaceCrushMesh
extends MeshInstance3D
## Draws its parent [PlayspaceItem] as it is dented now, if the item's kind crushes.
##
## Its own mesh shows only in the editor. Give it a material_override, triplanar if it has textures.

## Tints the box by its load: its colours run from no load to the one that crushes it. A box that
## has been crushed keeps the last colour.
@export var load_colors: Gradient

var _crush: Variant = null
var _tint: StandardMaterial3D


func _follow(playspace: Playspace, item: String) -> void:
	var box: Dictionary = playspace.get_box(item)
	if load_colors != null and box.get("limit", 0.0) > 0.0:
		_show_load(1.0 if box["crushed"] else box["load"] / box["limit"])
	var crush: Variant = box.get("crush")
	if crush == _crush:
		return
	_crush = crush
	var dented: Dictionary = playspace.get_box_mesh(item)
	if dented.is_empty():
		return
	var arrays: Array = []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = dented["vertices"]
	arrays[Mesh.ARRAY_NORMAL] = dented["normals"]
	# Godot's front faces wind clockwise.
	var indices: PackedInt32Array = dented["indices"]
	indices.reverse()
	arrays[Mesh.ARRAY_INDEX] = indices
	var built: ArrayMesh = ArrayMesh.new()
	built.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	mesh = built


func _show_load(ratio: float) -> void:
	if _tint == null:
		_tint = StandardMaterial3D.new()
		_tint.transparency = BaseMaterial3D.TRANSPARENCY_ALPHA
		material_overlay = _tint
	_tint.albedo_color = load_colors.sample(ratio)
