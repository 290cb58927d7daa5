extends Node
## Keeps a running world and the level's nodes in step: moves the nodes that are bound to it, and
## tells it of bodies that come and go.

const Level := preload("level.gd")
const Movers := preload("movers.gd")
const SceneText := preload("scene_text.gd")
const ShapeWatcher := preload("shape_watcher.gd")

var _playspace: Playspace
var _root: Node
var _movers: Movers
var _actors: Dictionary[Node, Array] = {}
var _items: Dictionary[Node, String] = {}
var _bindings: Dictionary[PlayspaceBinding, bool] = {}
var _new_nodes: Dictionary[Node, bool] = {}
var _watcher: ShapeWatcher = ShapeWatcher.new()
## The names of what has lost its node. A load may bring those back.
var _gone_actors: Dictionary[String, bool] = {}
var _gone_items: Dictionary[String, bool] = {}
var _loading: bool = false


func _init(playspace: Playspace, level: Level) -> void:
	_playspace = playspace
	_root = level.root
	_movers = Movers.new(playspace)
	add_child(_movers)
	playspace.add_child(self, false, INTERNAL_MODE_BACK)
	playspace.item_removed.connect(_on_item_removed)
	playspace.ticked.connect(_on_ticked)
	get_tree().node_added.connect(_on_node_added)
	get_tree().node_removed.connect(_on_node_removed)
	_bind(level)


## Gives the world the bodies that have entered the level or changed since the last frame.
func add_new() -> void:
	if _loading:
		return
	for body: Node in _watcher.find_changed():
		_on_node_removed(body)
		_on_node_added(body)
	if not _new_nodes.is_empty():
		_add(_take_new_nodes())


## A save may have commands that are still queued, so what is in it is known only after a tick.
func begin_load() -> void:
	_loading = true
	_movers.put_nodes()


func end_playback() -> void:
	_movers.put_nodes()


## `clock_ns` is the latest time that the world may be advanced to.
func draw(display_ns: int, clock_ns: int) -> void:
	_movers.follow_clock(clock_ns)
	for node: Node3D in _items:
		if node is RigidBody3D:
			var view: Dictionary = _playspace._native.item_at(_items[node], display_ns)
			if not view.is_empty():
				PlayspaceBinding.put(node, view["pose"])
	for binding: PlayspaceBinding in _bindings:
		binding._follow(_playspace)


func _take_new_nodes() -> Level:
	var level: Level = Level.new(_root)
	for node: Node in _new_nodes:
		if not _is_ignored(node):
			level.add(node)
	_new_nodes.clear()
	for note: String in level.notes:
		push_warning("Playspace: ", note)
	return level


## After a load, whatever the save has under the same name is kept.
func _add(level: Level) -> void:
	for body: Node3D in level.actors:
		for actor: Dictionary in level.actors[body]:
			if not (_loading and _has_actor(actor["name"])):
				_playspace.submit("AddActor", actor)
	for node: Node3D in level.items:
		var put: Dictionary = level.items[node]
		if not (_loading and _has_item(put["name"])):
			_put_item(node, put, level.kinds.get(put["kind"], {}))
	_bind(level)


func _put_item(node: Node3D, put: Dictionary, kind: Dictionary) -> void:
	if node is RigidBody3D:
		put["velocity"] = (node as RigidBody3D).linear_velocity
		put["spin"] = (node as RigidBody3D).angular_velocity
		# Only the world knows its kinds, since a load changes them.
		if _playspace._try_submit("PutItem", put).is_empty():
			return
		_playspace.submit("AddItemKinds", {text = SceneText.of({item_kinds = kind})})
	_playspace.submit("PutItem", put)


func _bind(level: Level) -> void:
	for body: Node3D in level.actors:
		_actors[body] = level.actors[body].map(func(one: Dictionary) -> String: return one["name"])
		for actor: String in _actors[body]:
			_gone_actors.erase(actor)
		if Level.is_mover(body):
			_movers.add(body, level.actors[body])
		if body is CollisionObject3D:
			_watcher.watch(body as CollisionObject3D)
	for node: Node3D in level.items:
		_items[node] = level.items[node]["name"]
		_gone_items.erase(_items[node])
		node.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		if node is RigidBody3D:
			node.set_meta(Level.TAKEN, true)
			(node as RigidBody3D).freeze = true
	for binding: PlayspaceBinding in level.bindings:
		binding.physics_interpolation_mode = Node.PHYSICS_INTERPOLATION_MODE_OFF
		binding._begin(_playspace)
		_bindings[binding] = true


## The save says which items there are, and the nodes say what scenery there is.
func _end_load() -> void:
	for node: Node in _items.keys():
		if not _has_item(_items[node]):
			_free_item(node)
	for body: Node in _actors.keys():
		if not _actors[body].all(_has_actor):
			_on_node_removed(body)
			_on_node_added(body)
	_add(_take_new_nodes())
	_movers.put_nodes()
	for actor: String in _gone_actors.keys().filter(_has_actor):
		_playspace.submit("RemoveActor", {name = actor})
	for item: String in _gone_items.keys().filter(_has_item):
		push_warning("Playspace: the save's item %s is left out, as its node is gone" % item)
		_playspace.submit("RemoveItem", {name = item})
	_loading = false


func _has_actor(actor: String) -> bool:
	return _playspace._native.actor_pose(actor) != null


func _has_item(item: String) -> bool:
	return not _playspace.get_item(item).is_empty()


func _free_item(node: Node) -> void:
	_gone_items[_items[node]] = true
	_items.erase(node)
	node.queue_free()


func _is_ignored(node: Node) -> bool:
	return node.is_in_group(Level.IGNORED) or (node != _root and _is_ignored(node.get_parent()))


func _on_ticked() -> void:
	if _loading:
		_end_load()


func _on_node_added(node: Node) -> void:
	if node is Node3D and (node == _root or _root.is_ancestor_of(node)):
		_new_nodes[node] = true


func _on_node_removed(node: Node) -> void:
	_new_nodes.erase(node)
	if node is PlayspaceBinding:
		_bindings.erase(node)
	_movers.remove(node)
	_watcher.forget(node)
	for actor: String in _actors.get(node, []):
		_gone_actors[actor] = true
		if not _loading:
			_playspace.submit("RemoveActor", {name = actor})
	_actors.erase(node)
	if _items.has(node):
		_gone_items[_items[node]] = true
		if not _loading:
			_playspace.submit("RemoveItem", {name = _items[node]})
	_items.erase(node)


func _on_item_removed(event: Dictionary) -> void:
	var item: String = event["actor"]
	var node: Node = _items.find_key(item)
	# The name may belong to a newer item by now.
	if node != null and not _has_item(item):
		_free_item(node)
