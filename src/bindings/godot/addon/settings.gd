@tool
extends RefCounted
## The scene's settings as properties for the inspector: "pawn.walk_speed" is "pawn/walk_speed".
## Only those that differ from their defaults are stored, and override the scene file.

var _settings: Dictionary[StringName, Dictionary] = {}
var _changed: Dictionary[StringName, Variant] = {}


func _init(native: PlayspaceNative) -> void:
	for setting: Dictionary in native.settings():
		var path: String = setting["path"]
		_settings[path.replace(".", "/")] = setting


func properties() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	list.append({name = "Settings", type = TYPE_NIL, usage = PROPERTY_USAGE_GROUP})
	for property: StringName in _settings:
		var setting: Dictionary = _settings[property]
		var type: int = typeof(setting["initial"])
		var entry: Dictionary = {name = property, type = type, usage = PROPERTY_USAGE_EDITOR}
		if _changed.has(property):
			entry["usage"] = PROPERTY_USAGE_DEFAULT
		if type == TYPE_STRING:
			entry.merge({hint = PROPERTY_HINT_ENUM, hint_string = ",".join(setting["choices"])})
		elif type != TYPE_BOOL:
			var step: float = 1.0 if type == TYPE_INT else 0.001
			var hint: Array = [setting["min"], setting["max"], step, setting["unit"]]
			entry.merge({hint = PROPERTY_HINT_RANGE, hint_string = "%s,%s,%s,suffix:%s" % hint})
		list.append(entry)
	return list


## Both give null for a property that is no setting.
func initial_of(property: StringName) -> Variant:
	return _settings[property]["initial"] if _settings.has(property) else null


func value_of(property: StringName) -> Variant:
	return _changed.get(property, initial_of(property))


## Returns whether the property is a setting.
func change(property: StringName, value: Variant) -> bool:
	if not _settings.has(property):
		return false
	_changed[property] = value
	if str(value) == str(initial_of(property)):
		_changed.erase(property)
	return true


## Each as PATH=VALUE.
func changed() -> PackedStringArray:
	var assignments: PackedStringArray = []
	for property: StringName in _changed:
		assignments.append("%s=%s" % [_settings[property]["path"], _changed[property]])
	return assignments


## The fields of a SetSetting, which takes a choice by its number.
func command_for(property: StringName) -> Dictionary:
	var choices: Array = _settings[property]["choices"]
	var value: Variant = value_of(property)
	if not choices.is_empty():
		value = choices.find(value)
	return {path = _settings[property]["path"], value = type_convert(value, TYPE_FLOAT)}
