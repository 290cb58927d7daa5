extends SceneTree
## Does what `playspace verify` does, with rules in GDScript, and exits with the same status:
##
##   godot --headless --xr-mode off --script res://addons/playspace/verify.gd -- \
##       CASES... --rules res://rules.gd [--set PATH=VALUE] [--scene FILE] [--tolerance METRES] \
##       [--anchor SECONDS] [--check-rules] [--bless]
##
## A relative path is from the project's folder.

const RuleHost := preload("rule_host.gd")

const _BAD_INPUT: int = 2

var _cases: PackedStringArray = []
var _options: Dictionary = {}
var _settings: PackedStringArray = []
var _rules: PlayspaceRules


func _initialize() -> void:
	var words: Array = Array(OS.get_cmdline_user_args())
	var mistake: String = ""
	while not words.is_empty() and mistake.is_empty():
		mistake = _take_argument(words)
	if not mistake.is_empty():
		printerr("playspace: ", mistake)
		quit(_BAD_INPUT)
		return
	var native: PlayspaceNative = PlayspaceNative.new()
	var host: RuleHost = RuleHost.new(native, _rules) if _rules != null else null
	var status: int = native.verify(_cases, _options.merged({settings = _settings}), _print)
	if host != null:
		host.free()
	quit(status)


## Returns a mistake, or nothing.
func _take_argument(words: Array) -> String:
	var word: String = words.pop_front()
	if not word.begins_with("--"):
		_cases.append(ProjectSettings.globalize_path(word))
	elif word in ["--bless", "--check-rules"]:
		_options[word.substr(2).replace("-", "_")] = true
	elif word not in ["--rules", "--set", "--scene", "--tolerance", "--anchor"]:
		return "there is no option " + word
	elif words.is_empty():
		return word + " needs a value"
	else:
		return _take_value(word, str(words.pop_front()))
	return ""


func _take_value(option: String, value: String) -> String:
	if option == "--rules":
		var loaded: Resource = load(value) if ResourceLoader.exists(value) else null
		var script: GDScript = loaded as GDScript
		var made: Variant = script.new() if script != null and script.can_instantiate() else loaded
		if made is not PlayspaceRules:
			return value + ": is not a script or a resource that extends PlayspaceRules"
		_rules = made
	elif option == "--set":
		_settings.append(value)
	elif option == "--scene":
		_options["scene"] = ProjectSettings.globalize_path(value)
	elif value.is_valid_float():
		_options[option.substr(2)] = value.to_float()
	else:
		return '%s needs a number, and was given "%s"' % [option, value]
	return ""


func _print(line: Dictionary) -> void:
	var text: String = line["text"]
	if line["is_error"]:
		printerr(text.trim_suffix("\n"))
	else:
		print(text.trim_suffix("\n"))
