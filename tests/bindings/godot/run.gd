extends SceneTree
## Runs each test_ function of the scripts in a folder:
##
##   godot --script res://tests/run.gd -- FOLDER [FILTER]


## Keeps Godot's errors and warnings, which include a script's own, for the test that is running.
class Errors:
	extends Logger
	var seen = []

	func _log_error(_function, _file, _line, code, rationale, _notify, _type, _backtraces):
		seen.append(code + rationale)


var _errors = Errors.new()


func _initialize():
	var arguments = OS.get_cmdline_user_args()
	var folder = "res://tests/" + arguments[0]
	var filter = arguments[1] if arguments.size() > 1 else ""
	var results = []
	await process_frame
	OS.add_logger(_errors)
	for file in DirAccess.get_files_at(folder):
		if not file.ends_with("_test.gd"):
			continue
		var script = load(folder.path_join(file))
		results.append(script.can_instantiate())
		for method in script.get_script_method_list():
			if method.name.begins_with("test_") and (file + method.name).match("*%s*" % filter):
				results.append(await _passes(script, method.name))
	OS.remove_logger(_errors)
	quit(0 if not results.is_empty() and not results.has(false) else 1)


func _passes(script, method):
	var test = script.new()
	test.errors = _errors.seen
	_errors.seen.clear()
	root.add_child(test)
	await test.call(method)
	var checks = test.checks
	# It may have ended inside a signal of one of its own nodes.
	await process_frame
	test.free()
	var passed = _errors.seen.is_empty() and checks > 0
	print("ok     " if passed else "FAILED ", script.resource_path.get_file(), ": ", method)
	return passed
