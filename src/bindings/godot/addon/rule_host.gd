extends PlayspaceWorld
## The world as rules see it, whether that is the game's or a case's.


## Godot goes on after a script's error, and tells only its loggers.
class FirstError:
	extends Logger
	var thread: int = -1
	var text: String = ""

	func _log_error(
		_function: String,
		file: String,
		line: int,
		code: String,
		rationale: String,
		_notify: bool,
		type: int,
		_backtraces: Array[ScriptBacktrace]
	) -> void:
		if OS.get_thread_caller_id() != thread or type == ERROR_TYPE_WARNING or not text.is_empty():
			return
		text = code + rationale
		if type == ERROR_TYPE_SCRIPT:
			text = "%s:%d: %s" % [file, line, text]


var _rules: PlayspaceRules
var _error: FirstError = FirstError.new()


func _init(native: PlayspaceNative, rules: PlayspaceRules) -> void:
	_native = native
	_rules = rules
	OS.add_logger(_error)
	_native.set_rules(_run, rules._settings())


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		OS.remove_logger(_error)
		_native.set_rules(null, [])


func submit(command: String, fields: Dictionary = {}) -> bool:
	var error: String = _native.submit(command, fields)
	if _error.text.is_empty():
		_error.text = error
	return error.is_empty()


func _run() -> String:
	_error.text = ""
	_error.thread = OS.get_thread_caller_id()
	_rules._run(self)
	_error.thread = -1
	return _error.text
