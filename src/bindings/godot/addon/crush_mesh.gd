@tool
class_name PlayspaceCrushMesh
extends MeshInstance3D
## Draws its parent [PlayspaceItem] as it is dented now, if the item's kind crushes.
##
## Its own mesh shows only in the editor. Give it a material_override, triplanar if it has textures.

var _crush: Variant = null


func _follow(playspace: Playspace, item: String) -> void:
	var crush: Variant = playspace.get_box(item).get("crush")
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
