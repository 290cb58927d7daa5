@tool
extends RefCounted
## What some nodes of a level are to Playspace. Each thing is named by its node's path from the
## level's root, and is kept as the fields of the command that adds it.

const SceneText := preload("scene_text.gd")
const Shapes := preload("shapes.gd")

const IGNORED: StringName = &"playspace_ignore"
## Marks a rigid body that Playspace has frozen, unlike one that the level has.
const TAKEN: StringName = &"_playspace_item"
const _PICK_UP_AND_DROP: Array[Dictionary] = [
	{state = &"RESTING", relation = &"PUBLIC", input = &"GRIP_CLOSE", function = &"PICKUP"},
	{state = &"HELD", relation = &"USER", input = &"GRIP_OPEN", function = &"DROP"},
	{state = &"HELD", relation = &"OFFHAND", input = &"GRIP_CLOSE", function = &"PICKUP"},
]

var root: Node
## The AddActor commands of each body.
var actors: Dictionary[Node3D, Array] = {}
## The PutItem of each node that places an item.
var items: Dictionary[Node3D, Dictionary] = {}
## By name, as a scene has them. Bodies that are alike share one.
var kinds: Dictionary[String, Dictionary] = {}
var bindings: Array[PlayspaceBinding] = []
var notes: PackedStringArray = []

## The node that each entry of the scene's lists came from.
var _origins: Dictionary[String, Array] = {}
var _scene: Dictionary[String, Array] = {}
var _kind_origins: Dictionary[String, Node] = {}


func _init(level_root: Node) -> void:
	root = level_root


static func is_mover(node: Node) -> bool:
	return node is AnimatableBody3D or (node is RigidBody3D and not is_loose(node))


static func is_loose(node: Node) -> bool:
	return node is RigidBody3D and (node.has_meta(TAKEN) or not (node as RigidBody3D).freeze)


func name_of(node: Node) -> String:
	return str(node.name) if node == root else str(root.get_path_to(node))


func add_tree(node: Node) -> void:
	if node.is_in_group(IGNORED):
		return
	add(node)
	for child: Node in node.get_children():
		add_tree(child)


func add(node: Node) -> void:
	if node is PlayspaceBinding:
		_add_binding(node as PlayspaceBinding)
	elif is_loose(node):
		_add_item(node as RigidBody3D)
	elif node is StaticBody3D or node is RigidBody3D:
		_add_actors(node as Node3D, _shapes_of_body(node as CollisionObject3D))
	elif node is GridMap:
		_add_actors(node as Node3D, _shapes_of_grid(node as GridMap))
	elif node is CSGShape3D:
		var solid: CSGShape3D = node
		if solid.is_root_shape() and solid.use_collision:
			_add_actors(solid, [{shape = solid.bake_collision_shape(), transform = Transform3D()}])


## Returns an error, or nothing.
func load_into(
	native: PlayspaceNative, spawn: Transform3D, file: String, settings: PackedStringArray
) -> String:
	var meshes: Array[Dictionary] = _write_actors()
	for kind: String in kinds:
		_write("item_kinds", kinds[kind], _kind_origins[kind])
	for node: Node3D in items:
		var item: Dictionary = {name = items[node]["name"], kind = items[node]["kind"]}
		_write("items", item.merged(SceneText.place(items[node]["pose"])), node)
	for binding: PlayspaceBinding in bindings:
		var entries: Dictionary = binding._entries(name_of(binding), _place_on_mover(binding))
		for list: String in entries:
			_write(list, entries[list], binding)
	var heading: float = snappedf(rad_to_deg(Shapes.rigid(spawn).basis.get_euler().y), 0.001)
	_scene["spawns"] = [{position = spawn.origin, heading = heading}]
	var project: Dictionary = {text = SceneText.of(_scene), meshes = meshes, settings = settings}
	project.merge({file = ResourceUID.ensure_path(file), read = _read_file})
	return _with_node_names(native.load_scene(project))


func _add_binding(binding: PlayspaceBinding) -> void:
	binding.bound_name = name_of(binding) if binding.scene_name.is_empty() else binding.scene_name
	bindings.append(binding)
	if binding is PlayspaceItem and binding.scene_name.is_empty():
		var kind: String = (binding as PlayspaceItem).kind
		var pose: Transform3D = Shapes.rigid(binding.global_transform)
		items[binding] = {name = binding.bound_name, kind = kind, pose = pose}


func _add_actors(body: Node3D, shapes: Array[Dictionary]) -> void:
	actors[body] = []
	for one: Dictionary in _converted(body, shapes, false):
		var index: int = actors[body].size()
		one["name"] = name_of(body) + ("" if index == 0 else ":%d" % index)
		one["tag"] = str(body.get_meta(&"tag", ""))
		one["layers"] = body.get(&"collision_layer")
		one["climbable"] = body.is_in_group(&"climbable")
		actors[body].append(one)


func _add_item(body: RigidBody3D) -> void:
	var pose: Transform3D = Shapes.rigid(body.global_transform)
	var solids: Array = []
	for one: Dictionary in _converted(body, _shapes_of_body(body), true):
		var shape_pose: Transform3D = one["pose"]
		var place: Dictionary = SceneText.place(pose.inverse() * shape_pose)
		solids.append(SceneText.solid(one["shape"]).merged(place))
	if solids.is_empty():
		return
	var rules: Array[Dictionary] = _PICK_UP_AND_DROP.duplicate(true)
	if body.is_in_group(&"distance_grab"):
		rules[0]["proximity_only"] = false
	var logic: Dictionary = {name = "body", rules = rules}
	var component: Dictionary = {name = "body", shapes = solids, logics = logic}
	var kind: Dictionary = {mass = body.mass, components = component}
	if body.physics_material_override != null:
		kind["friction"] = body.physics_material_override.friction
		kind["restitution"] = body.physics_material_override.bounce
	kind["layers"] = body.collision_mask
	var kind_name: String = "body " + SceneText.of(kind).md5_text().left(12)
	kinds[kind_name] = {name = kind_name}.merged(kind)
	_kind_origins[kind_name] = body
	items[body] = {name = name_of(body), kind = kind_name, pose = pose}


## Each shape that Playspace has, as {shape, pose} in the world.
func _converted(body: Node3D, shapes: Array[Dictionary], for_item: bool) -> Array[Dictionary]:
	var converted: Array[Dictionary] = []
	for one: Dictionary in shapes:
		var shape: Shape3D = one["shape"]
		var local: Transform3D = one["transform"]
		var placed: Transform3D = body.global_transform * local
		if placed.basis.determinant() == 0:
			notes.append("%s: has a scale of zero, so it is left out" % name_of(body))
			continue
		var solid: Dictionary = Shapes.convert(shape, placed, for_item)
		if solid.is_empty():
			notes.append("%s: its %s is left out" % [name_of(body), shape.get_class()])
		else:
			converted.append(solid)
	if shapes.is_empty() and not _has_disabled_shape(body):
		notes.append("%s: has no collision shape, so it is left out" % name_of(body))
	return converted


static func _has_disabled_shape(node: Node3D) -> bool:
	var body: CollisionObject3D = node as CollisionObject3D
	return body != null and Array(body.get_shape_owners()).any(body.is_shape_owner_disabled)


static func _shapes_of_body(body: CollisionObject3D) -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	for holder: int in body.get_shape_owners():
		if body.is_shape_owner_disabled(holder):
			continue
		for index: int in body.shape_owner_get_shape_count(holder):
			var shape: Shape3D = body.shape_owner_get_shape(holder, index)
			shapes.append({shape = shape, transform = body.shape_owner_get_transform(holder)})
	return shapes


static func _shapes_of_grid(grid: GridMap) -> Array[Dictionary]:
	var shapes: Array[Dictionary] = []
	for cell: Vector3i in grid.get_used_cells() if grid.mesh_library != null else []:
		var turn: Basis = grid.get_basis_with_orthogonal_index(grid.get_cell_item_orientation(cell))
		var place: Transform3D = Transform3D(turn * grid.cell_scale, grid.map_to_local(cell))
		var pairs: Array = grid.mesh_library.get_item_shapes(grid.get_cell_item(cell))
		for index: int in range(0, pairs.size(), 2):
			shapes.append({shape = pairs[index], transform = place * pairs[index + 1]})
	return shapes


## The fields that place a node, on the mover that it is under, if there is one.
func _place_on_mover(node: Node3D) -> Dictionary:
	var pose: Transform3D = Shapes.rigid(node.global_transform)
	var body: Node3D = node.get_parent_node_3d()
	while body != null and not (is_mover(body) and actors.get(body)):
		body = body.get_parent_node_3d()
	if body == null:
		return SceneText.place(pose)
	var carrier: Transform3D = actors[body][0]["pose"]
	return SceneText.place(carrier.inverse() * pose).merged({actor = actors[body][0]["name"]})


## Returns the meshes that they name.
func _write_actors() -> Array[Dictionary]:
	var meshes: Array[Dictionary] = []
	var mesh_names: Dictionary[Dictionary, String] = {}
	for body: Node3D in actors:
		for actor: Dictionary in actors[body]:
			var shape: Dictionary = actor["shape"]
			var entry: Dictionary = {}
			for field: String in ["name", "tag", "layers", "climbable"]:
				entry[field] = actor[field]
			if shape["kind"] != "mesh":
				entry.merge(SceneText.solid(shape))
			else:
				entry["mesh"] = mesh_names.get_or_add(shape, actor["name"])
			if entry.get("mesh") == actor["name"]:
				var triangles: Dictionary = {vertices = shape.vertices, indices = shape.indices}
				meshes.append({name = actor["name"], triangles = triangles})
			_write("actors", entry.merged(SceneText.place(actor["pose"])), body)
	return meshes


func _write(list: String, entry: Dictionary, node: Node) -> void:
	if not _scene.has(list):
		_scene[list] = []
		_origins[list] = []
	_scene[list].append(entry)
	_origins[list].append(name_of(node))


## Has an error name a node, and not a place in text that nobody has seen.
func _with_node_names(error: String) -> String:
	var place: RegEx = RegEx.create_from_string(r"^.*?:\d+: (\w+)\[(\d+)\]\.?:? ?")
	var found: RegExMatch = place.search(error)
	if found == null:
		return _with_scheme(error)
	var nodes: Array = _origins.get(found.get_string(1), [])
	var index: int = found.get_string(2).to_int()
	if index < nodes.size():
		return "%s: %s" % [nodes[index], _with_scheme(error.substr(found.get_end()))]
	# The file's entries follow the nodes'.
	var in_file: String = str(index - nodes.size())
	return _with_scheme(error.left(found.get_start(2)) + in_file + error.substr(found.get_end(2)))


## The library makes the "//" of a path a single slash.
static func _with_scheme(text: String) -> String:
	return RegEx.create_from_string(r"\b(res|user):/(?!/)").sub(text, "$1://", true)


func _read_file(path: String) -> Variant:
	var file: String = _with_scheme(path)
	var import: ConfigFile = ConfigFile.new()
	if import.load(file + ".import") == OK and import.get_value("remap", "importer") != "keep":
		notes.append("%s: an exported game has it only if it is imported as Keep File" % file)
	if not FileAccess.file_exists(file):
		return null
	return FileAccess.get_file_as_bytes(file)
