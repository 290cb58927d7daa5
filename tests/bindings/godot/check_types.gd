extends SceneTree
## Loads every script of the add-on and the demo. Godot prints what is wrong with one.


func _initialize():
	var failed = false
	for folder in ["res://addons/playspace", "res://"]:
		for file in DirAccess.get_files_at(folder):
			if file.ends_with(".gd"):
				failed = load(folder.path_join(file)) == null or failed
	# The control: with the warnings off, all of the above would pass too.
	var untyped = GDScript.new()
	untyped.resource_path = "res://addons/playspace/untyped.gd"
	untyped.source_code = "var count = 0"
	Engine.print_error_messages = false
	quit(1 if failed or untyped.reload() == OK else 0)
