extends SceneTree
## Exports a level with no editor and no screen, and exits with 1 if that fails:
##
##   godot --headless --script addons/playspace/export.gd -- res://level.tscn FOLDER


func _initialize() -> void:
	quit(0 if await _export(OS.get_cmdline_user_args()) else 1)


func _export(arguments: PackedStringArray) -> bool:
	if arguments.size() != 2:
		printerr("usage: godot --headless --script addons/playspace/export.gd -- LEVEL FOLDER")
		return false
	var packed: PackedScene = load(arguments[0]) as PackedScene
	if packed == null:
		return false
	var level: Node = packed.instantiate()
	var found: Array[Node] = [level]
	found.append_array(level.find_children("*", "Node3D", true, false))
	found = found.filter(func(node: Node) -> bool: return node is Playspace)
	if found.size() != 1:
		printerr("%s: needs one Playspace node, and has %d" % [arguments[0], found.size()])
		level.free()
		return false
	var playspace: Playspace = found[0]
	playspace.autostart = false
	# The level gets ready as it does in the game, and then nothing moves.
	level.process_mode = Node.PROCESS_MODE_DISABLED
	root.add_child(level)
	await process_frame
	return playspace.export_level(arguments[1])
